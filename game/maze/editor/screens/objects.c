// The cards about tiles and actors: the list of brushes, and the ways from a cell to its section.
#include "game/maze/editor/screens/level_editor.h"

#include "game/maze/editor/drawing/icons.h"
#include "game/maze/editor/sample_board.h"
#include "game/maze/editor/tile_sections.h"
#include "game/screens/dialog.h"

#include <string.h>

enum { BRUSHES_A_PAGE = 5, FIRST_COMMAND_ID = MOST_BRUSHES }; // a row's id is its brush
enum { ANSWER_EDIT_PACK, ANSWER_COPY };

static request answer_shared(void *owner, const screen_context *context, int button) {
    level_editor *editor = owner;
    edit_state *edit = &editor->edit;
    if (button == ANSWER_EDIT_PACK) {
        return editor_leave(context, THEN_SWITCH);
    }
    tile_sections_copy_from_pack(&edit->doc, editor->asked_tile);
    edit_commit(edit);
    return editor_open_tile(context, editor->asked_tile);
}

static request ask_about_shared(const screen_context *context, int tile) {
    editor_of(context)->asked_tile = tile;
    const dialog_button copy = {"copy", "editor.copy_into_level"};
    return dialog_open(
        &(dialog_desc){"editor.shared_title",
                       PHRASE(context->ui->phrases, "editor.shared_text", NULL),
                       {{"switch-file", "editor.edit_pack"}, tile == NO_TILE ? (dialog_button){0} : copy},
                       answer_shared,
                       editor_of(context)});
}

request editor_open_tile(const screen_context *context, int tile) {
    const document *doc = &editor_of(context)->edit.doc;
    return doc->tiles.tiles[tile].from_pack ? ask_about_shared(context, tile)
                                            : editor_open_section(context, section_of_tile(doc, tile));
}

static request open_under_cursor(const screen_context *context) {
    const edit_state *edit = &editor_of(context)->edit;
    const cell_handle *handle = handles_at(&edit->handles, edit->cursor);
    if (handle) {
        return editor_open_section(context, handle->place.in);
    }
    for (int i = 0; i < edit->doc.actors.count; i++) {
        cell at;
        if (sample_board_place_actor(&edit->doc, i, &at) && cell_equal(at, edit->cursor)) {
            const section_ref which = section_of_actor(&edit->doc, i);
            return which.copy > 0 ? editor_open_section(context, which) : ask_about_shared(context, NO_TILE);
        }
    }
    const int tile = tile_of_mark(char_map_at(&edit->map, edit->cursor));
    if (tile != NO_TILE) {
        return editor_open_tile(context, tile);
    }
    return edit->doc.is_pack ? editor_open_section(context, (section_ref){"theme"}) : NO_REQUEST;
}

static request take_map_in(void *owner, const screen_context *context, int button) {
    (void)context, (void)button;
    edit_state *edit = &((level_editor *)owner)->edit;
    layers_draw_map(&edit->doc);
    edit_commit(edit);
    return NO_REQUEST;
}

// A map with errors is not offered, since only a part of it may have been read.
static request ask_about_map_file(const screen_context *context) {
    const document *doc = &editor_of(context)->edit.doc;
    const dialog_button copy = {"copy", "editor.take_map_in"};
    return dialog_open(
        &(dialog_desc){"editor.map_file_title",
                       PHRASE(context->ui->phrases, "editor.map_file_text", layers_map_file(doc)),
                       {doc->valid ? copy : (dialog_button){0}},
                       take_map_in,
                       editor_of(context)});
}

request editor_answer_question(const screen_context *context) {
    level_editor *editor = editor_of(context);
    const editor_question question = editor->edit.question;
    if (question == QUESTION_NONE) {
        return NO_REQUEST;
    }
    editor->edit.question = QUESTION_NONE;
    editor->hold = HELD_NOT;
    return question == QUESTION_KEYS ? open_under_cursor(context) : ask_about_map_file(context);
}

request editor_share(const screen_context *context, int brush) {
    edit_state *edit = &editor_of(context)->edit;
    if (brush_at(brush).type == BRUSH_ACTOR) {
        const section_ref which = edit_add_actor(edit, brush_at(brush).kind);
        value_set_free_name(&edit->doc, which, "name", MECHANIC_SECTIONS[brush_at(brush).kind]->name);
        edit_commit(edit);
        return editor_open_section(context, which);
    }
    const int tile = edit_add_tile(edit, brush_at(brush).kind);
    return tile == NO_TILE ? NO_REQUEST : editor_open_tile(context, tile);
}

typedef struct {
    ui_painter painter;
    const edit_state *edit;
    int first, focus; // brushes
    pager pages;
} brush_list;

static const screen EDITOR_BRUSHES_SCREEN;

static void paint_brush(const ui_painter *self, int item_id, canvas *frame, rect box) {
    editor_brush_draw(frame, ((const brush_list *)self)->edit, item_id, rect_grow(box, -0.1f * box.width));
}

request editor_list_brushes(const screen_context *context, int focus) {
    const edit_state *edit = &editor_of(context)->edit;
    const int first = brush_first_of(edit->doc.is_pack ? BRUSH_TILE : BRUSH_MARK);
    const int place = max_int(focus - first, 0);
    const pager pages = {BRUSHES_A_PAGE, brush_count() - first, place - place % BRUSHES_A_PAGE};
    return request_push(&EDITOR_BRUSHES_SCREEN, &(brush_list){{paint_brush}, edit, first, focus, pages});
}

// A row has room for no more.
static phrase first_sentence(const char *text) {
    phrase sentence = phrase_of(text);
    char *stop = strstr(sentence.text, ". ");
    if (stop) {
        stop[1] = 0;
    }
    return sentence;
}

static void show_brushes(void *state, const screen_context *context) {
    static const ui_item PILLS[] = {{UI_PILL, DO_NEW_VARIANT, "new-variant", "editor.new_variant"},
                                    {UI_PILL, DO_BRUSH_KEYS, "brush-keys", "editor.brush_keys"}};
    const brush_list *list = state;
    ui_card *card =
        menu_begin(context, EDITOR_CARD_WIDTH,
                   screen_text(context, list->edit->doc.is_pack ? "editor.share" : "editor.brushes"));
    card->desc.first_focus = list->focus;
    for (int index = list->first + list->pages.first; index < list->first + pager_end(&list->pages);
         index++) {
        const editor_brush brush = brush_at(index);
        ui_card_add(card, &(ui_item){UI_ROW, index, brush.name, screen_text(context, brush.label),
                                     first_sentence(screen_text(context, brush.description)).text,
                                     .picture = &list->painter});
    }
    menu_add_pager(context, card, &list->pages);
    for (int i = 0; i < COUNT_OF(PILLS); i++) {
        ui_item pill = PILLS[i];
        pill.id += FIRST_COMMAND_ID;
        if (edit_offers(list->edit, (editor_command_kind)PILLS[i].id)) {
            menu_add(context, card, pill);
        }
    }
    menu_add_back(context, card);
}

static request choose_brush(void *state, const screen_context *context, ui_choice choice) {
    brush_list *list = state;
    if (choice.id == MENU_PAGE) {
        return editor_turn_page(&list->pages, context, choice.step);
    }
    const editor_command command =
        choice.id >= FIRST_COMMAND_ID
            ? (editor_command){(editor_command_kind)(choice.id - FIRST_COMMAND_ID)}
            : (editor_command){list->edit->doc.is_pack ? DO_SHARE : DO_BRUSH, choice.id};
    return request_after_closing(editor_run_command(context, command));
}

static const screen EDITOR_BRUSHES_SCREEN = {"editor-brushes", sizeof(brush_list), show_brushes,
                                             choose_brush};
