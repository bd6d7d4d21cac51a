// Test play, on a session of the editor's own: no run is kept of it.
#include "game/maze/editor_screen/editor_parts.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/session/session.h"

static const float BAR_HEIGHT = 36, BAR_WIDTH = 250, END_DELAY = 0.6f;

// Beside the ids of the game's own card.
typedef enum { TEST_RETURN = MAZE_ACTION_COUNT + 100, TEST_AGAIN, TEST_NEW_SEED } test_choice;

void editor_test(shell *host) {
    level_editor *editor = host->menus.editor;
    const document *doc = &editor->edit.doc;
    if (!doc->valid) {
        shell_push(host, &EDITOR_PROBLEMS_SCREEN);
        return;
    }
    maze_pack pack = {doc->scenery.name, .count = 1};
    pack.levels = ARENA_NEW(&pack.memory, maze_level, 1);
    pack.scenery = ARENA_NEW(&pack.memory, maze_scenery, 1);
    if (!pack.levels || !pack.scenery) {
        maze_pack_free(&pack);
        DIAG_FAIL(&host->program->problems, NOWHERE, "diag.no_memory");
        return;
    }
    *pack.levels = doc->level;
    *pack.scenery = doc->scenery;
    const uint32_t shown_seed = editor->edit.check.start.seed;
    editor->trial =
        maze_session_create(&pack, (run_desc){shown_seed > 0 ? shown_seed : 1}, &host->program->problems);
    if (editor->trial) {
        shell_push(host, &EDITOR_TEST_SCREEN);
    }
}

static game_session *trial_of(const shell *host) {
    return host->menus.editor->trial;
}

static void leave(shell *host) {
    session_close(trial_of(host));
    host->menus.editor->trial = NULL;
}

static run_summary summary_of(const shell *host) {
    return session_summary(trial_of(host));
}

static void show(shell *host) {
    const run_summary now = summary_of(host);
    if (now.outcome == RUN_UNFINISHED) {
        if (!trial_of(host)->kind->presentation->show_card(trial_of(host), &host->deck, host->ui.phrases)) {
            ui_deck_hide(&host->deck);
        }
        return;
    }
    const bool won = now.outcome == RUN_WON;
    ui_card *card = ui_deck_show(&host->deck,
                                 &(ui_card_desc){"editor-result", won ? UI_GREEN : UI_RED, .delay = END_DELAY,
                                                 .dismissible = true, .see_through = true});
    ui_card_say(card, UI_EYEBROW,
                PHRASE(host->ui.phrases, "editor.trial_seed", NUMERAL(trial_of(host)->began.seed)).text);
    ui_card_say(card, UI_TITLE,
                PHRASE(host->ui.phrases, won ? "editor.trial_won" : "editor.trial_lost",
                       menu_time(host->ui.phrases, now.ticks).text)
                    .text);
    menu_add(host, card, (ui_item){UI_BUTTON, TEST_RETURN, "edit", "editor.return", .primary = true});
    menu_add(host, card, (ui_item){UI_LINK, TEST_AGAIN, "again", "editor.again"});
    menu_add(host, card, (ui_item){UI_LINK, TEST_NEW_SEED, "next-seed", "editor.next_seed"});
}

static void choose(shell *host, ui_choice choice) {
    game_session *trial = trial_of(host);
    if (summary_of(host).outcome == RUN_UNFINISHED) {
        trial->kind->presentation->choose(trial, choice);
    } else if (choice.id == TEST_AGAIN || choice.id == TEST_NEW_SEED) {
        session_start(trial, (run_desc){trial->began.seed + (choice.id == TEST_NEW_SEED)});
    } else {
        shell_pop(host);
    }
}

static void back(shell *host) {
    choose(host, (ui_choice){UI_DISMISSED});
}

static bool intercept(shell *host, const input_event *event) {
    const bool has_card = ui_deck_card(&host->deck) != NULL;
    const bool is_press = event->kind == INPUT_PRESS;
    if (editor_shortcut(event).kind == DO_TEST || (is_press && event->action == ACTION_MENU && !has_card)) {
        shell_pop(host);
        return true;
    }
    if (is_press) {
        trial_of(host)->kind->presentation->input(trial_of(host), event);
        host->hands.repeating =
            has_card ? host->hands.repeating : ACTION_COUNT; // the game has its own repeat
    }
    return is_press && !has_card;
}

static int speed_percent(const shell *host) {
    const bool ended = summary_of(host).outcome != RUN_UNFINISHED && host->deck.age > 2 * END_DELAY;
    return ended ? 0 : host->program->settings.speed_percent;
}

static void tick(shell *host) {
    session_tick(trial_of(host));
}

static float bar_height(const shell *host) {
    return ui_pixels(&host->ui, BAR_HEIGHT + UI_MARGIN / 2);
}

static void draw_bar(shell *host) {
    ui_context *ui = &host->ui;
    if (host->deck.showing) {
        return;
    }
    const float height = ui_pixels(ui, BAR_HEIGHT);
    const rect box =
        rect_snap(rect_around((point){rect_centre(ui->area).x, rect_bottom(ui->area) + height / 2},
                              ui_pixels(ui, BAR_WIDTH), height));
    editor_label_shortcuts(host);
    ui_glass(ui, box, height / 2, ui_hovers(ui, box) ? 0.6f : 0);
    const float padding = ui_pixels(ui, UI_MARGIN);
    const text_style style = {
        .weight = FONT_BOLD, .size = 15 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    text_draw(ui->frame, &style, shell_words(host, "editor.return"),
              (point){box.x + padding, rect_centre(box).y});
    editor_keycap_draw(ui, ui_by_finger(ui) ? "" : host->menus.editor->buttons.caps[DO_TEST].text,
                       (point){rect_right(box) - padding, rect_centre(box).y}, UI_TEXT_SOFT);
    ui_add_target(ui, "edit", box, ACTION_MENU);
}

static const screen_stage STAGE = {trial_of,
                                   .holds_work = true,
                                   .is_unsaved = editor_is_unsaved,
                                   .may_quit = editor_may_quit,
                                   .speed_percent = speed_percent,
                                   .tick = tick,
                                   .bar_height = bar_height,
                                   .draw_bar = draw_bar};

const screen EDITOR_TEST_SCREEN = {"editor-test",
                                   show,
                                   choose,
                                   .leave = leave,
                                   .back = back,
                                   .intercept = intercept,
                                   .mode = INPUT_MODE_EDITING,
                                   .stage = &STAGE};
