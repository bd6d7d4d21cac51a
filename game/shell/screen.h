// A screen is a menu, or anything else that comes between the player and the game. Screens lie in a stack
// over the game, which stands still beneath them. Only the one on top gets input.
//
// - Its STATE is its own struct, which the shell keeps while the screen is open and passes to each function.
// - Its CONTEXT is what all screens may use. A screen never sees the shell.
// - Its CARD is the panel of text and buttons that it describes afresh in `show` (engine/ui/cards/card.h).
// - To change anything else it returns a REQUEST (game/shell/request.h).
//
//     typedef struct { int level; } confirm_level;
//
//     static void show(void *state, const screen_context *context) { ...add items to a card... }
//
//     static request choose(void *state, const screen_context *context, ui_choice choice) {
//         const confirm_level *asked = state;
//         return (request){REQUEST_PLAY_LEVEL, .number = asked->level};
//     }
//
//     static const screen CONFIRM_SCREEN = {"confirm", sizeof(confirm_level), show, choose};
//
//     request confirm_level_open(int level) {
//         return request_push(&CONFIRM_SCREEN, &(confirm_level){level});
//     }
#pragma once

#include "engine/platform/window.h"
#include "game/online/online.h"
#include "game/shell/audience/audience.h"
#include "game/shell/current_run.h"
#include "game/shell/notices.h"
#include "game/shell/request.h"
#include "game/shell/screen_stack.h"

// Item ids that mean the same on every screen's card.
enum {
    MENU_BACK = GAME_CARD_IDS, // the shell answers it as it does Esc
    MENU_PAGE,                 // turns a list's page, and repeats while its direction is held
    MENU_FIRST_FREE_ID,        // for items that are added to a game's own card
};

// What the shell knows of the player's devices.
typedef struct {
    input_label labels[BINDING_DEVICES][ACTION_COUNT][BINDING_SLOTS]; // the names of the bound controls
    pad_setup pad_setup;                                              // of an unknown pad
    float idle_seconds;                                               // since the last input
} device_status;

typedef struct screen_context screen_context;

// Work that goes on after the screen that started it has closed. There is none while `state` is NULL.
typedef struct {
    void *state;
    bool (*poll)(void *state, const screen_context *context);   // each frame; false once it is over
    void (*finish)(void *state, const screen_context *context); // waits for it if need be, and frees it
} background_task;

struct screen_context {
    app *program; // the settings, the folders and the list of problems
    ui_context *ui;
    ui_card_view *card_view;
    notice_board *notices;
    run_tracker *runs; // records, progress and saved runs
    online *net;
    background_task *task;
    const current_run *run;
    const screen_stack *screens;
    const device_status *devices;
    audience *chat;
};

// For a screen that replaces the player's game in the picture, as the replay viewer does. The highest stage
// in the stack is the one that is seen. Every member is optional.
typedef struct {
    game_session *(*session)(const void *state);                    // to show and hear
    const replay *(*replay)(const void *state);                     // if that session plays one back
    void (*draw_world)(void *state, const screen_context *context); // over that session, under any card

    // The part of the picture that the game and the interface keep to; without it, all.
    rect (*room)(const void *state, const screen_context *context);

    // For an editor, which has all four. While it is open, drops are refused and the pack is not reloaded.
    bool holds_work;
    bool (*is_unsaved)(const void *state);
    void (*save_draft)(void *state, const screen_context *context); // each second, and as the window hides
    request (*ask_to_quit)(void *state, const screen_context *context); // the window's close button

    // These are called only while the screen is on top.
    int (*speed_percent)(const void *state, const screen_context *context); // of `tick`; without it, 0
    void (*tick)(void *state);
    float (*bar_height)(const void *state, const ui_context *ui); // kept free along the bottom
    void (*draw_bar)(void *state, const screen_context *context); // in that room, over any card
} screen_stage;

// Only the name is needed.
struct screen {
    const char *name; // for --status
    size_t state_size;
    void (*show)(void *state, const screen_context *context); // describes its card; without it there is none
    request (*choose)(void *state, const screen_context *context, ui_choice choice);

    request (*enter)(void *state, const screen_context *context);
    void (*leave)(void *state, const screen_context *context);      // frees what the state holds
    request (*uncover)(void *state, const screen_context *context); // the screens above it have closed
    request (*back)(void *state, const screen_context *context);    // without it, Back closes the screen

    // Sees each event before the card does. Returns REQUEST_PASS_INPUT for those that it has no use for.
    request (*input)(void *state, const screen_context *context, const input_event *event);
    request (*poll)(void *state, const screen_context *context, double now); // each frame, while on top
    bool (*delays_drop)(const char *path); // such a dropped file waits until this screen has closed

    input_mode mode;
    bool is_played; // the player plays its stage's session
    bool is_unique; // opening it first closes an open screen of the same name, and those above that
    const screen_stage *stage;
};

// Asks to open a screen whose state begins as a copy of `initial`, or as zeroes for NULL. If memory runs out
// the request's `state` is NULL, which the shell reports.
request request_push(const screen *kind, const void *initial);

static inline const char *screen_text(const screen_context *context, const char *key) {
    return phrase_text(context->ui->phrases, key);
}

// How the list of games names a game's level editor.
struct game_editor {
    // `path` is a level file, which need not exist, or a pack's folder, whose levels are then offered. An
    // empty path offers a new level, the player's own, and copies of those that ship. On failure it asks for
    // nothing.
    request (*open)(const screen_context *context, const char *path);
};
