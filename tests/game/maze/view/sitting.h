// Short ways to play a mechanic in the studio and to find it in the picture.
#pragma once

#include "tests/game/maze/view/studio.h"

enum { SECOND = TICKS_PER_SECOND, WIDTH = 960, HEIGHT = 600 };

static const uint32_t GOLD = 0xffc94a, ICE = 0x9db8ff, RED = 0xff3358, GREEN = 0x35ff9a, WALL = 0x1283ad;
static const uint32_t PALE_GOLD = 0xffe3a0, PALE_ICE = 0xd8e3ff;

static inline void shoot(const char *name) {
    studio_shoot(name, WIDTH, HEIGHT);
}

static inline int count_in(cell at, uint32_t hex) {
    return studio_count_near(studio_cell_box(at), hex, 40);
}

// Where the gauges sit.
static inline rect top_of_frame(void) {
    const rect window = studio.frame->grid.clip;
    return rect_around((point){rect_centre(window).x, window.y - 5}, 200, 12);
}

static inline void begin(void) {
    studio_start();
    studio_run(1);
}

static inline void act(maze_action action, double seconds) {
    studio_act(action);
    studio_run(seconds);
}
