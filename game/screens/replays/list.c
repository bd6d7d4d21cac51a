// The list of saved runs, and what can be done with one.
#include "game/screens/replays/replays.h"

#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/core/session/replay_title.h"
#include "game/screens/menu.h"
#include "game/screens/replays/viewer.h"
#include "game/storage/replays/replay_folder.h"

#include <stdio.h>
#include <string.h>

enum { REPLAYS_A_PAGE = 6 };

typedef struct {
    os_path path;
    replay_file file;
    phrase title; // in the player's language
    phrase fault; // why the file is empty
    bool is_scored;
} listed_replay;

typedef struct {
    arena memory;
    folder_listing names;
    pager pages;
    listed_replay shown[REPLAYS_A_PAGE];
} replay_browser;

typedef enum { REPLAY_WATCH, REPLAY_RACE, REPLAY_RESUME, REPLAY_EXPORT } replay_choice;

static const struct {
    const char *icon;
    const rgba *colour;
} OUTCOMES[] = {
    [RUN_UNFINISHED] = {"🚶", &UI_TEXT_QUIET},
    [RUN_WON] = {"🏁", &UI_GREEN},
    [RUN_LOST] = {"💥", &UI_RED},
};

// Translating a title opens the packs that ship, so rows with the same title share the work.
static phrase title_at(const replay_browser *browser, int place, const phrasebook *phrases) {
    const replay *run = &browser->shown[place].file.run;
    for (const listed_replay *above = browser->shown; above < browser->shown + place; above++) {
        if (!replay_file_is_empty(&above->file) && strcmp(above->file.run.title, run->title) == 0 &&
            strcmp(above->file.run.game, run->game) == 0) {
            return above->title;
        }
    }
    return replay_title(games_find(run->game), run, phrases);
}

static bool is_scored(const replay *run) {
    const game_kind *game = games_find(run->game);
    return game && !game_is_scene(game) &&
           (game_is_scored(game) || (game->packs->is_scored_replay && game->packs->is_scored_replay(run)));
}

static void read_page(replay_browser *browser, const screen_context *context) {
    for (int place = 0; place < pager_end(&browser->pages) - browser->pages.first; place++) {
        listed_replay *listed = &browser->shown[place];
        listed->path =
            path_join(context->runs->files.replays.text, browser->names.names[browser->pages.first + place]);
        diag_list problems = {.phrases = context->ui->phrases};
        if (!replay_file_read(&listed->file, listed->path.text, &problems) && problems.count > 0) {
            listed->fault = phrase_of(problems.items[0].message);
        }
        if (!replay_file_is_empty(&listed->file)) {
            listed->title = title_at(browser, place, problems.phrases);
            listed->is_scored = is_scored(&listed->file.run);
        }
        diag_free(&problems);
    }
}

static request enter(void *state, const screen_context *context) {
    replay_browser *browser = state;
    browser->names = replay_folder_list(context->runs->files.replays.text, &browser->memory);
    browser->pages = (pager){REPLAYS_A_PAGE, browser->names.count};
    read_page(browser, context);
    return NO_REQUEST;
}

static void leave(void *state, const screen_context *context) {
    (void)context;
    replay_browser *browser = state;
    for (int place = 0; place < REPLAYS_A_PAGE; place++) {
        replay_file_free(&browser->shown[place].file);
    }
    arena_free(&browser->memory);
}

static phrase date_and_seed(const phrasebook *phrases, const replay *run) {
    const seed_code code = replay_seed_code(run);
    const clock_date date = clock_local_date(run->made_at);
    char parts[3][32];
    snprintf(parts[0], sizeof parts[0], "%02d", date.month);
    snprintf(parts[1], sizeof parts[1], "%02d", date.day);
    snprintf(parts[2], sizeof parts[2], "%02d:%02d", date.hour, date.minute);
    return PHRASE(phrases, run->made_at ? "replays.date" : "seed.label", code.text, NUMERAL(date.year),
                  parts[0], parts[1], parts[2]);
}

// A replay of a game that this version lacks is listed in the first game's words.
static const game_kind *game_of(const replay *run) {
    const game_kind *game = games_find(run->game);
    return game && !game_is_scene(game) ? game : games_at(0);
}

static const char *outcome_phrase(const listed_replay *listed) {
    const replay *run = &listed->file.run;
    if (listed->is_scored && run->result.outcome == RUN_WON) {
        return "replays.finished";
    }
    const game_wording *words = game_of(run)->wording;
    const char *const keys[] = {[RUN_WON] = words->won, [RUN_LOST] = words->lost};
    return keys[run->result.outcome] ? keys[run->result.outcome] : "replays.unfinished";
}

static bool holds_record(const screen_context *context, const replay *run) {
    const record *best = records_find(&context->runs->records, replay_course_id(run));
    return best && run->result.outcome == RUN_WON && !run->practice && !run->machine_made &&
           record_ticks(best) == run->result.ticks && best->speed_percent == run->speed_percent;
}

static void add_replay(const replay_browser *browser, const screen_context *context, ui_card *card,
                       int place) {
    const listed_replay *listed = &browser->shown[place];
    const replay *run = &listed->file.run;
    const phrasebook *phrases = context->ui->phrases;
    char target[32];
    snprintf(target, sizeof target, "replay-%d", browser->pages.first + place + 1);
    if (replay_file_is_empty(&listed->file)) {
        const phrase name = PHRASE(phrases, "packs.broken_name", path_name(listed->path.text).text);
        ui_card_add(card, &(ui_item){UI_ROW, place, target, name.text, listed->fault.text, .dimmed = true});
        return;
    }
    const run_outcome outcome = run->result.outcome;
    const int first =
        outcome == RUN_WON && !listed->is_scored ? run->result.level + 2 - run->result.cleared : 1;
    const phrase name =
        PHRASE(phrases, first > 1 ? "replays.name_from" : "replays.name",
               replay_is_steered(run)       ? "💬"
               : holds_record(context, run) ? "🏆"
                                            : OUTCOMES[outcome].icon,
               listed->title.text, screen_text(context, outcome_phrase(listed)), NUMERAL(first));
    const phrase result = listed->is_scored
                              ? score_with_speed(phrases, game_of(run), run->result.score, run->speed_percent)
                              : time_with_speed(phrases, run->result.ticks, run->speed_percent);
    ui_card_add(card, &(ui_item){UI_ROW, place, target, name.text, date_and_seed(phrases, run).text,
                                 result.text, *OUTCOMES[outcome].colour});
}

static void show(void *state, const screen_context *context) {
    const replay_browser *browser = state;
    const pager *pages = &browser->pages;
    ui_card *card = menu_begin(context, 560, screen_text(context, "replays.title"));
    if (pages->total == 0) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "replays.none"));
    }
    menu_add_pager(context, card, pages);
    for (int place = 0; place < pager_end(pages) - pages->first; place++) {
        add_replay(browser, context, card, place);
    }
    menu_add_back(context, card);
}

// The state is a copy of the list's entry, which goes on owning the file.
static void show_one(void *state, const screen_context *context) {
    const listed_replay *listed = state;
    const replay *run = &listed->file.run;
    ui_card *card = menu_begin(context, 0, listed->title.text);
    ui_card_say(card, UI_NOTE, date_and_seed(context->ui->phrases, run).text);
    if (replay_is_steered(run)) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "chat.steered"));
    }
    if (run->machine_made) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "online.machine_made"));
    }
    menu_add(context, card,
             (ui_item){UI_STAT, .text = outcome_phrase(listed),
                       .value = time_text(context->ui->phrases, run->result.ticks).text,
                       .colour = *OUTCOMES[run->result.outcome].colour});
    if (!listed->is_scored) {
        menu_add(context, card,
                 (ui_item){UI_STAT, .text = "replays.cleared", .value = NUMERAL(run->result.cleared)});
    }
    menu_add(
        context, card,
        (ui_item){UI_STAT,
                  .text = listed->is_scored && !game_is_scored(game_of(run)) ? "replays.points"
                                                                             : game_of(run)->wording->score,
                  .value = numeral_grouped(context->ui->phrases, run->result.score).text, .colour = UI_GOLD});
    menu_add(context, card, (ui_item){UI_BUTTON, REPLAY_WATCH, "watch", "menu.watch", .primary = true});
    if (game_of(run)->presentation->race && !listed->is_scored) {
        menu_add(context, card, (ui_item){UI_BUTTON, REPLAY_RACE, "race", "replays.race"});
    }
    if (run->result.outcome == RUN_UNFINISHED &&
        (game_has_snapshots(game_of(run)) || run->result.cleared > 0)) {
        menu_add(context, card, (ui_item){UI_BUTTON, REPLAY_RESUME, "resume", "pause.resume"});
    }
    menu_add(context, card, (ui_item){UI_BUTTON, REPLAY_EXPORT, "export", export_phrase()});
    menu_add_back(context, card);
}

static request choose_one(void *state, const screen_context *context, ui_choice choice) {
    const os_path *path = &((const listed_replay *)state)->path;
    request race = {REQUEST_RACE, .text = *path};
    switch (choice.id) {
    case REPLAY_EXPORT:
        return export_open(context, path->text);
    case REPLAY_RACE:
        return replay_file_read(&race.replay, path->text, &context->program->problems) ? race : NO_REQUEST;
    case REPLAY_RESUME:
        return (request){REQUEST_RESUME_REPLAY, .text = *path};
    default:
        return viewer_open_path(context, path->text);
    }
}

static const screen REPLAY_SCREEN = {"replay", sizeof(listed_replay), show_one, choose_one};

static request choose(void *state, const screen_context *context, ui_choice choice) {
    replay_browser *browser = state;
    if (choice.id == MENU_PAGE) {
        pager_turn(&browser->pages, choice.step);
        read_page(browser, context);
        return NO_REQUEST;
    }
    listed_replay *chosen = &browser->shown[choice.id];
    return replay_file_read(&chosen->file, chosen->path.text, &context->program->problems)
               ? request_push(&REPLAY_SCREEN, chosen)
               : NO_REQUEST;
}

const screen REPLAYS_SCREEN = {"replays", sizeof(replay_browser), show, choose, enter, leave};
