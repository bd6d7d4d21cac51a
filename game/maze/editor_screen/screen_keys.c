// The editor's lists of sections, and the page of one section's keys. All of it comes from the key tables.
#include "game/maze/editor_screen/editor_parts.h"

#include "engine/ui/style.h"

#include <stdio.h>
#include <string.h>

// A row's id is its place in the list.
enum { MOST_ROWS = 256, CHOICE_REMOVE = MOST_ROWS };

// A section needs no words of the editor's: without them it goes by its name.
static const char *words_for(const shell *host, section_ref which, const char *ending,
                             const char *otherwise) {
    char key[64];
    snprintf(key, sizeof key, "editor_section.%s%s", which.name, ending);
    return shell_words(host, key) == key ? otherwise : shell_words(host, key);
}

static phrase title_of(const shell *host, section_ref which, bool numbered) {
    const char *name = words_for(host, which, "", which.name);
    const bool is_frame = strcmp(which.name, frame_section(1).name) == 0; // the map is the first
    return PHRASE(host->ui.phrases, numbered ? "editor.numbered" : "diag.as_is", name,
                  NUMERAL(which.copy + is_frame));
}

// As "cell = 3,1 · effect = hold".
static phrase summary_of(const shell *host, section_ref which) {
    field fields[SECTION_MOST_FIELDS];
    const int count = fields_of(&editor_edit_state(host)->doc, which, fields);
    phrase text = {""};
    for (int i = 0; i < count; i++) {
        const ini_entry *entry = field_entry(&editor_edit_state(host)->doc, &fields[i]);
        if (entry) {
            text = PHRASE(host->ui.phrases, text.text[0] ? "editor.more_pairs" : "editor.pair", entry->key,
                          entry->value, text.text);
        }
    }
    return text.text[0] ? text : PHRASE(host->ui.phrases, "editor.all_defaults", NULL);
}

static void show_sections(shell *host) {
    ui_card *card = menu_begin(host, &EDITOR_KEYS_SCREEN, 0, shell_words(host, "editor.keys"));
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind) && kind.most == 0; i++) {
        const section_ref which = {kind.name};
        ui_card_add(card, &(ui_item){UI_ROW, i, kind.name, title_of(host, which, false).text,
                                     summary_of(host, which).text});
    }
    menu_add_back(host, card);
}

static void choose_section(shell *host, ui_choice choice) {
    section_kind kind;
    section_kind_at(choice.id, &kind);
    editor_open_part(host, (section_ref){kind.name});
}

typedef struct {
    section_kind kind;
    int copy; // 0 adds one
} mechanic_row;

// Those that the level has, and then those that it can be given.
static int list_mechanics(const document *doc, mechanic_row rows[MOST_ROWS]) {
    int count = 0;
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        for (int copy = 1;
             kind.most > 0 && copy <= section_count(doc, (section_ref){kind.name}) && count < MOST_ROWS;
             copy++) {
            rows[count++] = (mechanic_row){kind, copy};
        }
    }
    for (int i = 0; section_kind_at(i, &kind) && count < MOST_ROWS; i++) {
        if (!kind.painted && section_count(doc, (section_ref){kind.name}) < kind.most) {
            rows[count++] = (mechanic_row){kind};
        }
    }
    return count;
}

static void enter_mechanics(shell *host) {
    host->menus.editor->list = (pager){EDITOR_ROWS_A_PAGE};
}

static void show_mechanics(shell *host) {
    pager *pages = &host->menus.editor->list;
    mechanic_row rows[MOST_ROWS];
    pager_set_total(pages, list_mechanics(&editor_edit_state(host)->doc, rows));
    ui_card *card =
        menu_begin(host, &EDITOR_MECHANICS_SCREEN, EDITOR_CARD_WIDTH, shell_words(host, "editor.mechanics"));
    for (int i = pages->first; i < pager_end(pages); i++) {
        const section_ref which = {rows[i].kind.name, rows[i].copy};
        const phrase title = title_of(host, which, which.copy > 0 && rows[i].kind.most > 1);
        char target[64];
        if (which.copy > 0) {
            snprintf(target, sizeof target, "%s-%d", which.name, which.copy);
            ui_card_add(card, &(ui_item){UI_ROW, i, target, title.text, summary_of(host, which).text,
                                         shell_words(host, "editor.change")});
        } else {
            snprintf(target, sizeof target, "add-%s", which.name);
            ui_card_add(card,
                        &(ui_item){UI_ROW, i, target, title.text, words_for(host, which, "_detail", NULL),
                                   shell_words(host, "editor.add"), UI_GREEN});
        }
    }
    menu_add_pager(host, card, pages);
    menu_add_back(host, card);
}

static void turn_page(shell *host, pager *pages, int step) {
    pager_turn(pages, step);
    ui_deck_refocus(&host->deck);
}

// A section whose first key has no default needs a place: the cursor's cell, or its row.
static void place_at_cursor(edit_state *edit, section_ref which) {
    editor_page page;
    const key_desc *first = fields_of(&edit->doc, which, page.fields) > 0 ? page.fields[0].key : NULL;
    if (first && !first->preset && (first->type == KEY_CELL || first->type == KEY_INTEGER)) {
        char text[32];
        snprintf(text, sizeof text, "%d,%d", edit->cursor.x, edit->cursor.y);
        value_set(&edit->doc, &page.fields[0], first->type == KEY_CELL ? text : strchr(text, ',') + 1);
    }
}

static void choose_mechanic(shell *host, ui_choice choice) {
    edit_state *edit = editor_edit_state(host);
    if (choice.id == MENU_PAGE) {
        turn_page(host, &host->menus.editor->list, choice.step);
        return;
    }
    mechanic_row rows[MOST_ROWS];
    list_mechanics(&edit->doc, rows);
    section_ref which = {rows[choice.id].kind.name, rows[choice.id].copy};
    if (which.copy == 0 && strcmp(which.name, frame_section(1).name) == 0) {
        editor_return_to_board(host);
        editor_obey(host, (editor_command){DO_ADD_FRAME});
        return;
    }
    if (which.copy == 0) {
        which = section_add(&edit->doc, which.name);
        place_at_cursor(edit, which);
        edit_commit(edit);
    }
    editor_open_part(host, which);
}

void editor_draw_swatch(canvas *frame, const char *colour, rect box) {
    uint32_t rgb = 0;
    const bool known = value_colour(colour, &rgb);
    canvas_shape(frame, &(shape){.box = rect_grow(box, -box.width * 0.1f),
                                 .radius = box.width * 0.18f,
                                 .fill = rgba_fade(rgba_from_hex(rgb), known ? 1 : 0),
                                 .border = box.width / 40,
                                 .border_colour = UI_EDGE});
}

static void paint_swatch(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const editor_page *page = (const editor_page *)self;
    if (item_id < page->pages.total) { // the card that is leaving may be of another page
        editor_draw_swatch(frame, value_now(page->doc, &page->fields[item_id]).text.text, box);
    }
}

void editor_open_part(shell *host, section_ref which) {
    editor_page *page = &host->menus.editor->page;
    *page =
        (editor_page){{paint_swatch}, &editor_edit_state(host)->doc, which, .pages = {EDITOR_ROWS_A_PAGE}};
    page->pages.total = fields_of(page->doc, which, page->fields);
    page->pages.size -= page->fields[0].key->type == KEY_COLOUR; // their rows are taller
    shell_push(host, &EDITOR_PAGE_SCREEN);
}

static void show_page(shell *host) {
    const editor_page *page = &host->menus.editor->page;
    const bool numbered =
        section_count(page->doc, page->shown) > 1 || strcmp(page->shown.name, frame_section(1).name) == 0;
    ui_card *card = menu_begin(host, &EDITOR_PAGE_SCREEN, EDITOR_CARD_WIDTH,
                               title_of(host, page->shown, numbered && page->shown.copy > 0).text);
    for (int i = page->pages.first; i < pager_end(&page->pages); i++) {
        const field *which = &page->fields[i];
        const field_label name = field_name(which);
        const field_value value = value_now(page->doc, which);
        ui_card_add(card,
                    &(ui_item){UI_ROW, i, name.text, name.text, shell_words(host, which->key->description),
                               value.text.text[0] ? value.text.text : "–",
                               value.source == FROM_FILE ? UI_CYAN : rgba_fade(UI_TEXT_QUIET, 0.8f),
                               .picture = which->key->type == KEY_COLOUR ? &page->painter : NULL});
    }
    const diag *error = diag_first_error(&page->doc->problems);
    if (error && !host->menus.editor->docked && page->pages.total < page->pages.size) {
        ui_card_add(
            card, &(ui_item){UI_PARAGRAPH, .text = error->message, .colour = rgba_mix(UI_RED, WHITE, 0.35f)});
    }
    menu_add_pager(host, card, &page->pages);
    if (page->shown.copy > 0) {
        menu_add(host, card, (ui_item){UI_LINK, CHOICE_REMOVE, "remove", "editor.remove"});
    }
    menu_add_back(host, card);
}

static void choose_on_page(shell *host, ui_choice choice) {
    editor_page *page = &host->menus.editor->page;
    if (choice.id == MENU_PAGE) {
        turn_page(host, &page->pages, choice.step);
    } else if (choice.id == CHOICE_REMOVE) {
        section_remove(&editor_edit_state(host)->doc, page->shown);
        edit_commit(editor_edit_state(host));
        shell_pop(host);
    } else {
        editor_ask_value(host, &page->fields[choice.id]);
    }
}

// Left and right step a number or a word without opening it.
static bool step_value(shell *host, const input_event *event) {
    const ui_item *focus = ui_deck_focus(&host->deck);
    if (event->kind != INPUT_PRESS || (event->action != ACTION_LEFT && event->action != ACTION_RIGHT) ||
        !focus || focus->kind != UI_ROW) {
        return false;
    }
    edit_state *edit = editor_edit_state(host);
    const field *which = &host->menus.editor->page.fields[focus->id];
    const phrase before = value_now(&edit->doc, which).text;
    phrase text = before;
    if (value_step(which->key, &text, event->action == ACTION_LEFT ? -1 : 1) &&
        strcmp(text.text, before.text) != 0) {
        value_set(&edit->doc, which, text.text);
        edit_commit(edit);
    }
    host->hands.repeating = which->key->least ? host->hands.repeating : ACTION_COUNT;
    return true;
}

const screen EDITOR_KEYS_SCREEN = {"editor-keys", show_sections, choose_section, .poll = editor_judge};
const screen EDITOR_MECHANICS_SCREEN = {"editor-mechanics", show_mechanics, choose_mechanic, enter_mechanics,
                                        .poll = editor_judge};
const screen EDITOR_PAGE_SCREEN = {"editor-section", show_page, choose_on_page, .intercept = step_value,
                                   .poll = editor_judge};
