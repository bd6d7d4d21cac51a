#include "game/tower/rules/course.h"

const char TOWER_TERRAIN_GLYPHS[TERRAIN_COUNT + 1] = ".*^!=#~";
const char *const TOWER_AIM_NAMES[AIM_COUNT + 1] = {"first", "last", "strongest", "weakest", "nearest", NULL};

tower_point tower_path_point(const tower_map *map, int progress) {
    const int along = clamp_int(progress, 0, tower_path_span(map));
    const int step = min_int(along / TOWER_CELL_FINE, map->path_length - 2);
    const int beyond = along - step * TOWER_CELL_FINE;
    const tower_cell from = map->path[step];
    const tower_cell to = map->path[step + 1];
    const tower_point centre = tower_cell_centre(from);
    return (tower_point){centre.x + (to.x - from.x) * beyond, centre.y + (to.y - from.y) * beyond};
}

int tower_path_visits(const tower_map *map, tower_cell cell) {
    int visits = 0;
    for (int i = 0; i < map->path_length; i++) {
        visits += tower_cell_same(cell, map->path[i]);
    }
    return visits;
}

char tower_map_glyph(const tower_map *map, tower_cell cell) {
    const tower_terrain terrain = tower_terrain_at(map, cell);
    if (terrain != TERRAIN_PATH) {
        return TOWER_TERRAIN_GLYPHS[terrain];
    }
    if (tower_cell_same(cell, map->path[0])) {
        return 'S';
    }
    if (tower_cell_same(cell, map->path[map->path_length - 1])) {
        return 'E';
    }
    return tower_path_visits(map, cell) > 1 ? '+' : '=';
}
