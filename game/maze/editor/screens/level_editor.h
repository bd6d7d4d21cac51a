// What the editor's screens share.
//
// The BOARD is the editor's main screen, and its state, a `level_editor`, holds the level. The editor's other
// screens are cards over the board, and change that level. The list of files lies under it.
#pragma once

#include "engine/assets/watch.h"
#include "game/maze/editor/drawing/buttons.h"
#include "game/maze/editor/values.h"
#include "game/screens/menu.h"
#include "game/storage/drafts.h"

enum { EDITOR_CARD_WIDTH = 580, EDITOR_ROWS_A_PAGE = 6 };

// What is being held down on the board.
typedef enum { HELD_NOT, HELD_BY_CONFIRM, HELD_BY_CANCEL, HELD_BY_POINTER, HELD_TO_PAN } editor_hold;

// What the player was on the way to when a save or a question came between.
typedef enum { THEN_STAY, THEN_LEAVE, THEN_SWITCH, THEN_QUIT } editor_next_step;

typedef struct {
    edit_state edit;
    editor_buttons buttons;
    watcher watch;
    bool docked;   // a card stands beside the board
    bool discards; // the player has chosen to lose the changes
    editor_next_step after_unlocking;

    bool switching; // from a level to its pack.ini, or from there back
    int asked_tile; // the pack's tile that a dialog is about

    draft own_draft;      // as it was last written; empty while nothing is unsaved
    draft offered_draft;  // that an earlier editor left
    os_path chosen_draft; // the file of the one to offer first; empty for the newest

    editor_hold hold;
    point pointer; // where it last was
    int streak;    // steps of the cursor in one hold of a direction
    input_action streak_way;
    double streak_time;
} level_editor;

extern const screen EDITOR_SCREEN, EDITOR_PICK_SCREEN, EDITOR_TEST_SCREEN;
extern const screen EDITOR_MENU_SCREEN, EDITOR_SIZE_SCREEN, EDITOR_PROBLEMS_SCREEN;
extern const screen EDITOR_KEYS_SCREEN, EDITOR_MECHANICS_SCREEN, EDITOR_PAGE_SCREEN, EDITOR_ENTRY_SCREEN;

// The state of the board, for it and the screens over it.
static inline level_editor *editor_of(const screen_context *context) {
    return screen_stack_state(context->screens, &EDITOR_SCREEN);
}

// board.c

typedef struct {
    const char *path;
    const char *copy_to;    // if not NULL, the level is a new one there that begins as the one at `path`
    const char *draft_file; // the draft to offer; NULL for the level's newest
} editor_source;

request editor_open_level(const screen_context *context, editor_source source);
request editor_run_command(const screen_context *context, editor_command command);

// The `poll` of a screen that shows the verdict: it gives the solver its next slice of time.
request editor_poll_check(void *state, const screen_context *context, double now);

// saving.c. The first two ask when work could be lost.
request editor_leave(const screen_context *context, editor_next_step next);
request editor_save(const screen_context *context, editor_next_step next);
bool editor_is_unsaved(const void *state);

// drafts.c
void editor_save_draft(void *state, const screen_context *context); // or removes it, if nothing is unsaved
request editor_offer_draft(const screen_context *context,
                           const char *chosen); // a draft's file, or NULL for the newest

// input.c
request editor_take_input(void *state, const screen_context *context, const input_event *event);
editor_command editor_shortcut(const input_event *event);
void editor_end_released_stroke(const screen_context *context);
void editor_label_shortcuts(const screen_context *context);

// objects.c
request editor_answer_question(const screen_context *context); // that the edit state has, if any
request editor_list_brushes(const screen_context *context, int focus);
request editor_open_tile(const screen_context *context, int tile);
request editor_share(const screen_context *context, int brush); // adds its section to pack.ini

// test_play.c
request editor_test(const screen_context *context);

// sections.c
request editor_open_section(const screen_context *context, section_ref which);
request editor_turn_page(pager *pages, const screen_context *context, int step);
void editor_draw_swatch(canvas *frame, const char *colour, rect box);

// entry.c
request editor_ask_value(const screen_context *context, const field *which);
request editor_ask_line(const screen_context *context, int line);
field_label
editor_picked_field(const screen_context *context);      // for which a cell is being picked; else empty
request editor_take_pick(const screen_context *context); // the cursor's cell becomes its value
