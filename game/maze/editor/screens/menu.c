// The editor's short cards: its menu, the board's size and the file's problems.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"

#include <stdio.h>
#include <string.h>

enum { PROBLEMS_A_PAGE = 3 };

// The menu's other ids are commands.
typedef enum { CHOICE_LEAVE = DO_COUNT, CHOICE_DOWNLOAD, CHOICE_DRAW, CHOICE_GENERATE } editor_choice;
enum { CHOICE_FULL_BUDGET = DIAG_CAPACITY };

static void show_menu(void *state, const screen_context *context) {
    (void)state;
    static const ui_item ITEMS[] = {
        {UI_BUTTON, DO_TEST, "test", "editor.test", .primary = true},
        {UI_BUTTON, DO_SAVE, "save", "editor.save"},
        {UI_PILL, DO_KEYS, "keys", "editor.keys"},
        {UI_PILL, DO_MECHANICS, "mechanics", "editor.mechanics"},
        {UI_PILL, DO_SIZE, "size", "editor.size"},
        {UI_PILL, DO_UNDO, "undo", "editor.undo"},
        {UI_PILL, DO_REDO, "redo", "editor.redo"},
        {UI_PILL, DO_VERDICT, "verdict", "editor.verdict"},
        {UI_PILL, DO_BRUSHES, "brushes", "editor.brushes"},
        {UI_PILL, DO_NEXT_LAYER, "next-frame", "editor.next_frame"},
        {UI_PILL, DO_ZOOM_AROUND, "zoom", "editor.zoom"},
        {UI_PILL, DO_ALL_FRAMES, "all-frames", "editor.all_frames"},
        {UI_PILL, DO_SWITCH_FILE, "switch-file", "editor.pack_settings"},
        {UI_PILL, CHOICE_DOWNLOAD, "download", "browser.download_short"},
        {UI_LINK, CHOICE_LEAVE, "leave", "editor.leave"},
        {UI_LINK, MENU_BACK, "back", "editor.return"},
    };
    const edit_state *edit = &editor_of(context)->edit;
    ui_card *card = menu_begin(context, 0, edit->doc.scenery.name);
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        ui_item item = ITEMS[i];
        if (edit->doc.is_pack) {
            item.text = item.id == DO_MECHANICS     ? "editor.shared"
                        : item.id == DO_BRUSHES     ? "editor.share"
                        : item.id == DO_SWITCH_FILE ? "editor.back_to_level"
                                                    : item.text;
        }
        item.text = item.id == DO_ALL_FRAMES && edit->all_frames ? "editor.one_frame" : item.text;
        if (item.id < DO_COUNT ? edit_offers(edit, (editor_command_kind)item.id)
                               : item.id != CHOICE_DOWNLOAD || abilities().download) {
            menu_add(context, card, item);
        }
    }
}

static request choose_in_menu(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    if (choice.id == CHOICE_DOWNLOAD) {
        const document *doc = &editor_of(context)->edit.doc;
        notices_download(context->notices, doc->path.text, buffer_span(&doc->bytes));
        return (request){REQUEST_POP};
    }
    return request_after_closing(
        choice.id == CHOICE_LEAVE
            ? editor_leave(context, THEN_LEAVE)
            : editor_run_command(context, (editor_command){(editor_command_kind)choice.id}));
}

// Small boards, which are the usual ones, get most of the slider.
static void add_side(const screen_context *context, ui_card *card, ui_item item, int length) {
    const numeral value = numeral_of(length);
    item.value = value.text;
    item.share = sqrtf((float)(length - GRID_MIN_SIDE) / (GRID_MAX_SIDE - GRID_MIN_SIDE));
    menu_add(context, card, item);
}

static void show_size(void *state, const screen_context *context) {
    (void)state;
    const edit_state *edit = &editor_of(context)->edit;
    const bool drawn = layers_section(&edit->doc, 0) != NULL;
    ui_card *card = menu_begin(context, 0, screen_text(context, "editor.size"));
    ui_card_say(card, UI_PARAGRAPH,
                screen_text(context, drawn ? "editor.size_drawn" : "editor.size_undrawn"));
    add_side(context, card, (ui_item){UI_SLIDER, MAZE_KEY_WIDTH, "width", "editor.width"}, edit->map.width);
    add_side(context, card, (ui_item){UI_SLIDER, MAZE_KEY_HEIGHT, "height", "editor.height"},
             edit->map.height);
    if (layers_count(&edit->doc) == 1 || !drawn) {
        menu_add(context, card,
                 drawn ? (ui_item){UI_LINK, CHOICE_GENERATE, "generate", "editor.generate"}
                       : (ui_item){UI_BUTTON, CHOICE_DRAW, "draw", "editor.draw"});
    }
    menu_add_back(context, card);
}

// Each size is made from the board as the card found it, so that shrinking and growing again loses nothing.
static void resize(edit_state *edit, int steps_before, ui_choice choice) {

    const bool across = choice.id == MAZE_KEY_WIDTH;
    int sides[] = {edit->map.width, edit->map.height};
    const int slid =
        GRID_MIN_SIDE + (int)lroundf(choice.share * choice.share * (GRID_MAX_SIDE - GRID_MIN_SIDE));
    sides[!across] =
        choice.kind == UI_SLID ? slid : clamp_int(sides[!across] + choice.step, GRID_MIN_SIDE, GRID_MAX_SIDE);
    while (edit->doc.past.done > steps_before && document_undo(&edit->doc)) {
    }
    edit_sync(edit);
    const int old[] = {edit->map.width, edit->map.height};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const field side = field_of(i == 0 ? MAZE_KEY_WIDTH : MAZE_KEY_HEIGHT);
        if (sides[i] != old[i]) {
            value_set(&edit->doc, &side, NUMERAL(sides[i]));
        }
    }
    edit_commit(edit);
}

// The state is how many steps the history had then.
static request enter_size(void *state, const screen_context *context) {
    *(int *)state = editor_of(context)->edit.doc.past.done;
    return NO_REQUEST;
}

static request choose_size(void *state, const screen_context *context, ui_choice choice) {
    edit_state *edit = &editor_of(context)->edit;
    if (choice.kind != UI_PICKED) {
        resize(edit, *(const int *)state, choice);
        return NO_REQUEST;
    }
    if (choice.id == CHOICE_DRAW) {
        layers_draw_map(&edit->doc);
    } else {
        section_remove(&edit->doc, (section_ref){"map"});
    }
    edit_commit(edit);
    return enter_size(state, context);
}

static void add_problem(const screen_context *context, ui_card *card, int index) {
    const document *doc = &editor_of(context)->edit.doc;
    const diag *item = &doc->problems.items[index];
    const bool mendable = item->place.line > 0 && strcmp(item->place.file, doc->path.text) == 0;
    ui_card_add(
        card, &(ui_item){UI_PARAGRAPH, .text = problems_line(&doc->problems, item).text,
                         .colour = item->severity == DIAG_ERROR ? rgba_mix(UI_RED, WHITE, 0.35f) : UI_GOLD});
    if (mendable) {
        char target[32];
        snprintf(target, sizeof target, "problem-%d", index + 1);
        ui_card_add(
            card,
            &(ui_item){UI_LINK, index, target,
                       PHRASE(context->ui->phrases, "editor.mend_line", NUMERAL(item->place.line)).text});
    }
}

static void show_problems(void *state, const screen_context *context) {
    const edit_state *edit = &editor_of(context)->edit;
    pager *pages = state;
    pages->size = PROBLEMS_A_PAGE;
    const live_check_text words = live_check_describe(&edit->check, &edit->doc);
    ui_card *card = menu_begin(context, EDITOR_CARD_WIDTH, words.headline.text);
    card->desc.accent = edit->doc.valid ? UI_CYAN : UI_RED;
    if (edit->doc.valid) {
        ui_card_say(card, UI_PARAGRAPH, words.detail.text);
    }
    if (edit->check.verdict == LIVE_CHECK_UNDECIDED && !edit->check.full_budget) {
        menu_add(context, card,
                 (ui_item){UI_BUTTON, CHOICE_FULL_BUDGET, "insist", "editor.insist", .primary = true});
    }
    pager_set_total(pages, edit->doc.problems.count);
    for (int i = pages->first; i < pager_end(pages); i++) {
        add_problem(context, card, i);
    }
    menu_add_pager(context, card, pages);
    menu_add(context, card, (ui_item){UI_LINK, MENU_BACK, "back", "prompt.back", .new_line = true});
}

static request choose_problem(void *state, const screen_context *context, ui_choice choice) {
    edit_state *edit = &editor_of(context)->edit;
    if (choice.id == MENU_PAGE) {
        return editor_turn_page(state, context, choice.step);
    }
    if (choice.id == CHOICE_FULL_BUDGET) {
        live_check_use_full_budget(&edit->check);
        return (request){REQUEST_POP};
    }
    return editor_ask_line(context, edit->doc.problems.items[choice.id].place.line);
}

const screen EDITOR_MENU_SCREEN = {"editor-menu", 0, show_menu, choose_in_menu};
const screen EDITOR_SIZE_SCREEN = {"editor-size", sizeof(int), show_size,
                                   choose_size,   enter_size,  .poll = editor_poll_check};
const screen EDITOR_PROBLEMS_SCREEN = {"editor-problems", sizeof(pager), show_problems, choose_problem,
                                       .poll = editor_poll_check};
