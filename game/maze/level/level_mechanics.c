#include "game/maze/level/level_mechanics.h"

#include "game/maze/level/check_report.h"
#include "game/maze/level/level_map.h"
#include "game/maze/rules/motion.h"

enum { USUAL_HOLD_TICKS = 3 * TICKS_PER_SECOND };

// One section on its way into the level.
typedef struct {
    const level_mechanics *found;
    const mechanic_entry *entry;
    const mechanic_draft *draft;
    maze_level *level;
    diag_list *problems;
} section_job;

static const mechanic_entry *first_of(const level_mechanics *found, mechanic_id id) {
    for (int i = 0; i < found->count; i++) {
        if (found->entries[i].id == id) {
            return &found->entries[i];
        }
    }
    return NULL;
}

static void refuse_extra(const level_mechanics *found, const ini_section *section, mechanic_id id) {
    const mechanic_section *kind = &MECHANIC_SECTIONS[id];
    DIAG_FAIL(found->problems, ini_place(found->file, section->line),
              kind->most == 1 ? "mechanic.repeated" : "mechanic.too_many", kind->name, NUMERAL(kind->most),
              NUMERAL(first_of(found, id)->rows.line));
}

void level_mechanics_read(level_mechanics *found, const ini_file *file, diag_list *problems) {
    *found = (level_mechanics){file, problems};
    int counts[MECHANIC_COUNT] = {0};
    for (int i = 0; i < file->count; i++) {
        const ini_section *section = &file->sections[i];
        const mechanic_id id = mechanic_of_section(section->name);
        if (id == MECHANIC_COUNT) {
            continue;
        }
        if (++counts[id] <= MECHANIC_SECTIONS[id].most) {
            mechanic_entry *entry = &found->entries[found->count++];
            entry->id = id;
            entry->refused = !mechanic_draft_read(file, section, &entry->draft, &entry->rows, problems);
        } else if (counts[id] == MECHANIC_SECTIONS[id].most + 1) {
            refuse_extra(found, section, id);
        }
    }
}

static bool is_set(const mechanic_draft *draft, int key) {
    return draft->origins[key].place.line > 0;
}

int level_mechanics_shortest_shift(const level_mechanics *found, const maze_level *level) {
    int ticks = level->shift_ticks;
    for (const mechanic_entry *entry = found->entries; entry < found->entries + found->count; entry++) {
        if (entry->id == MECHANIC_FRAMES && entry->draft.ticks > 0) {
            ticks = min_int(ticks, entry->draft.ticks);
        }
    }
    return ticks;
}

bool level_mechanics_set_clock(const level_mechanics *found, maze_level *level) {
    const mechanic_entry *entry = first_of(found, MECHANIC_STEP_CLOCK);
    if (!entry) {
        return false;
    }
    const mechanic_draft *draft = &entry->draft;
    level->step_clock = (step_clock_desc){true, draft->waiting};
    level->shift_ticks = draft->moves * MOVE_TICKS;
    level->warning_ticks = draft->warning_moves * MOVE_TICKS;
    if (!is_set(draft, CLOCK_KEY_WARNING)) {
        const int shortest = maze_level_round_up(level, level_mechanics_shortest_shift(found, level));
        level->warning_ticks = min_int(level->warning_ticks, shortest);
    }
    return true;
}

static diag_place header_of(const section_job *job) {
    return ini_place(job->found->file, job->entry->rows.line);
}

static diag_place place_of(const section_job *job, int key) {
    return is_set(job->draft, key) ? job->draft->origins[key].place : header_of(job);
}

static const key_desc *key_of(const section_job *job, int key) {
    return &MECHANIC_SECTIONS[job->entry->id].keys.keys[key];
}

static bool require(const section_job *job, int key) {
    return is_set(job->draft, key) || DIAG_FAIL(job->problems, header_of(job), "mechanic.missing_key",
                                                key_of(job, key)->section, key_of(job, key)->name);
}

static bool check_whole_moves(const section_job *job, int key) {
    return job->draft->ticks % maze_level_time_unit(job->level) == 0 ||
           DIAG_FAIL(job->problems, place_of(job, key), "mechanic.part_of_a_move", key_of(job, key)->name,
                     check_seconds(job->draft->ticks).text);
}

static bool add_clock(const section_job *job) {
    return job->level->warning_ticks <= job->level->shift_ticks ||
           DIAG_FAIL(job->problems, place_of(job, CLOCK_KEY_WARNING), "mechanic.warning_too_long",
                     NUMERAL(job->draft->warning_moves), NUMERAL(job->draft->moves));
}

static bool add_frame(const section_job *job) {
    maze_level *level = job->level;
    const int ticks = is_set(job->draft, FRAME_KEY_SECONDS) ? job->draft->ticks : level->shift_ticks;
    const bool timed = check_whole_moves(job, FRAME_KEY_SECONDS) &&
                       (!is_set(job->draft, FRAME_KEY_SECONDS) || ticks >= level->warning_ticks ||
                        DIAG_FAIL(job->problems, place_of(job, FRAME_KEY_SECONDS), "mechanic.short_frame",
                                  check_seconds(ticks).text, check_seconds(level->warning_ticks).text,
                                  level->step_clock.on ? "warning_moves" : "warning_seconds"));
    grid walls;
    if (!maze_frame_read(job->found->file, &job->entry->rows, level, &walls, job->problems) || !timed) {
        return false;
    }
    return frames_add(level, &walls, ticks) ||
           DIAG_FAIL(job->problems, header_of(job), "mechanic.no_frame_room", NUMERAL(walls.width),
                     NUMERAL(walls.height), NUMERAL(frames_room(level)));
}

static bool add_sweep(const section_job *job) {
    maze_level *level = job->level;
    level->sweep = (sweep_desc){job->draft->speed, (direction)job->draft->way};
    const int crossing = sweep_crossing_ticks(level);
    const int shift = level_mechanics_shortest_shift(job->found, level);
    if (crossing <= shift) {
        return true;
    }
    const int lines =
        direction_is_level(level->sweep.way) ? level->fixed_walls.width : level->fixed_walls.height;
    const int enough = ((lines - 1) * 100 * TICKS_PER_SECOND + shift - 1) / shift;
    return DIAG_FAIL(job->problems, place_of(job, SWEEP_KEY_SPEED),
                     level->step_clock.on ? "mechanic.slow_wave_moves" : "mechanic.slow_wave",
                     check_seconds(maze_level_round_up(level, crossing)).text, check_seconds(shift).text,
                     numeral_fixed(enough, 2).text);
}

static bool check_plate_cell(const section_job *job, cell at) {
    const maze_level *level = job->level;
    const grid lasting = maze_level_lasting_walls(level);
    const grid plates = motion_switches(level);
    const char *fault = NULL;
    if (!grid_inside(&lasting, at) || grid_has(&lasting, at)) {
        fault = "mechanic.plate_in_wall";
    } else if (grid_has(&plates, at) || cell_equal(at, level->start) || cell_equal(at, level->door)) {
        fault = "mechanic.plate_taken";
    }
    return !fault ||
           DIAG_FAIL(job->problems, place_of(job, PLATE_KEY_CELL), fault, NUMERAL(at.x), NUMERAL(at.y));
}

static bool check_fuse(const section_job *job, const plate_desc *plate) {
    const int least = plates_least_fuse(job->level);
    return plate->effect != PLATE_TRIGGER || plate->ticks == 0 || plate->ticks >= least ||
           DIAG_FAIL(job->problems, place_of(job, PLATE_KEY_SECONDS), "mechanic.short_fuse",
                     check_seconds(plate->ticks).text, check_seconds(least).text);
}

static bool add_plate(const section_job *job) {
    const mechanic_draft *draft = job->draft;
    const bool usual_hold = draft->effect == PLATE_HOLD && !is_set(draft, PLATE_KEY_SECONDS);
    const plate_desc plate = {{draft->cell.x, draft->cell.y},
                              (plate_effect)draft->effect,
                              usual_hold ? USUAL_HOLD_TICKS : draft->ticks,
                              max_int(draft->uses, 0)};
    const bool timed = check_whole_moves(job, PLATE_KEY_SECONDS) && check_fuse(job, &plate);
    if (!require(job, PLATE_KEY_CELL) || !check_plate_cell(job, plate.at) || !timed) {
        return false;
    }
    grid_put(&job->level->shifting, plate.at, false);
    job->level->plates.items[job->level->plates.count++] = plate;
    return true;
}

static bool check_within(const section_job *job, int key, int value, int count) {
    return value < count || DIAG_FAIL(job->problems, place_of(job, key), "mechanic.off_the_board",
                                      key_of(job, key)->name, NUMERAL(value), NUMERAL(count - 1));
}

static bool check_belt_is_free(const section_job *job, const conveyor_desc *belt) {
    const maze_level *level = job->level;
    if (belt->first >= belt->last) {
        return DIAG_FAIL(job->problems,
                         place_of(job, is_set(job->draft, BELT_KEY_LAST) ? BELT_KEY_LAST : BELT_KEY_FIRST),
                         "mechanic.short_belt", NUMERAL(belt->first), NUMERAL(belt->last));
    }
    for (int i = 0; i < level->conveyors.count; i++) {
        if (conveyors_clash(belt, &level->conveyors.items[i])) {
            return DIAG_FAIL(job->problems, place_of(job, BELT_KEY_LINE), "mechanic.belts_overlap",
                             NUMERAL(belt->line));
        }
    }
    return !conveyor_holds(belt, level->door) ||
           DIAG_FAIL(job->problems, place_of(job, BELT_KEY_LINE), "mechanic.belt_on_door",
                     NUMERAL(level->door.x), NUMERAL(level->door.y));
}

static bool add_belt(const section_job *job) {
    const mechanic_draft *draft = job->draft;
    const grid *board = &job->level->fixed_walls;
    const bool is_row = direction_is_level((direction)draft->way);
    const int length = is_row ? board->width : board->height;
    const conveyor_desc belt = {(direction)draft->way, draft->line, draft->first,
                                is_set(draft, BELT_KEY_LAST) ? draft->last : length - 2, draft->ticks};
    const bool timed = check_whole_moves(job, BELT_KEY_PERIOD);
    const bool on_line = require(job, BELT_KEY_LINE) &&
                         check_within(job, BELT_KEY_LINE, belt.line, is_row ? board->height : board->width);
    if (!check_within(job, BELT_KEY_LAST, belt.last, length) || !on_line || !check_belt_is_free(job, &belt) ||
        !timed) {
        return false;
    }
    job->level->conveyors.items[job->level->conveyors.count++] = belt;
    return true;
}

static bool add_ring(const section_job *job) {
    job->level->ring = (ring_desc){job->draft->shifts, job->draft->least_radius};
    return true;
}

// Plates come last: they may lie under any wall that another mechanic moves.
static const struct {
    mechanic_id id;
    bool (*add)(const section_job *job);
} ADDERS[MECHANIC_COUNT] = {
    {MECHANIC_STEP_CLOCK, add_clock}, {MECHANIC_FRAMES, add_frame}, {MECHANIC_SWEEP, add_sweep},
    {MECHANIC_CONVEYORS, add_belt},   {MECHANIC_RING, add_ring},    {MECHANIC_PLATES, add_plate},
};

bool level_mechanics_add(const level_mechanics *found, maze_level *level) {
    bool added = true;
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        for (const mechanic_entry *entry = found->entries; entry < found->entries + found->count; entry++) {
            if (entry->id == ADDERS[i].id) {
                added &= !entry->refused &&
                         ADDERS[i].add(&(section_job){found, entry, &entry->draft, level, found->problems});
            }
        }
    }
    return added;
}

static const char *idleness_of(mechanic_id id, const maze_level *level, const maze_motion *motion) {
    if (id == MECHANIC_RING) {
        return motion->ring.radius > level->ring.least_radius ? NULL : "mechanic.idle_ring";
    }
    if (id == MECHANIC_SWEEP) {
        return motion_needs_shift(level, motion) ? NULL : "mechanic.idle_sweep";
    }
    return motion_is_still(level, motion) ? "mechanic.idle" : NULL;
}

void level_mechanics_judge(const level_mechanics *found, const maze_level *level) {
    const maze_motion motion = motion_begin(level);
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_entry *entry = first_of(found, id);
        const char *idleness = entry ? idleness_of(id, level, &motion) : NULL;
        if (idleness) {
            DIAG_WARN(found->problems, ini_place(found->file, entry->rows.line), idleness,
                      MECHANIC_SECTIONS[id].name, NUMERAL(motion.ring.radius));
        }
    }
}
