// The HUD of the step clock: its two buttons, and the words that tell why a move was refused.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

// Ready to use when zeroed.
typedef struct {
    const char *notice; // a phrase's key; it stays while the notice fades
    float stay;         // seconds
    float presence;
    bool stuck;
} turns_view;

void turns_observe(turns_view *turns, const maze_state *state, const maze_event *event);
void turns_advance(turns_view *turns, const maze_state *state, float seconds);

// Narrows a row of direction buttons, if need be, so that these two fit beside it in `room`.
rect turns_make_room(rect directions, rect room);

// With `with_keys` each button names its key or pad button, in place of what it does.
void turns_draw_buttons(ui_context *ui, const view_context *ctx, rect directions, bool with_keys);
void turns_draw_notice(const turns_view *turns, const ui_context *ui, const view_context *ctx);
