// Saving the level and leaving the editor, with the questions that keep work from being lost.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/os/files/file.h"
#include "engine/ui/style.h"
#include "game/screens/dialog.h"

// The state of each question's screen is the editor_next_step that it holds up.
typedef enum { CHOICE_SAVE, CHOICE_DISCARD } saving_choice;

static const screen EDITOR_UNSAVED_SCREEN, EDITOR_STALE_SCREEN;

static request over_board(request then) {
    then.back_to = &EDITOR_SCREEN;
    return then;
}

// The board makes a switch itself, once it is on top again.
static request take_next_step(const screen_context *context, editor_next_step next) {
    static const request_kind KINDS[] = {[THEN_LEAVE] = REQUEST_POP, [THEN_QUIT] = REQUEST_QUIT};
    editor_of(context)->switching = next == THEN_SWITCH;
    return over_board((request){KINDS[next]});
}

bool editor_is_unsaved(const void *state) {
    const level_editor *editor = state;
    return document_has_changes(&editor->edit.doc) && !editor->discards;
}

request editor_leave(const screen_context *context, editor_next_step next) {
    return editor_is_unsaved(editor_of(context)) ? over_board(request_push(&EDITOR_UNSAVED_SCREEN, &next))
                                                 : take_next_step(context, next);
}

static request overwrite(const screen_context *context, editor_next_step next);

static request unlock_and_save(void *owner, const screen_context *context, int button) {
    (void)button;
    const level_editor *editor = owner;
    return file_make_writable(editor->edit.doc.path.text, &context->program->problems)
               ? overwrite(context, editor->after_unlocking)
               : NO_REQUEST;
}

static request overwrite(const screen_context *context, editor_next_step next) {
    level_editor *editor = editor_of(context);
    document *doc = &editor->edit.doc;
    if (file_inspect(doc->path.text).read_only) {
        const phrase text =
            PHRASE(context->ui->phrases, "editor.read_only_text", path_name(doc->path.text).text);
        editor->after_unlocking = next;
        return over_board(dialog_open(&(dialog_desc){"editor.read_only_title",
                                                     text,
                                                     {{"overwrite", "editor.unlock"}},
                                                     unlock_and_save,
                                                     editor,
                                                     .risky = true}));
    }
    if (!document_save(doc, &context->program->problems)) {
        return take_next_step(context, THEN_STAY);
    }
    editor_save_draft(editor, context);
    notices_tell_saved(context->notices, doc->path.text);
    return take_next_step(context, next);
}

request editor_save(const screen_context *context, editor_next_step next) {
    return document_is_stale(&editor_of(context)->edit.doc)
               ? over_board(request_push(&EDITOR_STALE_SCREEN, &next))
               : overwrite(context, next);
}

static ui_card *begin_question(const screen_context *context, const char *title, const char *text) {
    ui_card *card = menu_begin(context, 0, screen_text(context, title));
    card->desc.accent = UI_GOLD;
    ui_card_say(
        card, UI_PARAGRAPH,
        PHRASE(context->ui->phrases, text, path_name(editor_of(context)->edit.doc.path.text).text).text);
    return card;
}

static void show_unsaved(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = begin_question(context, "editor.unsaved_title", "editor.unsaved_text");
    menu_add(context, card, (ui_item){UI_BUTTON, CHOICE_SAVE, "save", "editor.save", .primary = true});
    menu_add(context, card, (ui_item){UI_BUTTON, CHOICE_DISCARD, "discard", "editor.discard"});
    menu_add(context, card, (ui_item){UI_LINK, MENU_BACK, "back", "editor.return"});
}

static request choose_unsaved(void *state, const screen_context *context, ui_choice choice) {
    const editor_next_step *next = state;
    editor_of(context)->discards = choice.id == CHOICE_DISCARD;
    return choice.id == CHOICE_DISCARD ? take_next_step(context, *next) : editor_save(context, *next);
}

static const screen EDITOR_UNSAVED_SCREEN = {"editor-unsaved", sizeof(editor_next_step), show_unsaved,
                                             choose_unsaved};

// Another program has changed the file since the editor read it.
static void show_stale(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = begin_question(context, "editor.stale_title", "editor.stale_text");
    card->desc.first_focus = MENU_BACK;
    menu_add(context, card, (ui_item){UI_BUTTON, CHOICE_SAVE, "overwrite", "editor.overwrite"});
    menu_add(context, card, (ui_item){UI_BUTTON, CHOICE_DISCARD, "reload", "editor.reload"});
    menu_add(context, card, (ui_item){UI_LINK, MENU_BACK, "back", "editor.return"});
}

static request choose_stale(void *state, const screen_context *context, ui_choice choice) {
    const editor_next_step *next = state;
    if (choice.id == CHOICE_SAVE) {
        return overwrite(context, *next);
    }
    edit_state *edit = &editor_of(context)->edit;
    document_reload(&edit->doc, edit->problems);
    edit_sync(edit);
    return (request){REQUEST_POP};
}

static const screen EDITOR_STALE_SCREEN = {"editor-stale", sizeof(editor_next_step), show_stale,
                                           choose_stale};
