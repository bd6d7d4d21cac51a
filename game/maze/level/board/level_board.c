#include "game/maze/level/board/level_board.h"

#include "game/maze/level/board/level_map.h"
#include "game/maze/level/board/level_paint.h"
#include "game/maze/level/level_goals.h"
#include "game/maze/level/map_file/map_file.h"
#include "game/maze/rules/script/program.h"

#include <string.h>

static cell cell_of(const level_job *job, maze_key key) {
    const value_pair pair = key == MAZE_KEY_START ? job->draft->start : job->draft->door;
    return pair.x == KEY_CELL_OFF ? NO_CELL : (cell){pair.x, pair.y};
}

static bool door_is_off(const level_job *job) {
    return job->draft->door.x == KEY_CELL_OFF;
}

static bool check_inside_border(const level_job *job, maze_key key, cell at) {
    const int last_x = job->draft->width - 2;
    const int last_y = job->draft->height - 2;
    if (is_refused(job, key)) {
        return false;
    }
    return (at.x >= 1 && at.y >= 1 && at.x <= last_x && at.y <= last_y) ||
           DIAG_FAIL(job->problems, blame(job, key, at.x > last_x ? MAZE_KEY_WIDTH : MAZE_KEY_HEIGHT),
                     "level_error.cell_outside", MAZE_KEYS.keys[key].name, NUMERAL(at.x), NUMERAL(at.y),
                     NUMERAL(last_x), NUMERAL(last_y));
}

static bool check_apart(const level_job *job) {
    const cell start = job->level->start;
    return !cell_equal(start, job->level->door) ||
           DIAG_FAIL(job->problems, blame(job, MAZE_KEY_START, MAZE_KEY_DOOR), "level_error.start_on_door",
                     NUMERAL(start.x), NUMERAL(start.y));
}

static bool lay_open_board(const level_job *job) {
    if (is_refused(job, MAZE_KEY_WIDTH) || is_refused(job, MAZE_KEY_HEIGHT)) {
        return false;
    }
    maze_level *level = job->level;
    const cell corner = {job->draft->width - 2, job->draft->height - 2};
    level->start = cell_of(job, MAZE_KEY_START);
    level->door = is_set(job, MAZE_KEY_DOOR) ? cell_of(job, MAZE_KEY_DOOR) : corner;
    const bool start_fits = check_inside_border(job, MAZE_KEY_START, level->start);
    const bool door_fits = door_is_off(job) || check_inside_border(job, MAZE_KEY_DOOR, level->door);
    maze_level_open_board(level, job->draft->width, job->draft->height);
    return start_fits && door_fits && check_apart(job);
}

static void check_map_side(const level_job *job, maze_key key, int given, int drawn) {
    if (is_set_here(job, key) && !is_refused(job, key) && given != drawn) {
        DIAG_FAIL(job->problems, place_of(job, key), "map_error.size_differs", MAZE_KEYS.keys[key].name,
                  NUMERAL(given), NUMERAL(drawn));
    }
}

static bool refuse_missing_mark(const level_job *job, maze_key key) {
    const diag_place place = map_place(job);
    if (key == MAZE_KEY_DOOR && job->level->program) {
        return DIAG_FAIL(job->problems, place, "map_error.no_door_or_win");
    }
    if (pack_name_is_tiled_map(place.file)) {
        return DIAG_FAIL(job->problems, place,
                         key == MAZE_KEY_START ? "map_file.no_start" : "map_file.no_door");
    }
    if (job->draft->map_image) {
        return DIAG_FAIL(job->problems, place, key == MAZE_KEY_START ? "paint.no_start" : "paint.no_door",
                         job->draft->map_image);
    }
    return DIAG_FAIL(job->problems, place,
                     key == MAZE_KEY_START ? "map_error.no_start" : "map_error.no_door");
}

// The start and the door are each drawn, or given by their key, or both in agreement.
static bool settle_mark(const level_job *job, maze_key key, bool drawn, cell *where) {
    maze_level *level = job->level;
    const char *name = MAZE_KEYS.keys[key].name;
    const cell given = cell_of(job, key);
    if (is_refused(job, key)) {
        return false;
    }
    if (drawn) {
        return !is_set_here(job, key) || cell_equal(given, *where) ||
               DIAG_FAIL(job->problems, place_of(job, key), "map_error.cell_differs", name, NUMERAL(given.x),
                         NUMERAL(given.y), NUMERAL(where->x), NUMERAL(where->y));
    }
    if (!is_set(job, key)) {
        return refuse_missing_mark(job, key);
    }
    if (!grid_inside(&level->fixed_walls, given) || grid_has(&level->fixed_walls, given) ||
        grid_has(&level->drawn_coins, given) || tiles_at(&level->tiles, given) != NO_TILE ||
        (level->key_drawn && cell_equal(given, level->key))) {
        return DIAG_FAIL(job->problems, blame(job, key, key), "map_error.cell_taken", name, NUMERAL(given.x),
                         NUMERAL(given.y));
    }
    grid_put(&level->shifting, given, false);
    *where = given;
    return true;
}

// A map that draws a door overrides a pack's `door = off`. One whose script wins may simply leave it out.
static bool settle_door(const level_job *job, bool drawn) {
    const bool is_left_out =
        !drawn && !is_set(job, MAZE_KEY_DOOR) &&
        (is_refused(job, MAZE_KEY_SCRIPT) || program_mentions(job->level->program, ".win"));
    if (!door_is_off(job) && !is_left_out) {
        return settle_mark(job, MAZE_KEY_DOOR, drawn, &job->level->door);
    }
    if (!drawn) {
        job->level->door = NO_CELL;
    }
    return !drawn || !is_set_here(job, MAZE_KEY_DOOR) ||
           DIAG_FAIL(job->problems, place_of(job, MAZE_KEY_DOOR), "level_error.off_but_drawn", "door", "D",
                     NUMERAL(job->level->door.x), NUMERAL(job->level->door.y));
}

static void refuse_further_maps(const level_job *job) {
    for (const ini_section *other = job->map + 1; other < job->file->sections + job->file->count; other++) {
        if (strcmp(other->name, "map") == 0) {
            DIAG_FAIL(job->problems, ini_place(job->file, other->line), "map_error.repeated",
                      NUMERAL(job->map->line));
        }
    }
}

static bool lay_drawn_board(const level_job *job) {
    maze_level *level = job->level;
    map_marks marks;
    const bool well_formed =
        maze_map_read(job->mechanics->map_file, job->map, &job->draft->tiles, level, &marks, job->problems);
    if (!job->draft->map_image && !job->draft->map_file) {
        refuse_further_maps(job);
    }
    if (level->fixed_walls.width == 0) { // its size was refused, so nothing was drawn
        return false;
    }
    check_map_side(job, MAZE_KEY_WIDTH, job->draft->width, level->fixed_walls.width);
    check_map_side(job, MAZE_KEY_HEIGHT, job->draft->height, level->fixed_walls.height);
    const bool has_start = settle_mark(job, MAZE_KEY_START, marks.start, &level->start);
    const bool has_door = settle_door(job, marks.door);
    return has_start && has_door && check_apart(job) && well_formed && !marks.refused_tile;
}

static bool lay_board(const level_job *job) {
    return (job->map ? lay_drawn_board(job) : lay_open_board(job)) && level_mechanics_add(job->mechanics) &&
           level_goals_settle(job);
}

static bool lay_painted_board(const level_job *job, pack_images *images) {
    const diag_place place = place_of(job, MAZE_KEY_MAP_IMAGE);
    if (job->map) {
        return DIAG_FAIL(job->problems, place, "paint.drawn_too", NUMERAL(job->map->line));
    }
    arena scratch = {0};
    ini_section rows;
    level_job painted = *job;
    painted.map = &rows;
    const bool laid = maze_paint_read(images, job->draft->map_image, place, &scratch, &rows, job->problems) &&
                      lay_board(&painted);
    arena_free(&scratch);
    return laid;
}

static bool lay_board_from_file(const level_job *job, const asset_pack *pack, maze_places *places) {
    const map_file_desc source = {pack, job->draft->map_file, place_of(job, MAZE_KEY_MAP_FILE),
                                  &job->draft->tiles};
    if (job->map || job->draft->map_image) {
        return DIAG_FAIL(job->problems, source.place,
                         job->map ? "map_file.drawn_too" : "map_file.painted_too",
                         NUMERAL(map_place(job).line));
    }
    arena scratch = {0};
    ini_file rows;
    bool laid = map_file_read(&source, &scratch, &rows, job->problems);
    if (laid) {
        level_job loaded = *job;
        loaded.map = rows.sections;
        job->mechanics->map_file = &rows;
        places->map = map_place(&loaded);
        laid = lay_board(&loaded);
        job->mechanics->map_file = job->file;
    }
    arena_free(&scratch);
    return laid;
}

bool level_board_lay(const level_job *job, pack_images *images, maze_places *places) {
    return job->draft->map_file    ? lay_board_from_file(job, images->pack, places)
           : job->draft->map_image ? lay_painted_board(job, images)
                                   : lay_board(job);
}
