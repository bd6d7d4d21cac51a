#include "game/maze/rules/mechanic/mechanic.h"

static int frame_words(const maze_level *level) {
    return max_int(grid_packed_words(&level->fixed_walls), 1);
}

int frames_room(const maze_level *level) {
    return min_int(FRAMES_MOST, FRAMES_WORDS / frame_words(level));
}

bool frames_add(maze_level *level, const grid *walls, int ticks) {
    frames_params *frames = &level->frames;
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

static bool is_valid(const maze_level *level) {
    const int least = max_int(LEAST_PERIOD_TICKS, level->warning_ticks);
    bool valid = level->frames.count <= frames_room(level);
    for (int i = 0; valid && i < level->frames.count; i++) {
        const grid walls = frames_walls(level, i + 1);
        valid = grid_is_tidy(&walls) && !grid_has(&walls, level->door) &&
                mechanic_time_is_valid(level, level->frames.ticks[i], least);
    }
    return valid;
}

static void write_walls(buffer *out, const maze_level *level) {
    for (int i = 0; i < level->frames.count * frame_words(level); i++) {
        wire_put_number(out, level->frames.words[i]);
    }
}

static void read_walls(wire_reader *in, maze_level *level) {
    in->failed |= level->frames.count > frames_room(level);
    for (int i = 0; i < level->frames.count * frame_words(level) && !in->failed; i++) {
        level->frames.words[i] = wire_get_number(in, UINT64_MAX);
    }
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_int(json, "frame", motion->frames.index + 1);
    json_int(json, "count", level->frames.count + 1);
}

static bool needs_shift(const maze_level *level, const maze_motion *motion) {
    (void)level;
    (void)motion;
    return true;
}

static int shortest_shift(const maze_level *level) {
    int ticks = level->shift_ticks;
    for (int i = 0; i < level->frames.count; i++) {
        ticks = min_int(ticks, level->frames.ticks[i]);
    }
    return ticks;
}

static void on_shift(const maze_level *level, maze_motion *motion) {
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

static void remove_movable(const maze_level *level, grid *walls) {
    for (int index = 1; index <= level->frames.count; index++) {
        const grid drawn = frames_walls(level, index);
        *walls = grid_intersection(walls, &drawn);
    }
}

const mechanic FRAMES_MECHANIC = {
    .most = FRAMES_MOST,
    .record_size = sizeof(int),
    .is_valid = is_valid,
    .write_extra = write_walls,
    .read_extra = read_walls,
    .report = report,
    .needs_shift = needs_shift,
    .on_shift = on_shift,
    .shortest_shift = shortest_shift,
    .shape = shape,
    .remove_movable = remove_movable,
};
