// The HUD is all that surrounds the board: the counters (the row of pills at the top), the on-screen
// direction buttons, the gauges, the sidebar, the minimap, the callouts that point at the board, and the
// banner that shows as the door opens.
#pragma once

#include "game/maze/view/hud/counters.h"
#include "game/maze/view/hud/tips.h"

// Ready to use when zeroed.
typedef struct {
    counters_view counters;
    tips_view tips;
    float presence, banner, hurry, waiting; // from 0 to 1
    float level_age, loss_age;              // seconds of play, and since the level was lost
    float won_age;                          // seconds since the run was won
} hud_view;

typedef struct {
    rect board;   // the room that the HUD leaves for it
    rect buttons; // the direction buttons; empty when they are hidden
    rect below_capsules;
    rect relics; // a band for them; empty if they are to stand beside the board
} hud_layout;

void hud_observe(hud_view *hud, const maze_state *state, const maze_event *event);
void hud_advance(hud_view *hud, const maze_state *state, bool shown, float seconds);
void hud_advance_callouts(hud_view *hud, const view_context *ctx, tips_desc tips, float seconds);

hud_layout hud_place(const ui_context *ui, const view_context *ctx);

// Once the board is placed: if the hint would lie over it, takes a band from the direction buttons and then
// from the board's room, or a column if that is cheaper, unless it costs too much or makes the board scroll.
void hud_make_room_for_hint(hud_layout *layout, const ui_context *ui, const view_context *ctx,
                            const char *hint);

typedef struct {
    const maze_scenery *scenery;
    hud_layout layout;
    point player; // in cells
    const mechanic_views *mechanics;
} hud_desc;

void hud_draw(hud_view *hud, ui_context *ui, const view_context *ctx, const hud_desc *desc);
