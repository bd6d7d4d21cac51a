// A campaign's map: a journey along its route (route.h), one world at a time, over that world's backdrop. The
// route runs to the right in a wide window and downward in a tall one. The *camera* is the distance along it
// that is in view, and the *marker* is the ring that travels to the chosen level.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/screens/levels/route.h"
#include "game/shell/screen.h"

// Where the parts go in the window.
typedef struct {
    rect header, sign, trail, details;
    bool tall;
    float step, sway; // the pixels in one step along the route, and in its full sway across
    point focus;      // where the camera's spot on the route is drawn
} map_layout;

typedef struct {
    bool down, moved;
    point from;
    float camera_from;
} map_drag;

typedef struct {
    int chosen;
    int next_level; // the route is lit up to here
    int last_open;

    // Read from the pack, and again when that is edited.
    map_route route;
    rgba colours[PACK_MAX_LEVELS]; // of each world
    unsigned stars[PACK_MAX_LEVELS];
    uint64_t look_id;

    map_layout layout;     // as last drawn
    spring camera, marker; // only x is used: in steps, and in levels
    map_drag drag;
    float wheel; // turning that has not yet made a whole notch
    bool placed; // the camera and the marker have had their first places
    double drawn_at;
    bool is_prepared[PACK_MAX_LEVELS]; // of each world: its backdrop has been asked for
} world_map;

// The stars that were earned on those levels.
int world_map_count_stars(const world_map *map, int first, int count);

// A spot of the route, in pixels.
point world_map_pixel(const world_map *map, point on_route);

// The level whose node or picture is at that pixel, or -1.
int world_map_level_at(const ui_context *ui, point at);

void world_map_draw_backdrop(const world_map *map, const screen_context *context);
// Call it after the backdrop is drawn. A shader holds up the first frame that uses it, so while the map is at
// rest, this has the shader of a neighbouring world drawn once, out of sight.
void world_map_prepare_backdrop(world_map *map, const screen_context *context);
void world_map_draw_trail(const world_map *map, const screen_context *context);
void world_map_draw_header(const world_map *map, const screen_context *context); // and the world's sign
void world_map_draw_details(const world_map *map, const screen_context *context);

// The level that a spot on the header's overview of the whole route stands for, or -1.
int world_map_overview_level(const world_map *map, const ui_context *ui, point at);
