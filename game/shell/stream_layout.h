// Shares the window between the game, the run's panel and a streamer's camera.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/storage/settings.h"

typedef struct {
    rect game;
    rect panel; // for the timer and the input display: a column, a low strip, or empty
} stream_places;

// Nothing is drawn in the rest of the window, which is the camera's.
stream_places stream_place(const settings *chosen, rect screen, float scale);

canvas_background stream_background(const settings *chosen);

// Whether strangers may be looking.
static inline bool stream_is_on_air(const settings *chosen) {
    return chosen->layout != LAYOUT_CENTRE || chosen->backdrop != BACKDROP_THEME;
}
