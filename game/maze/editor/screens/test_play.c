// Test play, on a session of the editor's own: no run is kept of it.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/os/files/file.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/level/check/proof.h"
#include "game/maze/session/session.h"

#include <string.h>

static const float BAR_HEIGHT = 36, BAR_WIDTH = 250, END_DELAY = 0.6f;

// Beside the ids of the game's own card.
typedef enum { TEST_RETURN = MAZE_ACTION_COUNT + 100, TEST_AGAIN, TEST_NEW_SEED, TEST_PROOF } test_choice;

typedef struct {
    game_session *session;
} test_play;

request editor_test(const screen_context *context) {
    level_editor *editor = editor_of(context);
    const document *doc = &editor->edit.doc;
    if (!doc->valid) {
        return request_push(&EDITOR_PROBLEMS_SCREEN, NULL);
    }
    maze_pack pack = {doc->scenery.name, .count = 1};
    pack.levels = ARENA_NEW(&pack.memory, maze_level, 1);
    pack.scenery = ARENA_NEW(&pack.memory, maze_scenery, 1);
    pack.places = ARENA_NEW(&pack.memory, maze_places, 1);
    if (!pack.levels || !pack.scenery || !pack.places) {
        maze_pack_free(&pack);
        DIAG_FAIL(&context->program->problems, NOWHERE, "diag.no_memory");
        return NO_REQUEST;
    }
    *pack.levels = doc->level;
    *pack.scenery = doc->scenery;
    const uint32_t shown_seed = editor->edit.check.start.seed;
    game_session *session =
        maze_session_create(&pack, (run_desc){shown_seed > 0 ? shown_seed : 1}, &context->program->problems);
    if (!session) {
        return NO_REQUEST;
    }
    const request push = request_push(&EDITOR_TEST_SCREEN, &(test_play){session});
    if (!push.state) {
        session_close(session);
    }
    return push;
}

static game_session *session_of(const void *state) {
    return ((const test_play *)state)->session;
}

static void leave(void *state, const screen_context *context) {
    (void)context;
    session_close(session_of(state));
}

static void show(void *state, const screen_context *context) {
    const run_summary now = session_summary(session_of(state));
    if (now.outcome == RUN_UNFINISHED) {
        if (!session_of(state)->kind->presentation->show_card(session_of(state), context->card_view,
                                                              context->ui->phrases)) {
            ui_card_view_hide(context->card_view);
        }
        return;
    }
    const bool won = now.outcome == RUN_WON;
    ui_card *card = ui_card_view_show(
        context->card_view, &(ui_card_desc){"editor-result", won ? UI_GREEN : UI_RED, .delay = END_DELAY,
                                            .dismissible = true, .see_through = true});
    ui_card_say(
        card, UI_EYEBROW,
        PHRASE(context->ui->phrases, "editor.trial_seed", NUMERAL(session_of(state)->began.seed)).text);
    ui_card_say(card, UI_TITLE,
                PHRASE(context->ui->phrases, won ? "editor.trial_won" : "editor.trial_lost",
                       time_text(context->ui->phrases, now.ticks).text)
                    .text);
    const bool proves = won && editor_of(context)->edit.check.verdict == LIVE_CHECK_UNDECIDED;
    if (proves) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "editor.proof_offer"));
        menu_add(context, card,
                 (ui_item){UI_BUTTON, TEST_PROOF, "proof", "editor.save_proof", .primary = true});
    }
    menu_add(context, card, (ui_item){UI_BUTTON, TEST_RETURN, "edit", "editor.return", .primary = !proves});
    menu_add(context, card, (ui_item){UI_LINK, TEST_AGAIN, "again", "editor.again"});
    menu_add(context, card, (ui_item){UI_LINK, TEST_NEW_SEED, "next-seed", "editor.next_seed"});
}

// Writes the won run beside the level, and names it as the `proof`, uncommitted. It replaces only a file that
// the level already names and that is called after the level: other levels may share any other.
static bool write_proof(document *doc, const game_session *trial, diag_list *problems) {
    const field key = field_of(MAZE_KEY_PROOF);
    const ini_entry *named = field_entry(doc, &key);
    const os_path stem = path_with_suffix(path_without_ending(doc->path.text).text, "-proof");
    os_path path = path_with_suffix(stem.text, ".replay");
    for (int number = 2;
         !file_is_absent(path.text) && !(named && strcmp(named->value, path_name(path.text).text) == 0);
         number++) {
        path = path_numbered(stem.text, number, ".replay");
    }
    buffer bytes = {0};
    const bool saved = (proof_encode(&doc->level, &doc->scenery, trial->began.seed, &trial->log, &bytes) ||
                        DIAG_FAIL(problems, NOWHERE, "editor.no_proof")) &&
                       file_write_with_folder(path.text, buffer_span(&bytes), FILE_DURABLE, problems);
    buffer_free(&bytes);
    if (saved) {
        field_write(doc, &key, path_name(path.text).text);
    }
    return saved;
}

static request save_proof(const game_session *trial, const screen_context *context) {
    edit_state *edit = &editor_of(context)->edit;
    if (!write_proof(&edit->doc, trial, edit->problems)) {
        return NO_REQUEST;
    }
    document_commit(&edit->doc, edit->problems);
    document_refresh(&edit->doc); // the text is as it was if the file only got new bytes
    edit_sync(edit);
    ui_notice_show(&context->notices->slots[NOTICE_NEWS], screen_text(context, "editor.proof_saved"),
                   UI_GREEN);
    return (request){REQUEST_POP};
}

// A win is offered as a proof only if the solver cannot decide, so it gets time to try.
static request poll(void *state, const screen_context *context, double now) {
    (void)now;
    edit_state *edit = &editor_of(context)->edit;
    return request_redraw_if(session_summary(session_of(state)).outcome == RUN_WON &&
                             edit->check.verdict == LIVE_CHECK_THINKING && !edit->check.full_budget &&
                             live_check_step(&edit->check, &edit->doc, LIVE_CHECK_LONGEST_WAIT));
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    game_session *trial = session_of(state);
    if (session_summary(session_of(state)).outcome == RUN_UNFINISHED) {
        trial->kind->presentation->choose(trial, choice);
    } else if (choice.id == TEST_AGAIN || choice.id == TEST_NEW_SEED) {
        session_start(trial, (run_desc){trial->began.seed + (choice.id == TEST_NEW_SEED)});
    } else if (choice.id == TEST_PROOF) {
        return save_proof(trial, context);
    } else {
        return (request){REQUEST_POP};
    }
    return NO_REQUEST;
}

static request back(void *state, const screen_context *context) {
    return choose(state, context, (ui_choice){UI_DISMISSED});
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    const bool has_card = ui_card_view_card(context->card_view) != NULL;
    const bool is_press = event->kind == INPUT_PRESS;
    if (editor_shortcut(event).kind == DO_TEST || (is_press && event->action == ACTION_MENU && !has_card)) {
        return (request){REQUEST_POP};
    }
    if (is_press) {
        session_of(state)->kind->presentation->input(session_of(state), event);
    }
    // The game repeats a held direction by itself.
    return (request){is_press && !has_card ? REQUEST_STOP_REPEAT : REQUEST_PASS_INPUT};
}

static int speed_percent(const void *state, const screen_context *context) {
    const bool ended = session_summary(session_of(state)).outcome != RUN_UNFINISHED &&
                       context->card_view->age > 2 * END_DELAY;
    return ended ? 0 : context->program->settings.speed_percent;
}

static void tick(void *state) {
    session_tick(session_of(state));
}

static float bar_height(const void *state, const ui_context *ui) {
    (void)state;
    return ui_pixels(ui, BAR_HEIGHT + UI_MARGIN / 2);
}

static void draw_bar(void *state, const screen_context *context) {
    (void)state;
    ui_context *ui = context->ui;
    if (context->card_view->showing) {
        return;
    }
    const float height = ui_pixels(ui, BAR_HEIGHT);
    const rect box =
        rect_snap(rect_around((point){rect_centre(ui->area).x, rect_bottom(ui->area) + height / 2},
                              ui_pixels(ui, BAR_WIDTH), height));
    editor_label_shortcuts(context);
    ui_glass(ui, box, height / 2, ui_hovers(ui, box) ? 0.6f : 0);
    const float padding = ui_pixels(ui, UI_MARGIN);
    const text_style style = {
        .weight = FONT_BOLD, .size = 15 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    text_draw(ui->frame, &style, screen_text(context, "editor.return"),
              (point){box.x + padding, rect_centre(box).y});
    editor_keycap_draw(ui, ui_by_finger(ui) ? "" : editor_of(context)->buttons.caps[DO_TEST].text,
                       (point){rect_right(box) - padding, rect_centre(box).y}, UI_TEXT_SOFT);
    ui_add_target(ui, "edit", box, ACTION_MENU);
}

static const screen_stage STAGE = {session_of, .speed_percent = speed_percent, .tick = tick,
                                   .bar_height = bar_height, .draw_bar = draw_bar};

const screen EDITOR_TEST_SCREEN = {"editor-test",
                                   sizeof(test_play),
                                   show,
                                   choose,
                                   .leave = leave,
                                   .back = back,
                                   .input = take_input,
                                   .poll = poll,
                                   .mode = INPUT_MODE_EDITING,
                                   .is_played = true,
                                   .stage = &STAGE};
