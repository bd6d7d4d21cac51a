// The editor's lists of sections, and the page of one section's keys. All of it comes from the key tables.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/ui/style.h"
#include "game/maze/view/mechanic_view.h"

#include <stdio.h>
#include <string.h>

// A row's id is its place in the list.
enum { MOST_ROWS = 256, CHOICE_REMOVE = MOST_ROWS };

// One section's keys.
typedef struct {
    ui_painter painter;
    const document *doc;
    section_ref shown;
    field fields[SECTION_MOST_FIELDS];
    pager pages;
} editor_page;

// A section needs no words of the editor's: without them it goes by its name.
static const char *words_for(const screen_context *context, section_ref which, const char *ending,
                             const char *otherwise) {
    char key[64];
    snprintf(key, sizeof key, "editor_section.%s%s", which.name, ending);
    return screen_text(context, key) == key ? otherwise : screen_text(context, key);
}

static phrase title_of(const screen_context *context, section_ref which, bool numbered) {
    const mechanic_id kind =
        which.copy > 0 ? section_mechanic(&editor_of(context)->edit.doc, which) : MECHANIC_COUNT;
    if (kind != MECHANIC_COUNT) {
        return phrase_of(screen_text(context, MECHANIC_VIEWS[kind]->title));
    }
    const char *name = words_for(context, which, "", which.name);
    const bool is_frame = strcmp(which.name, frame_section(1).name) == 0; // the map is the first
    return PHRASE(context->ui->phrases, numbered ? "editor.numbered" : "diag.as_is", name,
                  NUMERAL(which.copy + is_frame));
}

// As "cell = 3,1 · effect = hold".
static phrase summary_of(const screen_context *context, section_ref which) {
    field fields[SECTION_MOST_FIELDS];
    const int count = fields_of(&editor_of(context)->edit.doc, which, fields);
    phrase text = {""};
    for (int i = 0; i < count; i++) {
        const ini_entry *entry = field_entry(&editor_of(context)->edit.doc, &fields[i]);
        if (entry && strcmp(entry->key, "kind") != 0) { // the title says that
            text = PHRASE(context->ui->phrases, text.text[0] ? "editor.more_pairs" : "editor.pair",
                          entry->key, entry->value, text.text);
        }
    }
    return text.text[0] ? text : PHRASE(context->ui->phrases, "editor.all_defaults", NULL);
}

request editor_turn_page(pager *pages, const screen_context *context, int step) {
    pager_turn(pages, step);
    ui_card_view_refocus(context->card_view);
    return NO_REQUEST;
}

static void show_sections(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = menu_begin(context, 0, screen_text(context, "editor.keys"));
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind) && kind.most == 0; i++) {
        const section_ref which = {kind.name};
        if (section_kind_suits(&kind, &editor_of(context)->edit.doc)) {
            ui_card_add(card, &(ui_item){UI_ROW, i, kind.name, title_of(context, which, false).text,
                                         summary_of(context, which).text});
        }
    }
    menu_add_back(context, card);
}

static request choose_section(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    section_kind kind;
    section_kind_at(choice.id, &kind);
    return editor_open_section(context, (section_ref){kind.name});
}

typedef struct {
    section_kind kind;
    int copy; // 0 adds one
} mechanic_row;

static int list_present(const document *doc, bool painted, mechanic_row rows[MOST_ROWS], int count) {
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        const int copies =
            kind.most > 0 && kind.painted == painted ? section_count(doc, (section_ref){kind.name}) : 0;
        for (int copy = 1; copy <= copies && count < MOST_ROWS; copy++) {
            rows[count++] = (mechanic_row){kind, copy};
        }
    }
    return count;
}

// Those that the file has, and then those that it can be given. Tiles and actors come last, since they may be
// many and can be reached from the board.
static int list_mechanics(const document *doc, mechanic_row rows[MOST_ROWS]) {
    int count = list_present(doc, false, rows, 0);
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind) && count < MOST_ROWS; i++) {
        if ((!kind.painted || doc->is_pack) && section_kind_suits(&kind, doc) &&
            section_count(doc, (section_ref){kind.name}) < kind.most) {
            rows[count++] = (mechanic_row){kind};
        }
    }
    return list_present(doc, true, rows, count);
}

static void show_mechanics(void *state, const screen_context *context) {
    pager *pages = state;
    pages->size = EDITOR_ROWS_A_PAGE;
    mechanic_row rows[MOST_ROWS];
    pager_set_total(pages, list_mechanics(&editor_of(context)->edit.doc, rows));
    ui_card *card = menu_begin(
        context, EDITOR_CARD_WIDTH,
        screen_text(context, editor_of(context)->edit.doc.is_pack ? "editor.shared" : "editor.mechanics"));
    for (int i = pages->first; i < pager_end(pages); i++) {
        const section_ref which = {rows[i].kind.name, rows[i].copy};
        const phrase title = title_of(context, which, which.copy > 0 && rows[i].kind.most > 1);
        char target[64];
        if (which.copy > 0) {
            snprintf(target, sizeof target, "%s-%d", which.name, which.copy);
            ui_card_add(card, &(ui_item){UI_ROW, i, target, title.text, summary_of(context, which).text,
                                         screen_text(context, "editor.change")});
        } else {
            snprintf(target, sizeof target, "add-%s", which.name);
            ui_card_add(card,
                        &(ui_item){UI_ROW, i, target, title.text, words_for(context, which, "_detail", NULL),
                                   screen_text(context, "editor.add"), UI_GREEN});
        }
    }
    menu_add_pager(context, card, pages);
    menu_add_back(context, card);
}

// A section whose first key has no default needs a place: the cursor's cell, or its row.
static void place_at_cursor(edit_state *edit, section_ref which) {
    field fields[SECTION_MOST_FIELDS];
    const key_desc *first = fields_of(&edit->doc, which, fields) > 0 ? fields[0].key : NULL;
    if (first && !first->preset && (first->type == KEY_CELL || first->type == KEY_INTEGER)) {
        value_set(&edit->doc, &fields[0],
                  first->type == KEY_CELL ? field_spell_cell(edit->cursor).text : NUMERAL(edit->cursor.y));
    }
}

static request choose_mechanic(void *state, const screen_context *context, ui_choice choice) {
    edit_state *edit = &editor_of(context)->edit;
    if (choice.id == MENU_PAGE) {
        return editor_turn_page(state, context, choice.step);
    }
    mechanic_row rows[MOST_ROWS];
    list_mechanics(&edit->doc, rows);
    section_ref which = {rows[choice.id].kind.name, rows[choice.id].copy};
    if (which.copy == 0 && strcmp(which.name, frame_section(1).name) == 0) {
        editor_run_command(context, (editor_command){DO_ADD_FRAME});
        return (request){.back_to = &EDITOR_SCREEN};
    }
    if (which.copy == 0 && rows[choice.id].kind.painted) {
        return editor_list_brushes(context,
                                   brush_first_of(section_is_tile(which.name) ? BRUSH_TILE : BRUSH_ACTOR));
    }
    if (which.copy == 0) {
        which = section_add(&edit->doc, which.name);
        place_at_cursor(edit, which);
        value_set_free_name(&edit->doc, which, "id", which.name);
        edit_commit(edit);
    }
    return editor_open_section(context, which);
}

void editor_draw_swatch(canvas *frame, const char *colour, rect box) {
    uint32_t rgb = 0;
    const bool known = value_colour(colour, &rgb) || value_colour_name(colour, &rgb);
    canvas_shape(frame, &(shape){.box = rect_grow(box, -box.width * 0.1f),
                                 .radius = box.width * 0.18f,
                                 .fill = rgba_fade(rgba_from_hex(rgb), known ? 1 : 0),
                                 .border = box.width / 40,
                                 .border_colour = UI_EDGE});
}

static void paint_swatch(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const editor_page *page = (const editor_page *)self;
    editor_draw_swatch(frame, value_now(page->doc, &page->fields[item_id]).text.text, box);
}

request editor_open_section(const screen_context *context, section_ref which) {
    editor_page page = {{paint_swatch}, &editor_of(context)->edit.doc, which, .pages = {EDITOR_ROWS_A_PAGE}};
    page.pages.total = fields_of(page.doc, which, page.fields);
    page.pages.size -= page.fields[0].key->type == KEY_COLOUR; // their rows are taller
    return request_push(&EDITOR_PAGE_SCREEN, &page);
}

static void show_page(void *state, const screen_context *context) {
    const editor_page *page = state;
    const bool numbered =
        section_count(page->doc, page->shown) > 1 || strcmp(page->shown.name, frame_section(1).name) == 0;
    ui_card *card = menu_begin(context, EDITOR_CARD_WIDTH,
                               title_of(context, page->shown, numbered && page->shown.copy > 0).text);
    for (int i = page->pages.first; i < pager_end(&page->pages); i++) {
        const field *which = &page->fields[i];
        const field_label name = field_name(which);
        const field_value value = value_now(page->doc, which);
        ui_card_add(card,
                    &(ui_item){UI_ROW, i, name.text, name.text, screen_text(context, which->key->description),
                               value.text.text[0] ? value.text.text : "–",
                               value.source == FROM_FILE ? UI_CYAN : rgba_fade(UI_TEXT_QUIET, 0.8f),
                               .picture = which->key->type == KEY_COLOUR ? &page->painter : NULL});
    }
    const diag *error = diag_first_error(&page->doc->problems);
    if (error && !editor_of(context)->docked && page->pages.total < page->pages.size) {
        menu_add_error(card, error->message);
    }
    menu_add_pager(context, card, &page->pages);
    if (page->shown.copy > 0) {
        menu_add(context, card, (ui_item){UI_LINK, CHOICE_REMOVE, "remove", "editor.remove"});
    }
    menu_add_back(context, card);
}

static request choose_on_page(void *state, const screen_context *context, ui_choice choice) {
    editor_page *page = state;
    if (choice.id == MENU_PAGE) {
        return editor_turn_page(&page->pages, context, choice.step);
    }
    if (choice.id == CHOICE_REMOVE) {
        edit_remove_section(&editor_of(context)->edit, page->shown);
        return (request){REQUEST_POP};
    }
    return editor_ask_value(context, &page->fields[choice.id]);
}

// Left and right step a number or a word without opening it.
static request step_value(void *state, const screen_context *context, const input_event *event) {
    const editor_page *page = state;
    const ui_item *focus = ui_card_view_focus(context->card_view);
    if (event->kind != INPUT_PRESS || (event->action != ACTION_LEFT && event->action != ACTION_RIGHT) ||
        !focus || focus->kind != UI_ROW) {
        return (request){REQUEST_PASS_INPUT};
    }
    edit_state *edit = &editor_of(context)->edit;
    const field *which = &page->fields[focus->id];
    const phrase before = value_now(&edit->doc, which).text;
    phrase text = before;
    if (value_step(which->key, &text, event->action == ACTION_LEFT ? -1 : 1) &&
        strcmp(text.text, before.text) != 0) {
        value_set(&edit->doc, which, text.text);
        edit_commit(edit);
    }
    return (request){which->key->least ? REQUEST_NONE : REQUEST_STOP_REPEAT};
}

const screen EDITOR_KEYS_SCREEN = {"editor-keys", 0, show_sections, choose_section,
                                   .poll = editor_poll_check};
const screen EDITOR_MECHANICS_SCREEN = {"editor-mechanics", sizeof(pager), show_mechanics, choose_mechanic,
                                        .poll = editor_poll_check};
const screen EDITOR_PAGE_SCREEN = {"editor-section", sizeof(editor_page), show_page,
                                   choose_on_page,   .input = step_value, .poll = editor_poll_check};
