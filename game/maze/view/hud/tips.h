// A tip explains one thing to a new player, once, at the moment when they first meet it. It points at the
// thing, and the game goes on meanwhile.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

// progress.ini stores a bit for each, so a new one goes at the end.
typedef enum { TIP_WARNING, TIP_KEY_LIGHT, TIP_SLAM, TIP_DASH, TIP_COUNT } maze_tip;

// Ready to use when zeroed.
typedef struct {
    bool is_open;
    maze_tip tip; // that is open, or fading out
    point at;     // in cells
    bool below;
    float presence;
    float shown_for, played_for; // seconds; the second leaves out the wait for the first move
} tips_view;

typedef struct {
    unsigned
        *seen; // a bit for each tip, which is set once it has been up long enough to read; NULL for no tips
    point key_light; // in cells
} tips_desc;

void tips_advance(tips_view *tips, const view_context *ctx, tips_desc desc, float seconds);
void tips_draw(const tips_view *tips, const ui_context *ui, const view_context *ctx, rect room,
               point player); // in cells

const char *tips_open_name(const tips_view *tips); // for --status; NULL for none
