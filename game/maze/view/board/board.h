// The floor and the walls, which slam up and dissolve as the rules change them.
//
// - A mark is the hatching that warns of a wall to come.
// - The charge is how brightly the rims burn, which grows as a shift comes near.
// - The ripple is the wave, spreading from the player, in which a shift is shown.
// - A surge is a colour that runs through the rims from where the key, the door or a crush happened.
// - Frost covers the walls while they are held still.
// - A porthole is a round window in a wall, through which something buried under it shows.
#pragma once

#include "game/maze/rules/board/marks.h"
#include "game/maze/view/context.h"

typedef struct {
    float height;  // 0 to 1, before easing
    float mark;    // it is about to close
    float opening; // it is about to open, or has
    float heat;    // it has just closed
    bool dissolving;
} cell_motion;

typedef struct {
    cell at;
    bool closed; // it has slammed shut; otherwise it has begun to dissolve
} wall_change;

enum { MOST_WALL_CHANGES = 64 };

// Light on the floor, even up to a cell from its edge. Lengths are in cells, and alpha is its strength.
typedef struct {
    point centre;
    float radius;
    rgba colour;
} floor_patch;

// Ready to use when zeroed: the first walls then rise out of an empty floor.
struct board_view {
    cell_motion cells[GRID_MAX_SIDE][GRID_MAX_SIDE];
    maze_marks marks;
    grid carried;    // the cells whose walls slide, which their mechanic draws
    grid outside;    // the floor around a drawn outline
    cell_range live; // only the cells that were last drawn move; empty for all
    point ripple_centre;
    float ripple_age;
    float charge;          // from 0 to 1
    float released_charge; // as it was at the last shift; it stays in the rims until the ripple passes
    float defeat;          // from 0 to 1, once the level is lost
    float frost;           // from 0 to 1, while the walls are held
    float frost_age;       // seconds since the last hold began
    bool held;
    struct {
        point centre;
        float left; // from 1 down to 0
        theme_colour colour;
    } surge;
    float age;                              // seconds since the level began
    wall_change changes[MOST_WALL_CHANGES]; // of the last board_advance
    int change_count;
};

void board_begin(board_view *board, const maze_state *state);

// From now the walls follow the rules in a wave that spreads from `centre`.
void board_ripple(board_view *board, cell centre);

void board_surge(board_view *board, cell centre, theme_colour colour);

void board_advance(board_view *board, const view_context *ctx, float seconds);

// After world_set_canvas.
void board_draw(board_view *board, const mechanic_views *mechanics, floor_patch hint,
                const view_context *ctx);

// A cell of the theme with no wall standing on it.
tile_desc board_plain_tile(const view_context *ctx, cell at);

// Adds to the light that lies on a cell's floor. Alpha is its strength.
void board_light_floor(tile_desc *desc, rgba light);

// Otherwise they are too many, and only light the floor under them.
bool board_coins_have_lamps(const view_context *ctx);

rgba board_wall_colour(const board_view *board, const view_context *ctx);
rgba board_rim_colour(const board_view *board, const view_context *ctx);

// Whether its walls draw a shape of their own, with the backdrop showing round it.
bool board_has_outline(const board_view *board);

// The part of a row or column that lies within the board's outline. Its sides are crossed if there is none.
cell_range board_extent(const board_view *board, cell_range line);

// How far a wall hides what lies on the cell's floor, from 0 to 1.
float board_cover(const board_view *board, cell at);

// The window in a wall through which whatever it covers still shows.
void board_draw_porthole(const view_context *ctx, cell at, float cover);
