// A campaign's map: a trail of levels that winds through their worlds, beside the chosen level's details.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/shell/screen.h"

enum { MAP_PAGE_LEVELS = 24 };

typedef struct {
    int chosen;
    int next_level; // where the trail has been walked to
    int last_open;
    int stars;   // in all
    int columns; // as last drawn
    // These trail behind the choice.
    spring marker; // in columns and rows
    backdrop sky;
    double drawn_at;
} world_map;

typedef struct {
    int column, row; // on its page
} map_place;

// The trail runs to the right along one row and back along the next.
map_place world_map_place(const world_map *map, int level);
int world_map_level_at(const world_map *map, int page_of_level, map_place place);

void world_map_draw_trail(world_map *map, const screen_context *context, rect room);
void world_map_draw_details(const world_map *map, const screen_context *context, rect box);

// Three stars in a row, about `centre`.
void world_map_draw_stars(const ui_context *ui, unsigned stars, point centre, float size);
