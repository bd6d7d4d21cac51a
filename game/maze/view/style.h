// The maze's sizes and durations, the few colours that a theme does not set, and small helpers for cells.
// Lengths are in cells and times in seconds. A lag is how far a smoothed value trails its target.
#pragma once

#include "engine/base/phrase.h"
#include "engine/gfx/geometry.h"
#include "game/maze/rules/board/grid.h"
#include "game/maze/rules/theme.h"

static const float PLAYER_RADIUS = 0.32f, COIN_RADIUS = 0.245f, SHIELD_RADIUS = 0.48f, MARKER_RADIUS = 0.44f;
static const float DOOR_WIDTH = 0.72f, DOOR_HEIGHT = 0.86f;
static const float KEY_ANGLE = -TAU / 9;

static const float GLIDE_LAG = 0.055f;    // how far the player's disc trails the rules
static const float BUMP_SPEED = 13;       // a bump throws the disc at the wall this fast
static const float JUMP_PRESENCE = 0.12f; // how much shows at once of one who has jumped across the board
static const float SLIDE_SPEED = 24, LONGEST_SLIDE_SECONDS = 0.36f;
static const float TRAIL_SECONDS = 0.34f;
static const float COIN_SPIN_PERIOD = 1.7f, DOOR_BREATH_PERIOD = 1.1f;
static const float KEY_HINT_PERIOD = 3.6f, KEY_HINT_RADIUS = 2.3f, KEY_HINT_OFFSET = 0.9f,
                   KEY_HINT_DRIFT = 0.35f;
static const float APPEAR_SECONDS = 0.3f; // of whatever comes or goes
static const float FLASH_SECONDS = 0.4f;  // of a HUD capsule whose value changed

static const float WALL_RISE_SECONDS = 0.24f, WALL_SINK_SECONDS = 0.36f, MARK_FADE_SECONDS = 0.16f;
static const float EARLY_RISE = 0.42f;       // how far a closing wall is up at the moment of the shift
static const float WALL_COOL_SECONDS = 0.8f; // a new wall's rim burns this long
static const float FREEZE_SECONDS = 0.25f, THAW_SECONDS = 0.6f, LEAST_FROST_SECONDS = 0.4f;
static const float PORTHOLE_RADIUS = 0.29f, BURIED_SCALE = 0.66f,
                   BURIED_GLOW = 0.2f; // of what waits under a wall
static const float RIPPLE_SPEED = 46, RIPPLE_WIDTH = 2.6f, RIPPLE_LONGEST_WAIT = 0.26f;

// Walls that shift this often get no light with it, and those that take twice as long get all.
static const float CALM_SHIFT_SECONDS = 1;
static const float ALARM_LAG = 0.07f, CALM_ALARM_LAG = 0.8f; // of the rims' charge
static const float GHOST_LAG = 0.09f;

// A cell's size in pixels at 720p. A board is shown whole down to the least; past that the camera follows
// the player, along a corridor if the board's width or height fits.
static const float LARGEST_CELL = 88, LEAST_CELL = 22, FOLLOWED_CELL = 37, CORRIDOR_CELL = 48;
static const float LEAST_UNIT = 0.78f; // in a small window those sizes shrink no further than this
enum { ALWAYS_WHOLE_SIDE = 15 };
static const float BOARD_SHARE = 0.86f;            // about how much of the window the HUD leaves
static const float WIDEST_FOLLOWED_WINDOW = 1.18f; // times its height, which leaves room for the minimap
static const float LOW_BOARD_ASPECT = 3.2f;
static const float CAMERA_LAG = 0.24f, CAMERA_MARGIN = 2.5f, EDGE_FADE = 1.2f;

static const float HINT_DELAY = 0.35f, HINT_SECONDS = 3.5f, HINT_SECONDS_A_LETTER = 0.05f;
static const float LIGHT_BACKGROUND = 0.2f; // the luma above which bare text no longer reads

static const float CRUSH_SECONDS = 0.09f; // for which the player is squashed, before it bursts
static const float CRUSH_CARD_DELAY = 0.85f, WON_CARD_DELAY = 0.55f;
// A crushed actor is pressed for so long, and then bursts. Several burst in turn, and the last ones together.
#define SQUEEZE_SECONDS 0.16f
#define BURST_GAP_SECONDS 0.085f
enum { MOST_BURSTS = 6 };

// From the last hit on a boss until it bursts, and the bursts up to then.
#define BOSS_FALL_SECONDS 1.2f
enum { BOSS_FALL_BURSTS = 5 };

static const float SHAKE_LAG = 0.09f;

static const float SHIFT_SHAKE = 0.035f, SHIELD_SHAKE = 0.1f, CRUSH_SHAKE = 0.2f;

// Intensities for the bloom.
static const float PLAYER_GLOW = 2.6f, COIN_GLOW = 3, KEY_GLOW = 3, DOOR_GLOW = 1.8f, GHOST_GLOW = 1.2f;
static const float TILE_GLOW = 3, MARK_GLOW = 0.45f, BORDER_GLOW = 1.5f;

// A light on the board: how bright it is at its source, and how many cells it reaches.
typedef struct {
    float intensity, reach;
} lamp;

static const lamp PLAYER_LIGHT = {1.4f, 7}, COIN_LIGHT = {1.1f, 2.6f}, KEY_LIGHT = {1.1f, 4.5f};
static const lamp DOOR_LIGHT = {1, 4}, GHOST_LIGHT = {0.25f, 2.5f}, TILE_LIGHT = {0.6f, 3};
static const lamp SLAM_LIGHT = {0.55f, 1.9f};
static const float MOST_ITEM_LAMPS = 16; // more items than this in the window light only the floor under them

// Strengths of the light that lies on a cell's floor.
static const float MARK_FLOOR_LIGHT = 0.14f, KEY_HINT_FLOOR_LIGHT = 0.7f, COIN_FLOOR_LIGHT = 0.2f;
static const float DISSOLVE_FLOOR_LIGHT = 0.45f;

// The same on every theme, so that a player who has learnt it once knows it everywhere.
static const rgba KEY_HINT_COLOUR = RGBA_HEX(0xff3fc4, 1);

static const rgba HUD_WARNING_TEXT = RGBA_HEX(0xffb35c, 1);
static const rgba HUD_KEY_TEXT = RGBA_HEX(0xff9be3, 1);

static inline rgba theme_rgba(const maze_theme *theme, theme_colour which) {
    return rgba_from_hex(theme->colours[which]);
}

static inline rgba figure_rgba(const maze_theme *theme, figure_id which) {
    static const theme_colour COLOURS[FIGURE_COUNT] = {THEME_PLAYER, THEME_COIN, THEME_KEY, THEME_DOOR_LOCKED,
                                                       THEME_DOOR_OPEN};
    return theme_rgba(theme, COLOURS[which]);
}

// Of a wall's rim in an overview, and of the line around a board that scrolls.
static inline rgba border_rgba(const maze_theme *theme) {
    return rgba_mix(theme_rgba(theme, THEME_WALL), theme_rgba(theme, THEME_WALL_HIGHLIGHT), 0.6f);
}

static inline rgba frost_colour(const maze_theme *theme) {
    return rgba_mix(theme_rgba(theme, THEME_SHIELD), WHITE, 0.35f);
}

// Rounded up, so that a timer reads 0.0 only when it is over.
static inline numeral tenths_of_seconds(int ticks) {
    return numeral_fixed((ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
}

static inline float direction_angle(direction way) {
    static const float TURNS[DIRECTION_COUNT] = {0.75f, 0.25f, 0.5f, 0};
    return TAU * TURNS[way];
}

// From the first cell to just past the last.
typedef struct {
    int left, top, right, bottom;
} cell_range;

static inline cell_range range_of_cell(cell at) {
    return (cell_range){at.x, at.y, at.x + 1, at.y + 1};
}

static inline bool range_has(cell_range cells, cell at) {
    return at.x >= cells.left && at.x < cells.right && at.y >= cells.top && at.y < cells.bottom;
}

static inline cell_range range_overlap(cell_range a, cell_range b) {
    return (cell_range){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                        min_int(a.bottom, b.bottom)};
}

static inline point cell_centre(cell at) {
    return (point){(float)at.x + 0.5f, (float)at.y + 0.5f};
}
