// The whole game without a window: a shell, and a renderer off screen.
#pragma once

#include "tests/support/test.h"

#include "game/maze/session/session.h"
#include "game/shell/graphics.h"
#include "game/shell/shell.h"

typedef struct {
    app *program;
    graphics studio;
    shell *host;
    capture picture;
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

void rig_press(rig *game, const char *target); // on the card in front
void rig_walk(rig *game, const char *letters); // a step for each of "udlr", and then a second
void rig_tap(rig *game, input_action action);
void rig_run(rig *game, double seconds);
void rig_defend(rig *game, int waves, int more_ticks); // the tower bot plays so far, or to the run's end
void rig_photograph(rig *game);                        // what the canvas holds now
maze_session *rig_maze(const rig *game);
const char *rig_card(rig *game);                                // its name; "" for none
const ui_target *rig_target(const rig *game, const char *name); // NULL for none
