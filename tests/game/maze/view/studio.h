// The maze's view with no app around it: a level made in code, a renderer off screen, and its pictures.
#pragma once

#include "tests/support/test.h"

#include "engine/gfx/renderer.h"
#include "game/maze/view/view.h"

typedef struct {
    offscreen_context *context;
    renderer *gpu;
    canvas *frame;
    diag_list problems;
    capture picture;
    ui_context ui;

    // studio_set_board resets these; a test may then change them.
    maze_level level;
    maze_scenery scenery;
    maze_state state;
    maze_scene scene;
    maze_view view;
} maze_studio;

extern maze_studio studio;

// For cmocka_run_group_tests.
int studio_open(void **unused);
int studio_close(void **unused);

// A board like Klasik's, of any size.
void studio_set_board(int width, int height);

// A board with nothing inside its border, and no coins, to put mechanics on.
void studio_set_room(int width, int height);

void studio_start(void);
void studio_run(double seconds); // in frames of 1/60 s, with a player whom no wall can crush
void studio_act(maze_action action);
void studio_draw(int width, int height);

// Renders what the canvas holds. With LABIRENT_PICTURES set to a folder, it saves a named picture there.
void studio_photograph(const char *name);
void studio_shoot(const char *name, int width, int height); // draws and photographs

rect studio_cell_box(cell at);
rgba studio_mean(rect box);
rgba studio_linear(rgba colour);                              // from sRGB
int studio_count_near(rect box, uint32_t hex, int tolerance); // pixels, each channel within the tolerance

// Moves the player there at once, as no rule would.
void studio_put_player(cell at);
