#include "game/maze/rules/mechanic/mechanic.h"

static bool is_valid(const maze_level *level) {
    bool valid = true;
    for (const spikes_desc *each = level->spikes.items; each < level->spikes.items + level->spikes.count;
         each++) {
        valid &= mechanic_time_is_valid(level, each->up_ticks, each->down_ticks > 0) &&
                 mechanic_time_is_valid(level, each->down_ticks, 0) &&
                 mechanic_time_is_valid(level, each->offset_ticks, 0);
    }
    return valid;
}

static void begin(const maze_level *level, maze_motion *motion) {
    for (int i = 0; i < level->spikes.count; i++) {
        motion->spikes.ages[i] =
            spikes_age_after(&level->spikes.items[i], 0, level->spikes.items[i].offset_ticks);
    }
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_open_array(json, "rise_in");
    for (int i = 0; i < level->spikes.count; i++) {
        json_int(json, NULL, spikes_rise_in(&level->spikes.items[i], motion->spikes.ages[i]));
    }
    json_close_array(json);
}

static void catch_player(mechanic_context *context) {
    const maze_state *state = context->state;
    const int under = maze_record_at(state, MECHANIC_SPIKES, state->player);
    if (under != NO_TILE &&
        spikes_rise_in(&context->level->spikes.items[under], state->motion.spikes.ages[under]) == 0) {
        mechanic_catch_player(context);
    }
}

// On a turn-based level the step and the spikes' move happen together, so only the end of the move counts.
// Otherwise spikes that are down for one move could never be crossed.
static void on_step(mechanic_context *context, direction way) {
    (void)way;
    if (!maze_is_turn_based(context->state)) {
        catch_player(context);
    }
}

static void on_time(mechanic_context *context, int ticks) {
    spikes_state *own = context->own;
    const int warning = maze_level_round_up(context->level, SPIKES_WARNING_TICKS);
    for (int i = 0; i < context->level->spikes.count; i++) {
        const spikes_desc *spikes = &context->level->spikes.items[i];
        const int before = spikes_rise_in(spikes, own->ages[i]);
        own->ages[i] = spikes_age_after(spikes, own->ages[i], ticks);
        const int left = spikes_rise_in(spikes, own->ages[i]);
        if (left != before && (left == 0 || left == min_int(warning, spikes->down_ticks))) {
            mechanic_emit(context, context->state->player, 2 * i + (left == 0));
        }
    }
    catch_player(context);
}

static tile_passage passage(const maze_level *level, int tile) {
    return (tile_passage){.is_deadly =
                              level->spikes.items[tiles_record_of(&level->tiles, tile)].down_ticks == 0};
}

const mechanic SPIKES_MECHANIC = {
    .is_tile = true,
    .most = SPIKES_MOST,
    .record_size = sizeof(spikes_desc),
    .reads_board_only = true,
    .is_valid = is_valid,
    .begin = begin,
    .report = report,
    .on_step = on_step,
    .on_time = on_time,
    .passage = passage,
};
