// The list of saved runs, and what can be done with one.
#include "game/shell/shell.h"

#include "engine/os/clock.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/core/session/replay_title.h"
#include "game/storage/replays/replay_folder.h"

#include <stdio.h>

typedef enum { REPLAY_WATCH, REPLAY_RACE, REPLAY_RESUME, REPLAY_EXPORT } replay_choice;

static const struct {
    const char *icon;
    const rgba *colour;
} OUTCOMES[] = {
    [RUN_UNFINISHED] = {"🚶", &UI_TEXT_QUIET},
    [RUN_WON] = {"🏁", &UI_GREEN},
    [RUN_LOST] = {"💥", &UI_RED},
};

static os_path path_at(const shell *host, int place) {
    const replay_browser *browser = &host->menus.replays;
    return path_join(host->runs.files.replays.text, browser->names.names[browser->pages.first + place]);
}

static void read_page(shell *host) {
    replay_browser *browser = &host->menus.replays;
    for (int place = 0; place < pager_end(&browser->pages) - browser->pages.first; place++) {
        replay_glance *glance = &browser->shown[place];
        diag_list problems = {.phrases = app_phrases(host->program)};
        if (!replay_file_read(&glance->file, path_at(host, place).text, &problems) && problems.count > 0) {
            glance->fault = PHRASE(problems.phrases, "diag.as_is", problems.items[0].message);
        }
        if (!replay_file_is_empty(&glance->file)) {
            glance->title =
                replay_title(games_find(glance->file.run.game), &glance->file.run, problems.phrases);
        }
        diag_free(&problems);
    }
}

static void enter(shell *host) {
    replay_browser *browser = &host->menus.replays;
    browser->names = replay_folder_list(host->runs.files.replays.text, &browser->memory);
    browser->pages = (pager){REPLAYS_A_PAGE, browser->names.count};
    read_page(host);
}

static void leave(shell *host) {
    replay_browser *browser = &host->menus.replays;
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

static const char *outcome_phrase(const replay *run) {
    const game_wording *words = game_of(run)->wording;
    const char *const keys[] = {[RUN_WON] = words->won, [RUN_LOST] = words->lost};
    return keys[run->result.outcome] ? keys[run->result.outcome] : "replays.unfinished";
}

static bool holds_record(const shell *host, const replay *run) {
    const record *best = records_find(&host->runs.records, replay_course_id(run));
    return best && run->result.outcome == RUN_WON && !run->practice && !run->machine_made &&
           record_ticks(best) == run->result.ticks && best->speed_percent == run->speed_percent;
}

static void add_replay(const shell *host, ui_card *card, int place) {
    const replay_browser *browser = &host->menus.replays;
    const replay *run = &browser->shown[place].file.run;
    const phrasebook *phrases = host->ui.phrases;
    char target[32];
    snprintf(target, sizeof target, "replay-%d", browser->pages.first + place + 1);
    if (replay_file_is_empty(&browser->shown[place].file)) {
        const phrase name = PHRASE(phrases, "packs.broken_name", path_name(path_at(host, place).text).text);
        ui_card_add(card, &(ui_item){UI_ROW, place, target, name.text, browser->shown[place].fault.text,
                                     .dimmed = true});
        return;
    }
    const run_outcome outcome = run->result.outcome;
    const int first = outcome == RUN_WON ? run->result.level + 2 - run->result.cleared : 1;
    const phrase name =
        PHRASE(phrases, first > 1 ? "replays.name_from" : "replays.name",
               holds_record(host, run) ? "🏆" : OUTCOMES[outcome].icon, browser->shown[place].title.text,
               shell_words(host, outcome_phrase(run)), NUMERAL(first));
    const phrase result =
        game_is_scored(game_of(run))
            ? menu_marked_score(phrases, game_of(run), run->result.score, run->speed_percent)
            : menu_marked_time(phrases, run->result.ticks, run->speed_percent);
    ui_card_add(card, &(ui_item){UI_ROW, place, target, name.text, date_and_seed(phrases, run).text,
                                 result.text, *OUTCOMES[outcome].colour});
}

static void show(shell *host) {
    const pager *pages = &host->menus.replays.pages;
    ui_card *card = menu_begin(host, &REPLAYS_SCREEN, 560, shell_words(host, "replays.title"));
    if (pages->total == 0) {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "replays.none"));
    }
    menu_add_pager(host, card, pages);
    for (int place = 0; place < pager_end(pages) - pages->first; place++) {
        add_replay(host, card, place);
    }
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    replay_browser *browser = &host->menus.replays;
    if (choice.id == MENU_PAGE) {
        pager_turn(&browser->pages, choice.step);
        read_page(host);
    } else if (replay_file_read(&browser->shown[choice.id].file, path_at(host, choice.id).text,
                                &host->program->problems)) {
        browser->chosen = choice.id;
        shell_push(host, &REPLAY_SCREEN);
    }
}

const screen REPLAYS_SCREEN = {"replays", show, choose, enter, leave};

static void show_one(shell *host) {
    const replay_browser *browser = &host->menus.replays;
    const replay *run = &browser->shown[browser->chosen].file.run;
    ui_card *card = menu_begin(host, &REPLAY_SCREEN, 0, browser->shown[browser->chosen].title.text);
    ui_card_say(card, UI_NOTE, date_and_seed(host->ui.phrases, run).text);
    if (run->machine_made) {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "online.machine_made"));
    }
    menu_add(host, card,
             (ui_item){UI_STAT, .text = outcome_phrase(run),
                       .value = menu_time(host->ui.phrases, run->result.ticks).text,
                       .colour = *OUTCOMES[run->result.outcome].colour});
    if (!game_is_scored(game_of(run))) {
        menu_add(host, card,
                 (ui_item){UI_STAT, .text = "replays.cleared", .value = NUMERAL(run->result.cleared)});
    }
    menu_add(host, card,
             (ui_item){UI_STAT, .text = game_of(run)->wording->score, .value = NUMERAL(run->result.score),
                       .colour = UI_GOLD});
    menu_add(host, card, (ui_item){UI_BUTTON, REPLAY_WATCH, "watch", "menu.watch", .primary = true});
    if (game_of(run)->presentation->race) {
        menu_add(host, card, (ui_item){UI_BUTTON, REPLAY_RACE, "race", "replays.race"});
    }
    if (run->result.outcome == RUN_UNFINISHED &&
        (game_has_snapshots(game_of(run)) || run->result.cleared > 0)) {
        menu_add(host, card, (ui_item){UI_BUTTON, REPLAY_RESUME, "resume", "pause.resume"});
    }
    menu_add(host, card, (ui_item){UI_BUTTON, REPLAY_EXPORT, "export", menu_export_phrase()});
    menu_add_back(host, card);
}

static void choose_one(shell *host, ui_choice choice) {
    const os_path path = path_at(host, host->menus.replays.chosen);
    replay_file file = {0};
    if (choice.id == REPLAY_EXPORT) {
        menu_export(host, path.text);
    } else if (!replay_file_read(&file, path.text, &host->program->problems)) {
        return;
    } else if (choice.id == REPLAY_RACE) {
        shell_race(host, &file, path.text);
    } else if (choice.id == REPLAY_RESUME) {
        shell_resume_replay(host, &file.run);
        replay_file_free(&file);
    } else {
        viewer_open(host, &file, path.text);
    }
}

const screen REPLAY_SCREEN = {"replay", show_one, choose_one};
