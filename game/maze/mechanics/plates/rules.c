#include "game/maze/rules/mechanic/mechanic.h"

#include "engine/base/hash.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/report.h"

bool plate_is_spent(const maze_level *level, const plates_state *state, int index) {
    const int uses = level->plates.items[index].uses;
    return uses > 0 && state->used[index] == uses;
}

static bool numbers_are_valid(const maze_level *level, const plate_desc *plate) {
    const bool timed =
        plate->effect == PLATE_HOLD
            ? mechanic_time_is_valid(level, plate->ticks, 1)
            : plate->ticks == 0 || mechanic_time_is_valid(level, plate->ticks, maze_level_least_fuse(level));
    return timed && (unsigned)plate->effect <= PLATE_HOLD && plate->uses >= 0 &&
           plate->uses <= PLATE_MOST_USES;
}

static bool is_valid(const maze_level *level) {
    const grid tiles = maze_level_tile_cells(level);
    grid taken = grid_union(&level->shifting, &tiles);
    grid_put(&taken, level->start, true);
    grid_put(&taken, level->door, true);
    bool valid = true;
    for (int i = 0; valid && i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        valid = numbers_are_valid(level, plate) && grid_claim(&taken, plate->at);
    }
    return valid;
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_open_array(json, "items");
    for (int i = 0; i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        json_open_object(json, NULL);
        maze_report_cell(json, "cell", plate->at);
        json_text(json, "effect", plate->effect == PLATE_HOLD ? "hold" : "trigger");
        if (plate->uses > 0) {
            json_int(json, "uses_left", plate->uses - motion->plates.used[i]);
        } else {
            json_null(json, "uses_left");
        }
        json_close_object(json);
    }
    json_close_array(json);
}

static uint64_t hash_state(const maze_level *level, const maze_motion *motion, uint64_t hash) {
    for (int i = 0; i < level->plates.count; i++) {
        hash = hash_number(hash, (uint64_t)motion->plates.used[i]);
    }
    return hash;
}

static bool on_switch(const maze_level *level, maze_motion *motion, int *shift_in, cell at) {
    for (int i = 0; i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        if (!cell_equal(plate->at, at) || plate_is_spent(level, &motion->plates, i)) {
            continue;
        }
        const bool acted =
            plate->effect == PLATE_HOLD
                ? !motion_is_still(level, motion) && motion_hold(motion, shift_in, plate->ticks)
                : motion_trigger(level, motion, shift_in,
                                 max_int(plate->ticks, maze_level_least_fuse(level)));
        motion->plates.used[i] += acted && plate->uses > 0;
        return acted;
    }
    return false;
}

static void add_switches(const maze_level *level, grid *cells) {
    for (int i = 0; i < level->plates.count; i++) {
        grid_put(cells, level->plates.items[i].at, true);
    }
}

const mechanic PLATES_MECHANIC = {
    .most = PLATES_MOST,
    .record_size = sizeof(plate_desc),
    .is_valid = is_valid,
    .report = report,
    .hash = hash_state,
    .add_switches = add_switches,
    .on_switch = on_switch,
};
