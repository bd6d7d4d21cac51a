#include "game/shell/stream_layout.h"

static const float CAMERA_ASPECT = 16.0f / 9, CAMERA_COLUMN_SHARE = 0.36f, TALLEST_CAMERA_SHARE = 0.3f;
static const float PANEL_WIDTH = 270, STRIP_HEIGHT = 84; // at 720p
static const float LEAST_WIDE_ASPECT = 1.45f;

static rect cut_left(rect *from, float width) {
    const rect piece = {from->x, from->y, roundf(width), from->height};
    *from = (rect){rect_right(piece), from->y, from->width - piece.width, from->height};
    return piece;
}

static rect cut_right(rect *from, float width) {
    from->width -= roundf(width);
    return (rect){rect_right(*from), from->y, roundf(width), from->height};
}

static void cut_top(rect *from, float height) {
    *from = (rect){from->x, from->y + roundf(height), from->width, from->height - roundf(height)};
}

static rect cut_bottom(rect *from, float height) {
    from->height -= roundf(height);
    return (rect){from->x, rect_bottom(*from), from->width, roundf(height)};
}

stream_places stream_place(const settings *chosen, rect screen, float scale) {
    stream_places places = {screen};
    const bool has_camera = chosen->layout != LAYOUT_CENTRE;
    const bool has_panel = chosen->timer || chosen->input_display;
    const bool wide = screen.width >= LEAST_WIDE_ASPECT * screen.height;
    if (wide && has_camera) {
        const float width = screen.width * CAMERA_COLUMN_SHARE;
        places.panel =
            chosen->layout == LAYOUT_LEFT ? cut_right(&places.game, width) : cut_left(&places.game, width);
        cut_top(&places.panel, fminf(width / CAMERA_ASPECT, 0.4f * screen.height));
    } else if (wide && has_panel) {
        places.panel =
            cut_right(&places.game, fminf(PANEL_WIDTH * scale, screen.width * CAMERA_COLUMN_SHARE));
    } else {
        cut_top(&places.game,
                has_camera ? fminf(screen.width / CAMERA_ASPECT, screen.height * TALLEST_CAMERA_SHARE) : 0);
        places.panel =
            cut_bottom(&places.game, has_panel ? fminf(STRIP_HEIGHT * scale, screen.height / 4) : 0);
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
