// What follows from other members is neither written nor hashed: the wave's plan, a tower's damage, and an
// enemy's place and count of incoming shots.
#include "game/tower/rules/codec.h"

#include "engine/base/hash.h"
#include "game/tower/rules/fields.h"
#include "game/tower/rules/internal.h"

#include <string.h>

enum {
    LONGEST_WAIT = 60 * TICKS_PER_SECOND,
    FARTHEST = TOWER_MAX_SIDE * TOWER_CELL_FINE,
    LAST_WAVE = 10000 + TOWER_MAX_TICKS / TOWER_LEAD_IN_TICKS,
};

#define STATE(member, ...) \
    { offsetof(tower_state, member), __VA_ARGS__ }
static const field STATE_FIELDS[] = {
    STATE(seed, FIELD_WORD),
    STATE(phase, FIELD_INT, 0, TOWER_LOST),
    STATE(tick, FIELD_INT, 0, TOWER_MAX_TICKS),
    STATE(wave_ticks, FIELD_INT, 0, TOWER_MAX_TICKS),
    STATE(gold, FIELD_BIG),
    STATE(lives, FIELD_INT, 0, INT32_MAX),
    STATE(kills, FIELD_INT, 0, TOWER_MAX_TICKS),
    STATE(locked, FIELD_FLAG),
    STATE(wave.number, FIELD_INT, 1, LAST_WAVE),
    STATE(entering, FIELD_INT, 0, TOWER_MAX_SQUADS - 1),
    STATE(entry_ticks, FIELD_INT, 0, LONGEST_WAIT),
    STATE(last_tower_id, FIELD_WORD),
    STATE(last_enemy_id, FIELD_WORD),
    STATE(tower_count, FIELD_INT, 0, TOWER_MAX_TOWERS),
    STATE(enemy_count, FIELD_INT, 0, TOWER_MAX_ENEMIES),
    STATE(shot_count, FIELD_INT, 0, TOWER_MAX_SHOTS),
};

#define TOWER(member, ...) \
    { offsetof(placed_tower, member), __VA_ARGS__ }
static const field TOWER_FIELDS[] = {
    TOWER(id, FIELD_WORD),
    TOWER(cell.x, FIELD_INT, 0, TOWER_MAX_SIDE),
    TOWER(cell.y, FIELD_INT, 0, TOWER_MAX_SIDE),
    TOWER(kind, FIELD_INT, 0, TOWER_MAX_KINDS),
    TOWER(level, FIELD_INT, 1, TOWER_MAX_LEVEL),
    TOWER(aim, FIELD_INT, 0, AIM_COUNT - 1),
    TOWER(reload_ticks, FIELD_INT, 0, LONGEST_WAIT),
    TOWER(quiet_ticks, FIELD_INT, 0, LONGEST_WAIT),
    TOWER(fresh, FIELD_FLAG),
};

#define ENEMY(member, ...) \
    { offsetof(tower_enemy, member), __VA_ARGS__ }
static const field ENEMY_FIELDS[] = {
    ENEMY(id, FIELD_WORD),
    ENEMY(squad, FIELD_INT, 0, TOWER_MAX_SQUADS),
    ENEMY(progress, FIELD_INT, 0, INT32_MAX),
    ENEMY(stride, FIELD_INT, 0, TOWER_CELL_FINE),
    ENEMY(health, FIELD_BIG),
    ENEMY(unclaimed, FIELD_BIG),
    ENEMY(slow_percent, FIELD_INT, 0, 100),
    ENEMY(slow_ticks, FIELD_INT, 0, LONGEST_WAIT),
};

#define SHOT(member, ...) \
    { offsetof(tower_shot, member), __VA_ARGS__ }
static const field SHOT_FIELDS[] = {
    SHOT(tower_id, FIELD_WORD),
    SHOT(enemy_id, FIELD_WORD),
    SHOT(kind, FIELD_INT, 0, TOWER_MAX_KINDS),
    SHOT(level, FIELD_INT, 1, TOWER_MAX_LEVEL),
    SHOT(from.x, FIELD_INT, 0, FARTHEST),
    SHOT(from.y, FIELD_INT, 0, FARTHEST),
    SHOT(to.x, FIELD_INT, 0, FARTHEST),
    SHOT(to.y, FIELD_INT, 0, FARTHEST),
    SHOT(age_ticks, FIELD_INT, 0, LONGEST_WAIT),
    SHOT(damage, FIELD_BIG),
};

static void put_state(field_sink *sink, const tower_state *state) {
    fields_put(sink, FIELD_TABLE(STATE_FIELDS), state);
    fields_put_number(sink, state->order.state);
    for (int i = 0; i < state->wave.squad_count; i++) {
        fields_put_number(sink, (uint64_t)state->waiting[i]);
    }
    for (int i = 0; i < state->tower_count; i++) {
        fields_put(sink, FIELD_TABLE(TOWER_FIELDS), &state->towers[i]);
    }
    for (int i = 0; i < state->enemy_count; i++) {
        fields_put(sink, FIELD_TABLE(ENEMY_FIELDS), &state->enemies[i]);
    }
    for (int i = 0; i < state->shot_count; i++) {
        fields_put(sink, FIELD_TABLE(SHOT_FIELDS), &state->shots[i]);
    }
}

void tower_snapshot_write(buffer *out, const tower_state *state) {
    put_state(&(field_sink){out}, state);
}

uint64_t tower_state_hash(const tower_state *state) {
    field_sink sink = {.hash = HASH_START};
    put_state(&sink, state);
    return sink.hash;
}

// The clock bounds whatever only ever grows, so that nothing can overflow later.
static bool counters_are_valid(const tower_state *state) {
    const tower_balance *balance = &state->course->balance;
    const int cleared = tower_waves_cleared(state);
    const bool over = state->lives == 0 || state->tick == TOWER_MAX_TICKS;
    const bool idle = state->enemy_count == 0 && state->shot_count == 0 && state->wave_ticks == 0;
    return cleared >= 0 && state->wave_ticks <= state->tick &&
           cleared <= (state->tick - state->wave_ticks) / TOWER_LEAD_IN_TICKS &&
           state->last_enemy_id <= (uint32_t)state->tick &&
           (uint32_t)(state->kills + state->enemy_count) <= state->last_enemy_id &&
           state->lives <= balance->lives && over == (state->phase == TOWER_LOST) &&
           (idle || state->phase != TOWER_PREPARING) && state->tower_count <= balance->most_towers &&
           (state->locked || !balance->locked);
}

static bool read_wave(wire_reader *in, tower_state *state) {
    const bool leading_in = state->wave_ticks < TOWER_LEAD_IN_TICKS;
    state->wave = tower_wave_plan(state->course, state->wave.number);
    state->order.state = wire_get_number(in, UINT64_MAX);
    for (int i = 0; i < state->wave.squad_count; i++) {
        const tower_squad *squad = &state->wave.squads[i];
        state->waiting[i] = wire_get_int(in, squad->count);
        const bool in_swarms = state->waiting[i] % tower_squad_breed(state->course, squad)->swarm == 0;
        if ((!in_swarms && i != state->entering) || (leading_in && state->waiting[i] != squad->count)) {
            return false;
        }
    }
    return state->entering < state->wave.squad_count &&
           (!leading_in ||
            (state->entry_ticks == TOWER_LEAD_IN_TICKS - state->wave_ticks && state->enemy_count == 0));
}

static bool read_towers(wire_reader *in, tower_state *state) {
    const tower_course *course = state->course;
    for (placed_tower *tower = state->towers; tower < state->towers + state->tower_count; tower++) {
        fields_get(in, FIELD_TABLE(TOWER_FIELDS), tower);
        const uint32_t id_before = tower > state->towers ? tower[-1].id : 0;
        if (tower->id <= id_before || tower->id > state->last_tower_id || tower->kind >= course->kind_count ||
            !tower_can_stand(&course->map, tower->cell) || tower_on(state, tower->cell) != tower) {
            return false;
        }
        tower->damage =
            tower_damage(course, tower->kind, tower->level, tower_terrain_at(&course->map, tower->cell));
    }
    return true;
}

static bool read_enemies(wire_reader *in, tower_state *state) {
    const tower_map *map = &state->course->map;
    for (tower_enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count; enemy++) {
        fields_get(in, FIELD_TABLE(ENEMY_FIELDS), enemy);
        const uint32_t id_before = enemy > state->enemies ? enemy[-1].id : 0;
        if (enemy->id <= id_before || enemy->id > state->last_enemy_id ||
            enemy->squad >= state->wave.squad_count || enemy->progress >= tower_path_span(map) ||
            big_is_zero(enemy->health) || big_less(tower_enemy_squad(state, enemy)->health, enemy->health) ||
            (enemy->slow_percent == 0) != (enemy->slow_ticks == 0)) {
            return false;
        }
        enemy->at = tower_path_point(map, enemy->progress);
    }
    return true;
}

static bool read_shots(wire_reader *in, tower_state *state) {
    const tower_course *course = state->course;
    for (tower_shot *shot = state->shots; shot < state->shots + state->shot_count; shot++) {
        fields_get(in, FIELD_TABLE(SHOT_FIELDS), shot);
        if (shot->kind >= course->kind_count || shot->age_ticks >= course->kinds[shot->kind].flight_ticks ||
            shot->enemy_id > state->last_enemy_id) {
            return false;
        }
        const tower_enemy *target = tower_enemy_with_id(state, shot->enemy_id);
        if (target) {
            state->enemies[target - state->enemies].incoming++;
        }
    }
    return true;
}

bool tower_snapshot_read(byte_span bytes, const tower_course *course, tower_state *out) {
    wire_reader in = {bytes};
    memset(out, 0, sizeof *out);
    out->course = course;
    fields_get(&in, FIELD_TABLE(STATE_FIELDS), out);
    return !in.failed && counters_are_valid(out) && read_wave(&in, out) && read_towers(&in, out) &&
           read_enemies(&in, out) && read_shots(&in, out) && wire_is_done(&in);
}
