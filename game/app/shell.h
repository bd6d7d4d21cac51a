// A game with the app's menus around it: input goes in, time passes, a canvas comes out.
// It knows no window, so play, `shot`, the benchmark and tests all run the very same thing.
#pragma once

#include "game/app/app.h"
#include "game/app/screen.h"

enum { SHELL_DEPTH = 6 };

struct shell {
    app *program;
    game_session *session;
    bool seed_fixed; // every run has `seed`
    uint32_t seed;
    const screen *screens[SHELL_DEPTH];
    int depth;
    ui_context ui;
    ui_deck deck;
    input_action pointer_holds; // what the pointer is pressing, or ACTION_COUNT
    double unspent;             // time that has not made a whole tick yet, in ticks
    bool quitting;
};

typedef struct {
    canvas *frame;
    bool steady; // the same seed every time, even when none was asked for
} shell_desc;

// Opens the game and pack that the options name, at the start card. NULL if the pack has errors.
shell *shell_open(app *program, const shell_desc *desc);
void shell_close(shell *host);

void shell_input(shell *host, const input_event *event);

// Runs as many ticks as fit, then moves the picture on. A long stall counts as a short one.
void shell_advance(shell *host, double seconds);

// Moves only the picture on.
void shell_animate(shell *host, float seconds);

void shell_draw(shell *host, int width, int height);

// The object that --status keeps.
void shell_report(const shell *host, buffer *out);

// For the screens.
void shell_push(shell *host, const screen *menu);
void shell_pop(shell *host);
void shell_new_run(shell *host);
void shell_go_to_title(shell *host);
void shell_reopen(shell *host); // reads the pack again, as after a change of language
