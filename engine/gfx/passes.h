// The passes of a frame, for whoever times them (pass_timer.h).
#pragma once

typedef enum {
    PASS_UPLOAD,
    PASS_TILE_ART,
    PASS_BACKDROP_SHADER,
    PASS_LIGHT,
    PASS_GLOW,
    PASS_SCENE3D,
    PASS_BACKDROP,
    PASS_TILES,
    PASS_WORLD_SHAPES,
    PASS_VEIL,
    PASS_OVERLAY,
    PASS_STREAM_BACKGROUND,
    PASS_COUNT,
} render_pass;

// Is told each time that the commands of a pass have been given. A pass may run twice in a frame, or not at
// all. The listener's own struct begins with this.
typedef struct pass_listener {
    void (*on_pass_end)(struct pass_listener *self, render_pass pass);
} pass_listener;
