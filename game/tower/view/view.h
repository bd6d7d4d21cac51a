// Draws the tower defense. It reads the rules' state and never changes it. What it keeps is only animation.
//
//   scene     all that one frame shows: the state, the map's looks, the player's input and the options
//   observe   tells the view of one event from the rules, which may start an animation
//   advance   lets real time pass for the animations
//   between   how far real time has gone from the last tick to the next, from 0 to 1
//
//   tower_view_begin(&view, scene);                     // when a run starts
//   tower_view_observe(&view, scene, &event);           // for each event
//   tower_view_advance(&view, scene, between, seconds); // once a frame
//   tower_view_draw(&view, scene, ui);
#pragma once

#include "game/tower/view/board/effects.h"
#include "game/tower/view/board/enemies.h"
#include "game/tower/view/board/towers.h"
#include "game/tower/view/hud/banner.h"
#include "game/tower/view/hud/hud.h"

typedef enum {
    TOWER_SHOWN_TO_PLAYER,
    TOWER_SHOWN_TO_VIEWER,    // a replay: without the controls
    TOWER_SHOWN_BEHIND_MENUS, // the board alone
} tower_view_mode;

typedef struct {
    const tower_state *state;
    const tower_scenery *scenery;
    const tower_input *input;
    tower_view_mode showing;
    view_options options;
} tower_scene;

// Ready to use when zeroed.
typedef struct {
    tower_layout layout; // of the frame last drawn
    rgba age_colour;
    float between;
    towers_view towers;
    enemies_view enemies;
    tower_effects effects;
    tower_banner banner;
    tower_hud hud;
} tower_view;

void tower_view_begin(tower_view *view, tower_scene scene); // forgets all but the layout
void tower_view_observe(tower_view *view, tower_scene scene, const tower_event *event);
void tower_view_advance(tower_view *view, tower_scene scene, float between_ticks, float real_seconds);
void tower_view_draw(tower_view *view, tower_scene scene, ui_context *ui);
tower_layout tower_view_layout(tower_scene scene, const ui_context *ui); // without drawing
