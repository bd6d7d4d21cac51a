// What each mechanic adds to the picture. The marks and the countdown are the same for all, and are not here.
#pragma once

#include "game/maze/view/board/board.h"
#include "game/maze/view/hud/gauges.h"
#include "game/maze/view/overview.h"

// Ready to use when zeroed. Lengths are in cells, and whatever fades runs from 0 to 1.
struct decor_view {
    struct {
        grid gates; // the cells that are wall in some frames and floor in others
    } frames;
    struct {
        float front; // from the edge where it enters
        float presence, due;
        bool crossing;
    } sweep;
    struct {
        float rewind, rewind_age, pause, refusal;
        cell refused;
    } step_clock;
    struct {
        float pressed[PLATES_MOST], spent[PLATES_MOST], pulse[PLATES_MOST];
        int holding; // one more than the index of the plate whose hold is running
    } plates;
    struct {
        int offset[CONVEYORS_MOST];  // as last seen
        float slide[CONVEYORS_MOST]; // how far its walls are drawn past their cells
        float crawl[CONVEYORS_MOST];
        bool undone;
    } conveyors;
    struct {
        int first_radius;
        float radius, urgency;
    } ring;
};

// One file each. Any function may be NULL, and is called only on a level that has the mechanic.
typedef struct {
    mechanic_id id;
    const char *name;  // a phrase's key
    bool brings_shift; // it shows the shift itself, in place of the ripple and the ring from the player
    void (*observe)(decor_view *decor, const view_context *ctx, const maze_event *event);
    void (*advance)(decor_view *decor, board_view *board, const view_context *ctx, float seconds);
    void (*dress)(const decor_view *decor, const view_context *ctx, cell at, tile *desc);
    void (*draw_under)(const decor_view *decor, const view_context *ctx); // the items
    void (*draw_over)(const decor_view *decor, const view_context *ctx);
    gauge (*tab)(const view_context *ctx);
    void (*sketch)(const overview *map, const maze_level *level, const maze_motion *motion);
} decoration;

extern const decoration FRAMES_DECOR, SWEEP_DECOR, STEP_CLOCK_DECOR, PLATES_DECOR, CONVEYORS_DECOR,
    RING_DECOR;

// Each of these calls the level's decorations in turn.
void decor_observe(decor_view *decor, const view_context *ctx, const maze_event *event);
void decor_advance(decor_view *decor, board_view *board, const view_context *ctx, float seconds);
void decor_dress(const decor_view *decor, const view_context *ctx, cell at, tile *desc);
void decor_draw_under(const decor_view *decor, const view_context *ctx);
void decor_draw_over(const decor_view *decor, const view_context *ctx);
void decor_sketch(const overview *map, const maze_level *level, const maze_motion *motion);
int decor_tabs(const view_context *ctx, gauge *gauges); // returns how many
bool decor_brings_shift(const view_context *ctx);

// The keys of the names of the level's mechanics. Returns how many. Frames are named only when alone: with
// another mechanic they are mostly what it moves.
int decor_names(const maze_level *level, const char *keys[MECHANIC_COUNT]);

// The cells that no ring has closed: the whole board on a level without one.
cell_range decor_ring_interior(const maze_level *level, const maze_motion *motion);
