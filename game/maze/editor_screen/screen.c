// The editor's board, and its life from opening a level to saving and leaving it.
#include "game/maze/editor_screen/editor_parts.h"

#include "engine/ui/style.h"
#include "game/maze/editor/layout.h"

#include <stdlib.h>

enum { WATCH_DEPTH = 2 };
static const float SIZE_CARD_ROOM = 440, LEAST_BOARD_ROOM = 380;

bool editor_begin(shell *host, const char *path, const char *copy_to) {
    static const char *const FILES[] = {".ini", ".png", ".jpg", ".jpeg", NULL};
    level_editor *editor = host->menus.editor;
    edit_state *edit = &editor->edit;
    if (!edit_open(edit, path, &host->program->problems)) {
        edit_close(edit);
        return false;
    }
    if (copy_to) {
        values_make_own(&edit->doc);
        document_move(&edit->doc, copy_to);
        edit_sync(edit);
    }
    const char *own = edit->doc.path.text;
    watch_begin(&editor->watch, &(watch_desc){own, pack_surroundings(own).text, WATCH_DEPTH, FILES});
    editor->editing = true;
    editor->discards = false;
    editor->hold = HELD_NOT;
    shell_push_over_run(host, &EDITOR_SCREEN);
    return true;
}

void editor_release(shell *host) {
    if (!host->menus.editor->editing && !host->menus.editor->shelf.open) {
        host->deck = (ui_deck){.veil = host->deck.veil}; // a card that eases out would call its painters
        free(host->menus.editor);
        host->menus.editor = NULL;
    }
}

static void leave(shell *host) {
    level_editor *editor = host->menus.editor;
    editor_keep_draft(host);
    draft_free(&editor->own_draft);
    draft_free(&editor->offered_draft);
    watch_end(&editor->watch);
    edit_close(&editor->edit);
    editor->page.pages.total = 0;
    editor->editing = false;
    editor_release(host);
}

void editor_return_to_board(shell *host) {
    while (shell_top(host) != &EDITOR_SCREEN) {
        shell_pop(host);
    }
}

static void go_on(shell *host, editor_sequel sequel) {
    editor_return_to_board(host);
    if (sequel == THEN_QUIT) {
        host->wishes.quit = true;
    } else if (sequel == THEN_LEAVE) {
        shell_pop(host);
    }
    if (shell_top(host) == &EDITOR_FILES_SCREEN) { // a level may have been added or renamed
        EDITOR_FILES_SCREEN.enter(host);
    }
}

static void ask(shell *host, const screen *question, editor_sequel sequel) {
    editor_return_to_board(host);
    host->menus.editor->sequel = sequel;
    shell_push(host, question);
}

bool editor_is_unsaved(shell *host) {
    return document_has_changes(&editor_edit_state(host)->doc) && !host->menus.editor->discards;
}

void editor_leave(shell *host, editor_sequel sequel) {
    if (editor_is_unsaved(host)) {
        ask(host, &EDITOR_UNSAVED_SCREEN, sequel);
    } else {
        go_on(host, sequel);
    }
}

bool editor_may_quit(shell *host) {
    edit_end_stroke(editor_edit_state(host));
    editor_leave(host, THEN_QUIT);
    return host->wishes.quit;
}

static void unlock_and_save(shell *host, int button) {
    (void)button;
    if (file_make_writable(editor_edit_state(host)->doc.path.text, &host->program->problems)) {
        editor_overwrite(host, host->menus.editor->sequel);
    }
}

static void ask_about_read_only(shell *host, editor_sequel sequel) {
    const phrase text = PHRASE(app_phrases(host->program), "editor.read_only_text",
                               path_name(editor_edit_state(host)->doc.path.text).text);
    editor_return_to_board(host);
    host->menus.editor->sequel = sequel;
    shell_open_dialog(host, &(dialog_desc){"editor.read_only_title",
                                           text,
                                           {{"overwrite", "editor.unlock"}},
                                           unlock_and_save,
                                           .risky = true});
}

void editor_overwrite(shell *host, editor_sequel sequel) {
    document *doc = &editor_edit_state(host)->doc;
    if (file_inspect(doc->path.text).read_only) {
        ask_about_read_only(host, sequel);
        return;
    }
    const bool saved = document_save(doc, &host->program->problems);
    if (saved) {
        editor_keep_draft(host);
        shell_tell(host, shell_saved_text(host, doc->path.text).text);
    }
    go_on(host, saved ? sequel : THEN_STAY);
}

void editor_save(shell *host, editor_sequel sequel) {
    if (document_is_stale(&editor_edit_state(host)->doc)) {
        ask(host, &EDITOR_STALE_SCREEN, sequel);
    } else {
        editor_overwrite(host, sequel);
    }
}

void editor_obey(shell *host, editor_command command) {
    static const screen *const CARDS[DO_COUNT] = {[DO_MENU] = &EDITOR_MENU_SCREEN,
                                                  [DO_KEYS] = &EDITOR_KEYS_SCREEN,
                                                  [DO_MECHANICS] = &EDITOR_MECHANICS_SCREEN,
                                                  [DO_SIZE] = &EDITOR_SIZE_SCREEN,
                                                  [DO_VERDICT] = &EDITOR_PROBLEMS_SCREEN};
    edit_state *edit = editor_edit_state(host);
    host->menus.editor->hold = HELD_NOT;
    if (edit_run_command(edit, command)) {
        return;
    }
    if (CARDS[command.kind]) {
        shell_push(host, CARDS[command.kind]);
    } else if (command.kind == DO_SAVE) {
        editor_save(host, THEN_STAY);
    } else if (command.kind == DO_TEST) {
        editor_test(host);
    } else if (!edit_add_frame(edit)) {
        ui_notice_show(&host->notices[NOTICE_NEWS], shell_words(host, "editor.no_frame_room"), UI_GOLD);
    }
}

// With nothing of its own to lose, the editor follows the file; otherwise saving will ask.
static void follow_disk(shell *host) {
    edit_state *edit = editor_edit_state(host);
    document_refresh(&edit->doc);
    if (document_is_stale(&edit->doc)) {
        const bool taken = !document_has_changes(&edit->doc) && document_reload(&edit->doc, edit->problems);
        ui_notice_show(&host->notices[NOTICE_NEWS],
                       shell_words(host, taken ? "editor.reloaded" : "editor.stale"),
                       taken ? UI_CYAN : UI_GOLD);
    }
    edit_sync(edit);
    shell_stir(host);
}

void editor_judge(shell *host, double now) {
    (void)now;
    edit_state *edit = editor_edit_state(host);
    if (live_check_step(&edit->check, &edit->doc, host->still_seconds)) {
        // Enough of a stir to be drawn, but not to hold the next slice back.
        host->still_seconds = fminf(host->still_seconds, LIVE_CHECK_LONGEST_WAIT);
    }
}

static void poll(shell *host, double now) {
    level_editor *editor = host->menus.editor;
    editor_end_released_stroke(host);
    if (editor->hold != HELD_NOT) {
        return;
    }
    if (watch_poll(&editor->watch, now)) {
        follow_disk(host);
    }
    editor_judge(host, now);
}

static void show(shell *host) {
    ui_deck_hide(&host->deck);
}

static game_session *no_session(const shell *host) {
    (void)host;
    return NULL;
}

// The cards that change the level stand aside where there is room, so that each change is seen at once.
// Returns the board's part of the area, having left the card the rest.
static rect dock_card(shell *host) {
    ui_context *ui = &host->ui;
    const screen *top = shell_top(host);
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

static void draw(shell *host) {
    level_editor *editor = host->menus.editor;
    const field_label picked =
        shell_top(host) == &EDITOR_PICK_SCREEN ? field_name(&editor->entry.which) : (field_label){""};
    const editor_scene scene = {&host->session->look, picked.text[0] ? picked.text : NULL, dock_card(host)};
    const bool docked = !rect_is_empty(scene.beside_card);
    if (docked != editor->docked) { // the last card would ease out from where it never was
        host->deck.leaving = host->deck.veil.amount = 0;
    }
    editor->docked = docked;
    host->ui.frame->veil.amount = docked ? 0 : host->deck.veil.amount;
    editor_label_shortcuts(host);
    editor_layout_draw(&editor->edit, &editor->buttons, &host->ui, &scene);
}

static const screen_stage STAGE = {no_session,
                                   .holds_work = true,
                                   .is_unsaved = editor_is_unsaved,
                                   .keep_work = editor_keep_draft,
                                   .may_quit = editor_may_quit,
                                   .draw_world = draw};

const screen EDITOR_SCREEN = {"editor",       show,
                              .leave = leave, .intercept = editor_take_input,
                              .poll = poll,   .mode = INPUT_MODE_EDITING,
                              .stage = &STAGE};
const screen EDITOR_PICK_SCREEN = {"editor-pick", show, .intercept = editor_take_input,
                                   .mode = INPUT_MODE_EDITING};
