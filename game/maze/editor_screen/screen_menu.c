// The editor's short cards: its menu, the board's size, the file's problems, and the two questions.
#include "game/maze/editor_screen/editor_parts.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"

#include <stdio.h>
#include <string.h>

enum { PROBLEMS_A_PAGE = 3 };

// The menu's other ids are commands.
typedef enum {
    CHOICE_LEAVE = DO_COUNT,
    CHOICE_SAVE,
    CHOICE_DOWNLOAD,
    CHOICE_DISCARD,
    CHOICE_DRAW,
    CHOICE_GENERATE
} editor_choice;
enum { CHOICE_INSIST = DIAG_CAPACITY };

static void show_menu(shell *host) {
    static const ui_item ITEMS[] = {
        {UI_BUTTON, DO_TEST, "test", "editor.test", .primary = true},
        {UI_BUTTON, DO_SAVE, "save", "editor.save"},
        {UI_PILL, DO_KEYS, "keys", "editor.keys"},
        {UI_PILL, DO_MECHANICS, "mechanics", "editor.mechanics"},
        {UI_PILL, DO_SIZE, "size", "editor.size"},
        {UI_PILL, DO_UNDO, "undo", "editor.undo"},
        {UI_PILL, DO_REDO, "redo", "editor.redo"},
        {UI_PILL, DO_VERDICT, "verdict", "editor.verdict"},
        {UI_PILL, DO_NEXT_BRUSH, "next-brush", "editor.next_brush"},
        {UI_PILL, DO_NEXT_LAYER, "next-frame", "editor.next_frame"},
        {UI_PILL, DO_ZOOM_AROUND, "zoom", "editor.zoom"},
        {UI_PILL, CHOICE_DOWNLOAD, "download", "browser.download_short"},
        {UI_LINK, CHOICE_LEAVE, "leave", "editor.leave"},
        {UI_LINK, MENU_BACK, "back", "editor.return"},
    };
    ui_card *card = menu_begin(host, &EDITOR_MENU_SCREEN, 0, editor_edit_state(host)->doc.scenery.name);
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        if (ITEMS[i].id != CHOICE_DOWNLOAD || abilities().download) {
            menu_add(host, card, ITEMS[i]);
        }
    }
}

static void choose_in_menu(shell *host, ui_choice choice) {
    shell_pop(host);
    if (choice.id == CHOICE_LEAVE) {
        editor_leave(host, THEN_LEAVE);
    } else if (choice.id == CHOICE_DOWNLOAD) {
        const document *doc = &editor_edit_state(host)->doc;
        menu_download(host, doc->path.text, buffer_span(&doc->bytes));
    } else {
        editor_obey(host, (editor_command){(editor_command_kind)choice.id});
    }
}

// Small boards, which are the usual ones, get most of the slider.
static void add_side(const shell *host, ui_card *card, ui_item item, int length) {
    const numeral value = numeral_of(length);
    item.value = value.text;
    item.share = sqrtf((float)(length - GRID_MIN_SIDE) / (GRID_MAX_SIDE - GRID_MIN_SIDE));
    menu_add(host, card, item);
}

static void show_size(shell *host) {
    const edit_state *edit = editor_edit_state(host);
    const bool drawn = layers_section(&edit->doc, 0) != NULL;
    ui_card *card = menu_begin(host, &EDITOR_SIZE_SCREEN, 0, shell_words(host, "editor.size"));
    ui_card_say(card, UI_PARAGRAPH, shell_words(host, drawn ? "editor.size_drawn" : "editor.size_undrawn"));
    add_side(host, card, (ui_item){UI_SLIDER, MAZE_KEY_WIDTH, "width", "editor.width"}, edit->map.width);
    add_side(host, card, (ui_item){UI_SLIDER, MAZE_KEY_HEIGHT, "height", "editor.height"}, edit->map.height);
    if (layers_count(&edit->doc) == 1 || !drawn) {
        menu_add(host, card,
                 drawn ? (ui_item){UI_LINK, CHOICE_GENERATE, "generate", "editor.generate"}
                       : (ui_item){UI_BUTTON, CHOICE_DRAW, "draw", "editor.draw"});
    }
    menu_add_back(host, card);
}

// Each size is made from the board as the card found it, so that shrinking and growing again loses nothing.
static void resize(level_editor *editor, ui_choice choice) {
    edit_state *edit = &editor->edit;
    const bool across = choice.id == MAZE_KEY_WIDTH;
    int sides[] = {edit->map.width, edit->map.height};
    const int slid =
        GRID_MIN_SIDE + (int)lroundf(choice.share * choice.share * (GRID_MAX_SIDE - GRID_MIN_SIDE));
    sides[!across] =
        choice.kind == UI_SLID ? slid : clamp_int(sides[!across] + choice.step, GRID_MIN_SIDE, GRID_MAX_SIDE);
    while (edit->doc.past.done > editor->steps_before && document_undo(&edit->doc)) {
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

static void enter_size(shell *host) {
    host->menus.editor->steps_before = editor_edit_state(host)->doc.past.done;
}

static void choose_size(shell *host, ui_choice choice) {
    edit_state *edit = editor_edit_state(host);
    if (choice.kind != UI_PICKED) {
        resize(host->menus.editor, choice);
        return;
    }
    if (choice.id == CHOICE_DRAW) {
        layers_draw_map(&edit->doc);
    } else {
        section_remove(&edit->doc, (section_ref){"map"});
    }
    edit_commit(edit);
    enter_size(host);
}

static void enter_problems(shell *host) {
    host->menus.editor->list = (pager){PROBLEMS_A_PAGE};
}

static void add_problem(const shell *host, ui_card *card, int index) {
    const document *doc = &editor_edit_state(host)->doc;
    const diag *item = &doc->problems.items[index];
    const bool mendable = item->place.line > 0 && strcmp(item->place.file, doc->path.text) == 0;
    ui_card_add(
        card, &(ui_item){UI_PARAGRAPH, .text = problems_line(&doc->problems, item).text,
                         .colour = item->severity == DIAG_ERROR ? rgba_mix(UI_RED, WHITE, 0.35f) : UI_GOLD});
    if (mendable) {
        char target[32];
        snprintf(target, sizeof target, "problem-%d", index + 1);
        ui_card_add(card,
                    &(ui_item){UI_LINK, index, target,
                               PHRASE(host->ui.phrases, "editor.mend_line", NUMERAL(item->place.line)).text});
    }
}

static void show_problems(shell *host) {
    const edit_state *edit = editor_edit_state(host);
    pager *pages = &host->menus.editor->list;
    const live_check_text words = live_check_describe(&edit->check, &edit->doc);
    ui_card *card = menu_begin(host, &EDITOR_PROBLEMS_SCREEN, EDITOR_CARD_WIDTH, words.headline.text);
    card->desc.accent = edit->doc.valid ? UI_CYAN : UI_RED;
    if (edit->doc.valid) {
        ui_card_say(card, UI_PARAGRAPH, words.detail.text);
    }
    if (edit->check.verdict == LIVE_CHECK_UNDECIDED && !edit->check.full_budget) {
        menu_add(host, card, (ui_item){UI_BUTTON, CHOICE_INSIST, "insist", "editor.insist", .primary = true});
    }
    pager_set_total(pages, edit->doc.problems.count);
    for (int i = pages->first; i < pager_end(pages); i++) {
        add_problem(host, card, i);
    }
    menu_add_pager(host, card, pages);
    menu_add(host, card, (ui_item){UI_LINK, MENU_BACK, "back", "prompt.back", .new_line = true});
}

static void choose_problem(shell *host, ui_choice choice) {
    edit_state *edit = editor_edit_state(host);
    if (choice.id == MENU_PAGE) {
        pager_turn(&host->menus.editor->list, choice.step);
        ui_deck_refocus(&host->deck);
    } else if (choice.id == CHOICE_INSIST) {
        live_check_use_full_budget(&edit->check);
        shell_pop(host);
    } else {
        editor_ask_line(host, edit->doc.problems.items[choice.id].place.line);
    }
}

static ui_card *begin_question(shell *host, const screen *question, const char *title, const char *text) {
    ui_card *card = menu_begin(host, question, 0, shell_words(host, title));
    card->desc.accent = UI_GOLD;
    ui_card_say(card, UI_PARAGRAPH,
                PHRASE(host->ui.phrases, text, path_name(editor_edit_state(host)->doc.path.text).text).text);
    return card;
}

static void show_unsaved(shell *host) {
    ui_card *card =
        begin_question(host, &EDITOR_UNSAVED_SCREEN, "editor.unsaved_title", "editor.unsaved_text");
    menu_add(host, card, (ui_item){UI_BUTTON, CHOICE_SAVE, "save", "editor.save", .primary = true});
    menu_add(host, card, (ui_item){UI_BUTTON, CHOICE_DISCARD, "discard", "editor.discard"});
    menu_add(host, card, (ui_item){UI_LINK, MENU_BACK, "back", "editor.return"});
}

static void choose_unsaved(shell *host, ui_choice choice) {
    level_editor *editor = host->menus.editor;
    editor->discards = choice.id == CHOICE_DISCARD;
    (editor->discards ? editor_leave : editor_save)(host, editor->sequel);
}

static void show_stale(shell *host) {
    ui_card *card = begin_question(host, &EDITOR_STALE_SCREEN, "editor.stale_title", "editor.stale_text");
    card->desc.first_focus = MENU_BACK;
    menu_add(host, card, (ui_item){UI_BUTTON, CHOICE_SAVE, "overwrite", "editor.overwrite"});
    menu_add(host, card, (ui_item){UI_BUTTON, CHOICE_DISCARD, "reload", "editor.reload"});
    menu_add(host, card, (ui_item){UI_LINK, MENU_BACK, "back", "editor.return"});
}

static void choose_stale(shell *host, ui_choice choice) {
    edit_state *edit = editor_edit_state(host);
    if (choice.id == CHOICE_SAVE) {
        editor_overwrite(host, host->menus.editor->sequel);
        return;
    }
    document_reload(&edit->doc, edit->problems);
    edit_sync(edit);
    shell_pop(host);
}

const screen EDITOR_MENU_SCREEN = {"editor-menu", show_menu, choose_in_menu};
const screen EDITOR_SIZE_SCREEN = {"editor-size", show_size, choose_size, enter_size, .poll = editor_judge};
const screen EDITOR_PROBLEMS_SCREEN = {"editor-problems", show_problems, choose_problem, enter_problems,
                                       .poll = editor_judge};
const screen EDITOR_UNSAVED_SCREEN = {"editor-unsaved", show_unsaved, choose_unsaved};
const screen EDITOR_STALE_SCREEN = {"editor-stale", show_stale, choose_stale};
