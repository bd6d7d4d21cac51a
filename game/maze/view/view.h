// The maze as the player sees it. It only reads the rules' state, and turns their events into motion.
#pragma once

#include "game/maze/view/board/board.h"
#include "game/maze/view/board/camera.h"
#include "game/maze/view/board/effects.h"
#include "game/maze/view/board/ghost.h"
#include "game/maze/view/board/items.h"
#include "game/maze/view/board/player.h"
#include "game/maze/view/hud/hud.h"
#include "game/maze/view/mechanic_view.h"

// Ready to use when zeroed, once it has observed a level's beginning.
typedef struct {
    board_view board;
    mechanic_views mechanics;
    items_view items;
    player_view player;
    ghost_view ghost;
    camera camera;
    effects effects;
    hud_view hud;
    maze_event last_sale;
    float between; // as the stage's
} maze_view;

typedef struct {
    const maze_state *state;
    const maze_scenery *scenery; // of the state's level
    const maze_state *ghost;     // a rival on the same course, or NULL
    view_options options;
} maze_scene;

void maze_view_observe(maze_view *view, maze_scene scene, const maze_events *events);

// `between` is how far time has gone from the last tick toward the next, from 0 to 1.
void maze_view_advance(maze_view *view, maze_scene scene, bool with_hud, float between, float seconds);
void maze_view_draw(maze_view *view, maze_scene scene, ui_context *ui);
