// Draws the maze. The view only reads the rules' state; what it keeps is animation. Its owner calls:
// - maze_view_observe with the events of each maze_act and maze_tick, to start animations;
// - maze_view_advance once a frame, to move them on;
// - maze_view_draw once a frame, to fill the canvas.
//
// board/ draws the board and what stands on it, actors/ what walks on it, hud/ all that is around it, and
// sound/ is heard. None of them names a mechanic: see mechanic_view.h.
#pragma once

#include "game/maze/view/actors/actors.h"
#include "game/maze/view/board/board.h"
#include "game/maze/view/board/camera.h"
#include "game/maze/view/board/darkness.h"
#include "game/maze/view/board/effects.h"
#include "game/maze/view/board/ghost.h"
#include "game/maze/view/board/items.h"
#include "game/maze/view/board/player.h"
#include "game/maze/view/board/tile_motion.h"
#include "game/maze/view/hud/hud.h"
#include "game/maze/view/mechanic_view.h"

// Ready to use when zeroed, once it has observed a level's beginning.
typedef struct {
    board_view board;
    mechanic_views mechanics;
    tile_motion tiles;
    items_view items;
    actors_view actors;
    player_view player;
    ghost_view ghost;
    camera camera;
    effects effects;
    darkness_view darkness;
    hud_view hud;
    maze_events waiting; // for the player to finish a slide
    maze_event last_sale;
    float between; // as in view_context
} maze_view;

typedef struct {
    const maze_state *state;
    const maze_scenery *scenery; // of the state's level
    const maze_state *ghost;     // a rival on the same course, or NULL
    view_options options;
    run_clock clock;
    unsigned *tips_seen; // as in tips_desc; NULL unless a person is playing
} maze_scene;

void maze_view_observe(maze_view *view, maze_scene scene, const maze_events *events);

// `between` is how far time has gone from the last tick toward the next, from 0 to 1.
void maze_view_advance(maze_view *view, maze_scene scene, bool with_hud, float between, float seconds);
void maze_view_draw(maze_view *view, maze_scene scene, ui_context *ui);
