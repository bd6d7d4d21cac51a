// Plates: cells that trigger the shift, or hold the walls, when the player steps onto them.
#include "game/maze/rules/mechanic.h"

#include "engine/base/hash.h"
#include "game/maze/rules/motion.h"

int plates_least_fuse(const maze_level *level) {
    return max_int(level->warning_ticks, LEAST_PERIOD_TICKS);
}

bool plate_is_spent(const maze_level *level, const plates_state *state, int index) {
    const int uses = level->plates.items[index].uses;
    return uses > 0 && state->used[index] == uses;
}

static bool is_on(const maze_level *level) {
    return level->plates.count != 0;
}

static bool numbers_are_valid(const maze_level *level, const plate_desc *plate) {
    const bool timed =
        plate->effect == PLATE_HOLD
            ? mechanic_time_is_valid(level, plate->ticks, 1)
            : plate->ticks == 0 || mechanic_time_is_valid(level, plate->ticks, plates_least_fuse(level));
    return timed && (unsigned)plate->effect <= PLATE_HOLD && plate->uses >= 0 &&
           plate->uses <= PLATE_MOST_USES;
}

static bool is_valid(const maze_level *level) {
    grid taken = level->shifting;
    grid_put(&taken, level->start, true);
    grid_put(&taken, level->door, true);
    bool sound = level->plates.count > 0 && level->plates.count <= PLATES_MOST;
    for (int i = 0; sound && i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        sound = numbers_are_valid(level, plate) && grid_claim(&taken, plate->at);
    }
    return sound;
}

static void write_plates(buffer *out, const maze_level *level) {
    wire_put_number(out, (uint64_t)level->plates.count);
    for (int i = 0; i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        wire_put_number(out, (uint64_t)plate->at.x);
        wire_put_number(out, (uint64_t)plate->at.y);
        wire_put_number(out, plate->effect);
        wire_put_number(out, (uint64_t)plate->ticks);
        wire_put_number(out, (uint64_t)plate->uses);
    }
}

static void read_plates(wire_reader *in, maze_level *level) {
    level->plates.count = wire_get_int(in, PLATES_MOST);
    for (int i = 0; i < level->plates.count; i++) {
        plate_desc *plate = &level->plates.items[i];
        plate->at.x = wire_get_int(in, GRID_MAX_SIDE);
        plate->at.y = wire_get_int(in, GRID_MAX_SIDE);
        plate->effect = (plate_effect)wire_get_int(in, PLATE_HOLD);
        plate->ticks = wire_get_int(in, LEVEL_MAX_TICKS);
        plate->uses = wire_get_int(in, PLATE_MOST_USES);
    }
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_open_array(json, "items");
    for (int i = 0; i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        json_open_object(json, NULL);
        json_open_array(json, "cell");
        json_int(json, NULL, plate->at.x);
        json_int(json, NULL, plate->at.y);
        json_close_array(json);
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

static bool step(const maze_level *level, maze_motion *motion, int *shift_in, cell at) {
    for (int i = 0; i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        if (!cell_equal(plate->at, at) || plate_is_spent(level, &motion->plates, i)) {
            continue;
        }
        const bool acted =
            plate->effect == PLATE_HOLD
                ? !motion_is_still(level, motion) && motion_hold(motion, shift_in, plate->ticks)
                : motion_trigger(level, motion, shift_in, max_int(plate->ticks, plates_least_fuse(level)));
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
    "plates",           is_on,        is_valid,
    write_plates,       read_plates,  report,
    .hash = hash_state, .step = step, .add_switches = add_switches,
};
