// What the editor's screens share.
#pragma once

#include "engine/ui/cards/keypad.h"
#include "engine/ui/hsv.h"
#include "game/maze/editor/buttons.h"
#include "game/maze/editor/values.h"
#include "game/maze/level/maze_pack.h"
#include "game/shell/shell.h"
#include "game/storage/drafts.h"

enum { EDITOR_CARD_WIDTH = 580, EDITOR_ROWS_A_PAGE = 6 };

typedef enum { HELD_NOT, HELD_BY_CONFIRM, HELD_BY_CANCEL, HELD_BY_POINTER, HELD_TO_PAN } editor_hold;
typedef enum { THEN_STAY, THEN_LEAVE, THEN_QUIT } editor_sequel;

typedef struct {
    ui_painter painter;
    bool open;
    os_path folder; // of the pack whose levels are listed; empty for the top
    bool from_top, copying;
    arena memory;
    buffer entries;
    maze_pack previews;
    pager pages;
} editor_shelf;

typedef struct {
    ui_painter painter;
    const document *doc;
    section_ref shown;
    field fields[SECTION_MOST_FIELDS];
    pager pages;
} editor_page;

// A key's value, or a line of the file, being typed.
typedef struct {
    ui_painter painter;
    field which;
    int line; // 0 for a key
    ui_keypad keys;
    hsv colour;
    phrase refusal;
} editor_entry;

struct level_editor {
    editor_shelf shelf;
    bool editing; // the rest is in use
    edit_state edit;
    editor_buttons buttons;
    watcher watch;
    bool docked; // a card stands beside the board
    bool discards;
    draft own_draft;      // as it was last written; empty while nothing is unsaved
    draft offered_draft;  // that an earlier editor left
    editor_sequel sequel; // of the question that is being asked

    editor_hold hold;
    point pointer; // where it last was
    int streak;    // steps of the cursor in one hold of a direction
    input_action streak_way;
    double streak_time;

    int steps_before; // of the history, as the size's card opened
    pager list;       // of the problems, or of the mechanics
    editor_page page;
    editor_entry entry;
    game_session *trial; // being test-played
};

extern const screen EDITOR_SCREEN, EDITOR_PICK_SCREEN, EDITOR_TEST_SCREEN, EDITOR_FILES_SCREEN;
extern const screen EDITOR_MENU_SCREEN, EDITOR_SIZE_SCREEN, EDITOR_PROBLEMS_SCREEN;
extern const screen EDITOR_UNSAVED_SCREEN, EDITOR_STALE_SCREEN;
extern const screen EDITOR_KEYS_SCREEN, EDITOR_MECHANICS_SCREEN, EDITOR_PAGE_SCREEN, EDITOR_ENTRY_SCREEN;

static inline edit_state *editor_edit_state(const shell *host) {
    return &host->menus.editor->edit;
}

// With `copy_to`, the level is a new one there that begins as the one at `path`.
bool editor_begin(shell *host, const char *path, const char *copy_to);
void editor_release(shell *host); // frees it once its last screen has gone

void editor_obey(shell *host, editor_command command);
void editor_return_to_board(shell *host);
void editor_judge(shell *host, double now); // the `poll` of a screen that shows the verdict
bool editor_is_unsaved(shell *host);
bool editor_may_quit(shell *host);

// The first two ask when work could be lost.
void editor_leave(shell *host, editor_sequel sequel);
void editor_save(shell *host, editor_sequel sequel);
void editor_overwrite(shell *host, editor_sequel sequel);

void editor_keep_draft(shell *host);                      // writes or removes it, as the level now needs
void editor_offer_draft(shell *host, const char *chosen); // a draft's own file, or NULL for the newest

bool editor_take_input(shell *host, const input_event *event);
editor_command editor_shortcut(const input_event *event);
void editor_end_released_stroke(shell *host);
void editor_label_shortcuts(shell *host);

void editor_test(shell *host);
void editor_open_part(shell *host, section_ref which);
void editor_ask_value(shell *host, const field *which);
void editor_ask_line(shell *host, int line);
void editor_take_pick(shell *host); // the cursor's cell answers the entry

void editor_draw_swatch(canvas *frame, const char *colour, rect box);
