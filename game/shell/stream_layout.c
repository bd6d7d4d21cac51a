#include "game/shell/stream_layout.h"

#include "engine/ui/strips.h"

static const float CAMERA_ASPECT = 16.0f / 9, CAMERA_COLUMN_SHARE = 0.36f, TALLEST_CAMERA_SHARE = 0.3f;
static const float PANEL_WIDTH = 270, STRIP_HEIGHT = 84; // at 720p
static const float LEAST_WIDE_ASPECT = 1.45f;

stream_places stream_place(const settings *chosen, rect screen, float scale) {
    stream_places places = {screen};
    const bool has_camera = chosen->layout != LAYOUT_CENTRE;
    const bool has_panel = chosen->timer || chosen->input_display;
    const bool wide = screen.width >= LEAST_WIDE_ASPECT * screen.height;
    if (wide && has_camera) {
        const float width = screen.width * CAMERA_COLUMN_SHARE;
        places.panel = chosen->layout == LAYOUT_LEFT ? cut_right(&places.game, roundf(width), 0)
                                                     : cut_left(&places.game, roundf(width), 0);
        cut_top(&places.panel, roundf(fminf(width / CAMERA_ASPECT, 0.4f * screen.height)), 0);
    } else if (wide && has_panel) {
        places.panel = cut_right(&places.game,
                                 roundf(fminf(PANEL_WIDTH * scale, screen.width * CAMERA_COLUMN_SHARE)), 0);
    } else {
        const float camera = fminf(screen.width / CAMERA_ASPECT, screen.height * TALLEST_CAMERA_SHARE);
        const float panel = fminf(STRIP_HEIGHT * scale, screen.height / 4);
        cut_top(&places.game, has_camera ? roundf(camera) : 0, 0);
        places.panel = cut_bottom(&places.game, has_panel ? roundf(panel) : 0, 0);
    }
    return places;
}

// OBS's Chroma Key leaves a colour whole if it is this far from the key: its Similarity and its Spill
// Reduction together, in thousandths. Blue is too near to grey for the default of 400 + 100, so its guide
// says 200 + 100.
#define USUAL_CLEARANCE 0.5f
#define BLUE_CLEARANCE 0.3f

canvas_background stream_background(const settings *chosen) {
    static const canvas_background BACKGROUNDS[] = {
        [BACKDROP_THEME] = {BACKGROUND_SCENE},
        [BACKDROP_CLEAR] = {BACKGROUND_TRANSPARENT},
        [BACKDROP_GREEN] = {BACKGROUND_KEY_COLOUR, {0, 1, 0, 1}, USUAL_CLEARANCE},
        [BACKDROP_BLUE] = {BACKGROUND_KEY_COLOUR, {0, 0, 1, 1}, BLUE_CLEARANCE},
        [BACKDROP_MAGENTA] = {BACKGROUND_KEY_COLOUR, {1, 0, 1, 1}, USUAL_CLEARANCE},
    };
    return BACKGROUNDS[chosen->backdrop];
}
