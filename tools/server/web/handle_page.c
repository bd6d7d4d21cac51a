// The leaderboard page. It has no script, and its links are relative, so that a proxy may put it under a
// path.
#include "tools/server/web/handlers.h"

#include "engine/os/time/days.h"
#include "game/core/ranking/daily.h"
#include "tools/server/db/ranks.h"
#include "tools/server/web/html.h"

#include <stdio.h>

typedef struct {
    buffer *out;
    const board_catalog *catalog;
    const lang_set *languages;
    lang_id language;
    const phrasebook *phrases;
    bool names_language; // links keep it
    int today;
    const board_page *shown; // NULL when there is only an error to show

    // The same levels under each rules: the current board, then the earlier ones that have scores.
    board versions[GENERATION_LATEST];
    int version_count;
} page;

static const char *words(const page *view, const char *key) {
    return phrase_text(view->phrases, key);
}

typedef struct {
    const char *board; // NULL for a link that leads nowhere now
    int64_t offset;
    const char *text, *title;
    bool current;
} page_link;

static void write_link(const page *view, page_link link) {
    if (!link.board) {
        HTML(view->out, "<span aria-hidden=\"true\">{}</span>", link.text);
        return;
    }
    buffer_append_text(view->out, "<a href=\"?board=");
    url_append_value(view->out, link.board);
    if (link.offset > 0) {
        HTML(view->out, "&amp;offset={}", NUMERAL(link.offset));
    }
    if (view->shown && view->shown->limit != PAGE_USUAL_ROWS) {
        HTML(view->out, "&amp;limit={}", NUMERAL(view->shown->limit));
    }
    HTML(view->out, view->names_language ? "&amp;lang={}\"" : "\"", view->phrases->language);
    if (link.title) {
        HTML(view->out, " title=\"{}\" aria-label=\"{}\"", link.title, link.title);
    }
    HTML(view->out, link.current ? " aria-current=\"page\">{}</a>" : ">{}</a>", link.text);
}

static bool same_pack(const board *a, const board *b) {
    return a->pack[0] == b->pack[0];
}

static void write_tabs(const page *view) {
    HTML(view->out, "<nav class=\"tabs\" aria-label=\"{}\">", words(view, "page.boards"));
    board last = {0};
    for (int i = 0; i < catalog_board_count(view->catalog); i++) {
        const board listed = catalog_board_at(view->catalog, i, view->today);
        if (!same_pack(&listed, &last)) {
            write_link(view, (page_link){listed.id, .text = listed.pack[view->language],
                                         .current = view->shown && same_pack(&listed, &view->shown->board)});
        }
        last = listed;
    }
    buffer_append_text(view->out, "</nav>\n");
}

static void write_levels(const page *view) {
    const board *shown = &view->shown->board;
    HTML(view->out, "<nav class=\"chips {}s\">", shown->kind->name);
    for (int i = 0; i < catalog_board_count(view->catalog); i++) {
        const board listed = catalog_board_at(view->catalog, i, view->today);
        const char *name = listed.level[view->language];
        const numeral number = numeral_of(listed.number);
        const bool numbered = listed.kind->numbered;
        if (same_pack(&listed, shown)) {
            write_link(view, (page_link){listed.id, 0, numbered ? number.text : name, numbered ? name : NULL,
                                         listed.level_id == shown->level_id});
        }
    }
    buffer_append_text(view->out, "</nav>\n");
}

static void write_day_link(const page *view, int day, const char *key) {
    char id[sizeof view->shown->board.id];
    snprintf(id, sizeof id, DAILY_BOARD "-%s", day_text(day).text);
    write_link(view, (page_link){day >= 1 && day <= view->today ? id : NULL, .text = words(view, key)});
}

static void write_days(const page *view) {
    buffer_append_text(view->out, "<nav class=\"chips\">");
    write_day_link(view, view->shown->board.day - 1, "page.day_before");
    write_day_link(view, view->today, "page.today");
    write_day_link(view, view->shown->board.day + 1, "page.day_after");
    buffer_append_text(view->out, "</nav>\n");
}

static void write_versions(const page *view) {
    buffer_append_text(view->out, "<nav class=\"chips\">");
    for (const board *one = view->versions; one < view->versions + view->version_count; one++) {
        const char letter[] = {generation_letter(one->generation), 0};
        const phrase text =
            PHRASE(view->phrases, one->is_earlier ? "page.earlier_rules" : "page.current_rules", letter);
        write_link(view,
                   (page_link){one->id, .text = text.text, .current = one->key == view->shown->board.key});
    }
    buffer_append_text(view->out, "</nav>\n");
}

static numeral time_text(int ticks) {
    const int hundredths = (int)((int64_t)ticks * 100 / TICKS_PER_SECOND);
    numeral text;
    snprintf(text.text, sizeof text.text, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60,
             hundredths % 100);
    return text;
}

static void write_row(const page *view, const score_row *row) {
    static const char *const MEDALS[] = {"", "gold", "silver", "bronze"};
    const bool timed = board_is_timed(&view->shown->board);
    HTML(view->out, "<tr class=\"{}\"><td class=\"rank\"><b>{}</b><td class=\"name\"><bdi>{}</bdi>",
         MEDALS[row->rank < COUNT_OF(MEDALS) ? row->rank : 0], NUMERAL(row->rank), row->player.name.text);
    HTML(view->out, timed ? "" : "<td class=\"score\">{}", NUMERAL(row->score));
    HTML(view->out, "<td class=\"{}\">{}<td class=\"date\">{}", timed ? "score" : "time",
         time_text(row->ticks).text, day_text(daily_day_at(row->received_at)).text);
    const phrase label = PHRASE(view->phrases, "page.download", row->player.name.text);
    HTML(view->out,
         "<td class=\"file\"><a href=\"v1/replays/{}\" download title=\"{}\" aria-label=\"{}\">↓</a>\n",
         NUMERAL(row->run), label.text, label.text);
}

static void write_table(const page *view) {
    const board *shown = &view->shown->board;
    const bool timed = board_is_timed(shown);
    HTML(view->out, "<table><thead><tr><th class=\"rank\">{}<th class=\"name\">{}", words(view, "page.rank"),
         words(view, "page.player"));
    if (!timed) {
        HTML(view->out, "<th class=\"score\">{}", words(view, shown->kind->score_phrase));
    }
    HTML(view->out, "<th class=\"{}\">{}<th class=\"date\">{}<th class=\"file\">{}<tbody>\n",
         timed ? "score" : "time", words(view, "page.time"), words(view, "page.date"),
         words(view, "page.file"));
    for (int i = 0; i < view->shown->count; i++) {
        write_row(view, &view->shown->rows[i]);
    }
    buffer_append_text(view->out, "</table>\n");
}

static void write_pager(const page *view) {
    const board_page *shown = view->shown;
    const int64_t last = (shown->total - 1) / shown->limit * shown->limit;
    const char *back = shown->offset > 0 ? shown->board.id : NULL;
    const char *on = shown->offset + shown->limit < shown->total ? shown->board.id : NULL;
    const int64_t before = shown->count > 0 ? shown->offset - shown->limit : last;
    buffer_append_text(view->out, "<nav class=\"chips pager\">");
    write_link(view, (page_link){back, 0, "«", words(view, "page.first")});
    write_link(view, (page_link){back, before, "‹", words(view, "page.previous")});
    HTML(view->out, shown->count > 0 ? "<p>{}–{} / {}</p>" : "", NUMERAL(shown->offset + 1),
         NUMERAL(shown->offset + shown->count), NUMERAL(shown->total));
    write_link(view, (page_link){on, shown->offset + shown->limit, "›", words(view, "page.next")});
    write_link(view, (page_link){on, last, "»", words(view, "page.last")});
    buffer_append_text(view->out, "</nav>\n");
}

static void write_board(const page *view) {
    const board_page *shown = view->shown;
    HTML(view->out, "<h2>{}</h2><p class=\"rule\">{}</p>\n",
         board_title(&shown->board, view->languages, view->language).text,
         words(view, shown->board.kind->description));
    if (shown->board.kind->daily) {
        write_days(view);
    } else if (shown->board.number > 0) {
        write_levels(view);
    }
    if (view->version_count > 1) {
        write_versions(view);
    }
    if (shown->count > 0) {
        write_table(view);
    } else {
        HTML(view->out, "<p class=\"empty\">{}</p>",
             words(view, shown->total > 0 ? "page.past_end" : "page.empty"));
    }
    if (shown->total > shown->count) {
        write_pager(view);
    }
}

static void write_page(const page *view, const char *error) {
    const phrase title = view->shown ? board_title(&view->shown->board, view->languages, view->language)
                                     : PHRASE(view->phrases, "page.boards", NULL);
    HTML(view->out,
         "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
         "<meta name=\"theme-color\" content=\"#030816\"><title>{} · Değişen Labirent</title>"
         "<link rel=\"stylesheet\" href=\"assets/style.css\"><link rel=\"icon\" href=\"assets/icon.svg\">\n"
         "<body class=\"{}\"><header><h1>Değişen Labirent</h1><p>{}</p></header>\n",
         view->phrases->language, title.text, view->shown ? view->shown->board.kind->name : "",
         words(view, "page.motto"));
    write_tabs(view);
    buffer_append_text(view->out, "<main>");
    if (view->shown) {
        write_board(view);
    } else {
        HTML(view->out, "<p class=\"empty\">{}</p>", error);
    }
    HTML(view->out, "</main>\n<footer><p>{}</p><p>{}</p></footer></html>\n", words(view, "page.how_to_watch"),
         words(view, "page.caveat"));
}

static void find_versions(db *link, void *context) {
    page *view = context;
    const board *shown = &view->shown->board;
    view->versions[0] = catalog_current_board(view->catalog, shown);
    view->version_count = 1;
    for (int generation = GENERATION_LATEST - 1; generation >= GENERATION_A; generation--) {
        board *earlier = &view->versions[view->version_count];
        view->version_count += board_earlier(&view->versions[0], generation, earlier) &&
                               (earlier->key == shown->key || ranks_total(link, earlier->key) > 0);
    }
}

void handle_page(exchange *call) {
    const service *server = call->server;
    const char *id = exchange_query(call, "board"), *code = exchange_query(call, "lang");
    page view = {&call->answer, server->catalog, server->languages, server->language,
                 .today = daily_day_at(call->now)};
    view.names_language = code && lang_from_code(code, &view.language);
    view.phrases = &server->languages->books[view.language];

    board_page shown;
    const board first = catalog_board_at(server->catalog, 0, view.today);
    view.shown = board_page_read(call, id ? id : first.id, &shown) ? &shown : NULL;
    if (view.shown && !exchange_read(call, find_versions, &view)) {
        view.shown = NULL;
    }
    exchange_answer(call, view.shown ? HTTP_OK : call->status, "text/html; charset=utf-8");
    call->json = (json_writer){0}; // a refusal becomes a page too
    buffer_clear(&call->answer);
    write_page(&view, words(&view, call->status == HTTP_UNAVAILABLE ? "page.unavailable" : "page.not_found"));
}
