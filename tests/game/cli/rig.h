// The whole game without a window: a shell, and a renderer off screen.
#pragma once

#include "tests/support/test.h"

#include "game/maze/session/session.h"
#include "game/screens/screens.h"
#include "game/shell/graphics.h"

typedef struct {
    app *program;
    graphics studio;
    shell *host;
    capture picture;
    cue_listener *listener; // for the shells that are opened from now on
    bool fresh_seeds;       // likewise
} rig;

// With a user folder of its own.
void rig_open(rig *game);
void rig_close(rig *game);

// One rig for a whole test program, which cmocka opens and closes with these.
extern rig shared_rig;
int rig_set_up(void **unused);
int rig_tear_down(void **unused);

// A fresh shell on `level`, or on Klasik for NULL, at the named screen.
void rig_pose(rig *game, const char *level, const char *name);

// The same at the start card, keeping replays, records and progress in the user's folder.
void rig_play(rig *game, const char *level);

static inline const screen_context *rig_context(const rig *game) {
    return shell_context(game->host);
}

static inline game_session *rig_session(const rig *game) {
    return rig_context(game)->run->session;
}

static inline const screen *rig_top(const rig *game) {
    return screen_stack_top(rig_context(game)->screens);
}

// Takes all that waits for the window, and returns the one of that kind, or else a zeroed one.
request rig_window_request(rig *game, request_kind kind);

void rig_drop(rig *game, const char *path);
const char *rig_paragraph(rig *game);          // the first on the card in front
void rig_press(rig *game, const char *target); // on the card in front
void rig_walk(rig *game, const char *letters); // a step for each of "udlr", and then a second
void rig_tap(rig *game, input_action action);
void rig_run(rig *game, double seconds);
void rig_defend(rig *game, int waves, int more_ticks); // the tower bot plays so far, or to the run's end
void rig_photograph(rig *game);                        // what the canvas holds now

void rig_shoot(rig *game, const char *pose, int width, int height); // poses, draws and photographs
bool rig_card_says(rig *game, const char *words);                   // somewhere on the card in front
maze_session *rig_maze(const rig *game);
const char *rig_card(rig *game);                                // its name; "" for none
const ui_target *rig_target(const rig *game, const char *name); // NULL for none
