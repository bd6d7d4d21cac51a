// The [frame] section: a time, and then the whole board again.
#include "game/maze/level/sections/section_job.h"

#include "engine/base/ini/ini_rows.h"
#include "game/maze/level/board/level_map.h"
#include "game/maze/level/check/report.h"
#include "game/maze/level/endless/board.h"
#include "game/maze/level/endless/vary.h"

enum { SECONDS };

// The values are one int.
static const key_desc KEYS[] = {
    [SECONDS] = {"frame", "seconds", KEY_SECONDS, 0, "frame_key.seconds", NULL, "0.5", "3600",
                 .below_least = "level_error.flashing"},
};

static int shift_ticks(const void *values) {
    return *(const int *)values;
}

static grid items_of(const maze_level *level, map_marks marks) {
    grid items = level->drawn_coins;
    const cell cells[] = {level->start, level->door, level->key};
    const bool drawn[] = {marks.start, marks.door, level->key_drawn};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        if (drawn[i]) {
            grid_put(&items, cells[i], true);
        }
    }
    return items;
}

// The cells where the frame draws a tile that the map does not.
static grid stray_tiles(const maze_level *frame, const maze_tiles *known) {
    grid strays = maze_level_tile_cells(frame);
    for (cell at = {0, 0}; grid_find(&strays, &at); at.x++) {
        const int tile = tiles_at(known, at);
        grid_put(&strays, at,
                 tile == NO_TILE ||
                     known->defs[tile].mark != frame->tiles.defs[tiles_at(&frame->tiles, at)].mark);
    }
    return strays;
}

static void refuse_first(const section_job *job, const grid *cells, const char *fault) {
    cell at;
    if (grid_first(cells, &at)) {
        DIAG_FAIL(job->problems, ini_place(job->file, job->section->rows.entries[at.y].line), fault,
                  NUMERAL(at.x), NUMERAL(at.y));
    }
}

// Only a frame's walls count. Whatever else it draws must agree with the map.
static bool check_against_map(const section_job *job, const maze_level *frame, map_marks marks) {
    const maze_level *level = job->level;
    const grid drawn = items_of(frame, marks);
    const grid known = items_of(level, (map_marks){true, true});
    const grid items = grid_minus(&drawn, &known);
    const grid tiles = stray_tiles(frame, &level->tiles);
    const grid added = grid_minus(&frame->shifting, &level->shifting);
    const grid covered = grid_union(&frame->fixed_walls, &frame->shifting);
    const grid dropped = grid_minus(&level->shifting, &covered);
    const grid changed = grid_union(&added, &dropped);
    grid door = grid_empty(covered.width, covered.height);
    grid_put(&door, level->door, grid_has(&frame->fixed_walls, level->door));

    const int errors_before = job->problems->errors;
    refuse_first(job, &items, "mechanic.frame_item");
    refuse_first(job, &tiles, "mechanic.frame_tile");
    refuse_first(job, &changed, "mechanic.frame_shifting");
    refuse_first(job, &door, "mechanic.frame_on_door");
    return job->problems->errors == errors_before;
}

static bool check_size(const section_job *job) {
    const ini_section *rows = &job->section->rows;
    const grid *board = &job->level->fixed_walls;
    const bool late_key = rows->count > 0 && maze_map_row_is_key(&rows->entries[rows->count - 1]);
    return (ini_usual_row_width(rows) == board->width && rows->count - late_key == board->height) ||
           DIAG_FAIL(job->problems, job->section->header, "mechanic.frame_size",
                     NUMERAL(ini_usual_row_width(rows)), NUMERAL(rows->count - late_key),
                     NUMERAL(board->width), NUMERAL(board->height));
}

static bool check_time(const section_job *job) {
    const int ticks = shift_ticks(job->values);
    const int warning = job->level->warning_ticks;
    return section_check_whole_moves(job, SECONDS, ticks) &&
           (!section_sets(job, SECONDS) || ticks >= warning ||
            DIAG_FAIL(job->problems, section_place(job, SECONDS), "mechanic.short_frame",
                      check_seconds(ticks).text, check_seconds(warning).text,
                      maze_level_is_turn_based(job->level) ? "warning_moves" : "warning_seconds"));
}

static bool add(const section_job *job) {
    maze_level *level = job->level;
    const ini_section *rows = &job->section->rows;
    const bool timed = check_time(job);
    maze_level frame = {0};
    map_marks marks;
    if (!ini_check_hidden_rows(job->file, rows, job->problems) || !check_size(job) ||
        !maze_map_read(job->file, rows, &job->draft->tiles, &frame, &marks, job->problems) ||
        !check_against_map(job, &frame, marks) || !timed) {
        return false;
    }
    const grid *walls = &frame.fixed_walls;
    return frames_add(level, walls,
                      section_sets(job, SECONDS) ? shift_ticks(job->values) : level->shift_ticks) ||
           DIAG_FAIL(job->problems, job->section->header, "mechanic.no_frame_room", NUMERAL(walls->width),
                     NUMERAL(walls->height), NUMERAL(frames_room(level)));
}

// The count stays even if the larger board has room for fewer, so that the dealer can tell.
static void reshape(const board_mapping *map, const maze_level *from, maze_level *to) {
    to->frames = (frames_params){0};
    for (int i = 0; i < from->frames.count; i++) {
        const grid drawn = frames_walls(from, i + 1);
        const grid walls = board_map_grid(map, &drawn);
        frames_add(to, &walls, from->frames.ticks[i]);
    }
    to->frames.count = from->frames.count;
}

static void quicken(maze_level *level, int percent, int least_shift) {
    for (int i = 0; i < level->frames.count; i++) {
        level->frames.ticks[i] = endless_shorten(level, level->frames.ticks[i], percent, least_shift);
    }
}

const mechanic_section FRAMES_MECHANIC_SECTION = {
    .name = "frame",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .has_rows = true,
    .stage = ADD_WALLS,
    .most_for_board = frames_room,
    .add = add,
    .shift_ticks = shift_ticks,
    .reshape = reshape,
    .quicken = quicken,
};
