// Frames: drawn layouts that follow each other, one at each shift.
#include "game/maze/rules/mechanic.h"

#include "engine/base/hash.h"

static int frame_words(const maze_level *level) {
    return max_int(grid_packed_words(&level->fixed_walls), 1);
}

int frames_room(const maze_level *level) {
    return min_int(FRAMES_MOST, FRAMES_WORDS / frame_words(level));
}

bool frames_add(maze_level *level, const grid *walls, int ticks) {
    frames_desc *frames = &level->frames;
    if (frames->count >= frames_room(level)) {
        return false;
    }
    grid_pack(walls, frames->words + frames->count * frame_words(level));
    frames->ticks[frames->count++] = ticks;
    return true;
}

grid frames_walls(const maze_level *level, int index) {
    grid walls = level->fixed_walls;
    if (index > 0) {
        grid_unpack(&walls, level->frames.words + (index - 1) * frame_words(level));
    }
    return walls;
}

static bool is_on(const maze_level *level) {
    return level->frames.count != 0;
}

static bool is_valid(const maze_level *level) {
    const int least = max_int(LEAST_PERIOD_TICKS, level->warning_ticks);
    bool sound = level->frames.count > 0 && level->frames.count <= frames_room(level);
    for (int i = 0; sound && i < level->frames.count; i++) {
        const grid walls = frames_walls(level, i + 1);
        sound = grid_is_tidy(&walls) && !grid_has(&walls, level->door) &&
                mechanic_time_is_valid(level, level->frames.ticks[i], least);
    }
    return sound;
}

static void write_frames(buffer *out, const maze_level *level) {
    const frames_desc *frames = &level->frames;
    wire_put_number(out, (uint64_t)frames->count);
    for (int i = 0; i < frames->count; i++) {
        wire_put_number(out, (uint64_t)frames->ticks[i]);
    }
    for (int i = 0; i < frames->count * frame_words(level); i++) {
        wire_put_number(out, frames->words[i]);
    }
}

static void read_frames(wire_reader *in, maze_level *level) {
    frames_desc *frames = &level->frames;
    frames->count = wire_get_int(in, frames_room(level));
    for (int i = 0; i < frames->count; i++) {
        frames->ticks[i] = wire_get_int(in, LEVEL_MAX_TICKS);
    }
    for (int i = 0; i < frames->count * frame_words(level); i++) {
        frames->words[i] = wire_get_number(in, UINT64_MAX);
    }
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_int(json, "frame", motion->frames.index + 1);
    json_int(json, "count", level->frames.count + 1);
}

static uint64_t hash_state(const maze_level *level, const maze_motion *motion, uint64_t hash) {
    (void)level;
    return hash_number(hash, (uint64_t)motion->frames.index);
}

static bool needs_shift(const maze_level *level, const maze_motion *motion) {
    (void)motion;
    return is_on(level);
}

static void shift(const maze_level *level, maze_motion *motion) {
    const int index = (motion->frames.index + 1) % (level->frames.count + 1);
    motion->frames.index = index;
    motion->period = index == 0 ? level->shift_ticks : level->frames.ticks[index - 1];
}

static void shape(const maze_level *level, const maze_motion *motion, bool before, grid *walls) {
    const int count = level->frames.count;
    const grid drawn = frames_walls(level, (motion->frames.index + (before ? count : 0)) % (count + 1));
    const grid generated = grid_intersection(walls, &level->shifting);
    *walls = grid_union(&generated, &drawn);
}

static void loosen(const maze_level *level, grid *walls) {
    for (int index = 1; index <= level->frames.count; index++) {
        const grid drawn = frames_walls(level, index);
        *walls = grid_intersection(walls, &drawn);
    }
}

const mechanic FRAMES_MECHANIC = {
    "frames",       is_on,          is_valid,           write_frames,
    read_frames,    report,         .hash = hash_state, .needs_shift = needs_shift,
    .shift = shift, .shape = shape, .loosen = loosen,
};
