// The [plate] section.
#include "game/maze/level/sections/section_job.h"

#include "game/maze/level/check/report.h"
#include "game/maze/level/endless/board.h"
#include "game/maze/level/endless/vary.h"
#include "game/maze/rules/board/motion.h"

enum { USUAL_HOLD_TICKS = 3 * TICKS_PER_SECOND };

enum { CELL, EFFECT, SECONDS, USES };

static const char *const EFFECTS[] = {[PLATE_TRIGGER] = "trigger", [PLATE_HOLD] = "hold", NULL};

#define AT(field) offsetof(plate_desc, field)

static const key_desc KEYS[] = {
    [CELL] = {"plate", "cell", KEY_CELL, AT(at), "plate_key.cell"},
    [EFFECT] = {"plate", "effect", KEY_CHOICE, AT(effect), "plate_key.effect", "trigger", .choices = EFFECTS},
    [SECONDS] = {"plate", "seconds", KEY_SECONDS, AT(ticks), "plate_key.seconds", NULL, "0.1", "3600"},
    [USES] = {"plate", "uses", KEY_INTEGER, AT(uses), "plate_key.uses", "off", "1", "99", .may_be_off = true},
};

static bool check_plate_cell(const section_job *job, cell at) {
    const maze_level *level = job->level;
    const grid lasting = maze_level_lasting_walls(level);
    const grid plates = motion_switches(level);
    const char *fault = NULL;
    if (!grid_inside(&lasting, at) || grid_has(&lasting, at)) {
        fault = "mechanic.plate_in_wall";
    } else if (grid_has(&plates, at) || cell_equal(at, level->start) || cell_equal(at, level->door)) {
        fault = "mechanic.plate_taken";
    } else if (tiles_at(&level->tiles, at) != NO_TILE) {
        fault = "mechanic.plate_on_tile";
    }
    return !fault || DIAG_FAIL(job->problems, section_place(job, CELL), fault, NUMERAL(at.x), NUMERAL(at.y));
}

static bool check_fuse(const section_job *job, const plate_desc *plate) {
    const int least = maze_level_least_fuse(job->level);
    return plate->effect != PLATE_TRIGGER || plate->ticks == 0 || plate->ticks >= least ||
           DIAG_FAIL(job->problems, section_place(job, SECONDS), "mechanic.short_fuse",
                     check_seconds(plate->ticks).text, check_seconds(least).text);
}

static bool add(const section_job *job) {
    plate_desc plate = *(const plate_desc *)job->values;
    plate.ticks = plate.effect == PLATE_HOLD && !section_sets(job, SECONDS) ? USUAL_HOLD_TICKS : plate.ticks;
    plate.uses = plate.uses == KEY_OFF ? 0 : plate.uses;
    const bool timed = section_check_whole_moves(job, SECONDS, plate.ticks) && check_fuse(job, &plate);
    if (!section_require(job, CELL) || !check_plate_cell(job, plate.at) || !timed) {
        return false;
    }
    grid_put(&job->level->shifting, plate.at, false);
    return section_add_record(job, &plate);
}

static void reshape(const board_mapping *map, const maze_level *from, maze_level *to) {
    for (int i = 0; i < from->plates.count; i++) {
        to->plates.items[i].at = board_map_cell(map, from->plates.items[i].at);
    }
}

static void quicken(maze_level *level, int percent, int least_shift) {
    (void)least_shift;
    for (plate_desc *plate = level->plates.items; plate < level->plates.items + level->plates.count;
         plate++) {
        const int least = plate->effect == PLATE_HOLD ? 1 : maze_level_least_fuse(level);
        plate->ticks = plate->ticks == 0 ? 0 : endless_shorten(level, plate->ticks, percent, least);
    }
}

const mechanic_section PLATES_MECHANIC_SECTION = {
    .name = "plate",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .add = add,
    .warn_if_idle = section_warn_if_still,
    .reshape = reshape,
    .quicken = quicken,
};
