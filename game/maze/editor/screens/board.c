// The editor's board, from opening a level to closing it.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/assets/pack_references.h"
#include "engine/ui/style.h"
#include "game/maze/editor/drawing/layout.h"

#include <stdlib.h>

enum { WATCH_DEPTH = 2 };
static const float SIZE_CARD_ROOM = 440, LEAST_BOARD_ROOM = 380;

request editor_open_level(const screen_context *context, editor_source source) {
    const request push = request_push(&EDITOR_SCREEN, NULL);
    level_editor *editor = push.state;
    if (!editor) {
        return push;
    }
    edit_state *edit = &editor->edit;
    if (!edit_open(edit, source.path, &context->program->problems)) {
        edit_close(edit);
        free(editor);
        return NO_REQUEST;
    }
    if (source.copy_to) {
        values_make_own(&edit->doc);
        document_move(&edit->doc, source.copy_to);
        edit_sync(edit);
    }
    const char *own = edit->doc.path.text;
    watch_begin(&editor->watch,
                &(watch_desc){own, pack_surroundings(own).text, WATCH_DEPTH, PACK_FILE_ENDINGS});
    editor->chosen_draft = path_of(source.draft_file ? source.draft_file : "");
    return push;
}

static request enter(void *state, const screen_context *context) {
    const char *chosen = ((const level_editor *)state)->chosen_draft.text;
    return editor_offer_draft(context, chosen[0] ? chosen : NULL);
}

static void leave(void *state, const screen_context *context) {
    level_editor *editor = state;
    editor_save_draft(editor, context);
    draft_free(&editor->own_draft);
    draft_free(&editor->offered_draft);
    watch_end(&editor->watch);
    edit_close(&editor->edit);
}

static request ask_to_quit(void *state, const screen_context *context) {
    edit_end_stroke(&((level_editor *)state)->edit);
    return editor_leave(context, THEN_QUIT);
}

request editor_run_command(const screen_context *context, editor_command command) {
    static const screen *const CARDS[DO_COUNT] = {[DO_MENU] = &EDITOR_MENU_SCREEN,
                                                  [DO_KEYS] = &EDITOR_KEYS_SCREEN,
                                                  [DO_MECHANICS] = &EDITOR_MECHANICS_SCREEN,
                                                  [DO_SIZE] = &EDITOR_SIZE_SCREEN,
                                                  [DO_VERDICT] = &EDITOR_PROBLEMS_SCREEN};
    edit_state *edit = &editor_of(context)->edit;
    editor_of(context)->hold = HELD_NOT;
    if (edit_run_command(edit, command)) {
        return NO_REQUEST;
    }
    if (command.kind == DO_SIZE && !layers_are_editable(&edit->doc)) {
        edit->question = QUESTION_MAP_FILE;
        return editor_answer_question(context);
    }
    if (command.kind == DO_SWITCH_FILE) {
        return editor_leave(context, THEN_SWITCH);
    }
    if (command.kind == DO_SHARE || command.kind == DO_BRUSH_KEYS) {
        return command.kind == DO_SHARE ? editor_share(context, command.index)
                                        : editor_open_tile(context, edit->brush_tile);
    }
    if (command.kind == DO_BRUSHES) {
        return editor_list_brushes(context, edit->brush);
    }
    if (CARDS[command.kind]) {
        return request_push(CARDS[command.kind], NULL);
    }
    if (command.kind == DO_SAVE) {
        return editor_save(context, THEN_STAY);
    }
    if (command.kind == DO_TEST) {
        return editor_test(context);
    }
    if (!edit_add_frame(edit)) {
        ui_notice_show(&context->notices->slots[NOTICE_NEWS], screen_text(context, "editor.no_frame_room"),
                       UI_GOLD);
    }
    return NO_REQUEST;
}

// With nothing of its own to lose, the editor follows the file; otherwise saving will ask.
static void follow_disk(const screen_context *context) {
    edit_state *edit = &editor_of(context)->edit;
    document_refresh(&edit->doc);
    if (document_is_stale(&edit->doc)) {
        const bool taken = !document_has_changes(&edit->doc) && document_reload(&edit->doc, edit->problems);
        ui_notice_show(&context->notices->slots[NOTICE_NEWS],
                       screen_text(context, taken ? "editor.reloaded" : "editor.stale"),
                       taken ? UI_CYAN : UI_GOLD);
    }
    edit_sync(edit);
}

request editor_poll_check(void *state, const screen_context *context, double now) {
    (void)state, (void)now;
    edit_state *edit = &editor_of(context)->edit;
    return request_redraw_if(live_check_step(&edit->check, &edit->doc, context->devices->idle_seconds));
}

// A level that was never saved cannot be gone back to.
static request switch_file(level_editor *editor, const screen_context *context) {
    const document *doc = &editor->edit.doc;
    const os_path path =
        doc->is_pack ? editor->edit.came_from : pack_manifest_path(pack_surroundings(doc->path.text).text);
    const request push = editor_open_level(context, (editor_source){path.text});
    editor->switching = false;
    if (!push.state) {
        editor->discards = false;
        return push;
    }
    level_editor *next = push.state;
    next->edit.came_from = path_of(!doc->is_pack && doc->on_disk ? doc->path.text : "");
    return request_after_closing(push);
}

static request poll(void *state, const screen_context *context, double now) {
    level_editor *editor = state;
    if (editor->switching) {
        return switch_file(editor, context);
    }
    editor_end_released_stroke(context);
    if (editor->edit.question != QUESTION_NONE) {
        return editor_answer_question(context);
    }
    if (editor->hold != HELD_NOT) {
        return NO_REQUEST;
    }
    if (watch_poll(&editor->watch, now)) {
        follow_disk(context);
        return (request){REQUEST_REDRAW};
    }
    return editor_poll_check(state, context, now);
}

// The cards that change the level stand aside where there is room, so that each change is seen at once.
// Returns the board's part of the area, having left the card the rest.
static rect dock_card(const screen_context *context) {
    ui_context *ui = context->ui;
    const screen *top = screen_stack_top(context->screens);
    const bool changes_level = top == &EDITOR_SIZE_SCREEN || top == &EDITOR_KEYS_SCREEN ||
                               top == &EDITOR_MECHANICS_SCREEN || top == &EDITOR_PAGE_SCREEN ||
                               top == &EDITOR_ENTRY_SCREEN;
    const float width = ui_pixels(ui, EDITOR_CARD_WIDTH + 2 * UI_MARGIN),
                height = ui_pixels(ui, SIZE_CARD_ROOM);
    const float least = ui_pixels(ui, LEAST_BOARD_ROOM);
    rect board = ui->area;
    if (changes_level && board.width >= width + least) {
        board.width -= width;
        ui->area = (rect){rect_right(board), board.y, width, board.height};
    } else if (top == &EDITOR_SIZE_SCREEN && board.height >= height + least) {
        board.height -= height;
        ui->area = (rect){board.x, rect_bottom(board), board.width, height};
    } else {
        return (rect){0};
    }
    return board;
}

static void draw(void *state, const screen_context *context) {
    level_editor *editor = state;
    const field_label picked = editor_picked_field(context);
    const editor_scene scene = {&context->run->session->look, picked.text[0] ? picked.text : NULL,
                                dock_card(context)};
    const bool docked = !rect_is_empty(scene.beside_card);
    if (docked != editor->docked) { // the last card would ease out from where it never was
        context->card_view->leaving = context->card_view->veil.amount = 0;
    }
    editor->docked = docked;
    context->ui->frame->veil.amount = docked ? 0 : context->card_view->veil.amount;
    editor_label_shortcuts(context);
    editor_layout_draw(&editor->edit, &editor->buttons, context->ui, &scene);
}

static const screen_stage STAGE = {.draw_world = draw,
                                   .holds_work = true,
                                   .is_unsaved = editor_is_unsaved,
                                   .save_draft = editor_save_draft,
                                   .ask_to_quit = ask_to_quit};

const screen EDITOR_SCREEN = {
    "editor",     sizeof(level_editor),       .enter = enter, .leave = leave, .input = editor_take_input,
    .poll = poll, .mode = INPUT_MODE_EDITING, .stage = &STAGE};
