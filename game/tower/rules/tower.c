#include "game/tower/rules/tower.h"

#include "game/tower/rules/internal.h"

#include <string.h>

void tower_prepare(tower_state *state, int number) {
    state->phase = TOWER_PREPARING;
    state->wave = tower_wave_plan(state->course, number);
    state->wave_ticks = state->entering = state->shot_count = 0;
    state->entry_ticks = TOWER_LEAD_IN_TICKS;
    state->order = rng_seeded(state->seed, (uint64_t)number);
    for (int i = 0; i < TOWER_MAX_SQUADS; i++) {
        state->waiting[i] = state->wave.squads[i].count;
    }
    for (int i = 0; i < state->tower_count; i++) {
        state->towers[i].reload_ticks = state->towers[i].quiet_ticks = 0;
    }
}

void tower_start(tower_state *state, const tower_course *course, uint32_t seed) {
    memset(state, 0, sizeof *state);
    state->course = course;
    state->seed = seed;
    state->gold = big_of(course->balance.gold);
    state->lives = course->balance.lives;
    state->locked = course->balance.locked;
    tower_prepare(state, course->balance.first_wave);
}

const placed_tower *tower_on(const tower_state *state, tower_cell cell) {
    for (int i = 0; i < state->tower_count; i++) {
        if (tower_cell_same(state->towers[i].cell, cell)) {
            return &state->towers[i];
        }
    }
    return NULL;
}

const placed_tower *tower_with_id(const tower_state *state, uint32_t id) {
    for (int i = 0; i < state->tower_count; i++) {
        if (state->towers[i].id == id) {
            return &state->towers[i];
        }
    }
    return NULL;
}

const tower_enemy *tower_enemy_with_id(const tower_state *state, uint32_t id) {
    int low = 0;
    for (int high = state->enemy_count; low < high;) {
        const int middle = (low + high) / 2;
        if (state->enemies[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < state->enemy_count && state->enemies[low].id == id ? &state->enemies[low] : NULL;
}

bool tower_can_merge(const placed_tower *a, const placed_tower *b) {
    return a->id != b->id && a->kind == b->kind && a->level == b->level && a->level < TOWER_MAX_LEVEL;
}

int tower_enemies_left(const tower_state *state) {
    int left = state->enemy_count;
    for (int i = 0; i < state->wave.squad_count; i++) {
        left += state->waiting[i];
    }
    return left;
}

tower_event tower_event_of_tower(tower_event_type type, const placed_tower *tower) {
    return (tower_event){type, tower_cell_centre(tower->cell), .tower_id = tower->id, .kind = tower->kind,
                         .level = tower->level};
}

tower_event tower_event_of_enemy(tower_event_type type, const tower_state *state, const tower_enemy *enemy) {
    const tower_squad *squad = tower_enemy_squad(state, enemy);
    return (tower_event){type,
                         enemy->at,
                         .enemy_id = enemy->id,
                         .age = squad->age,
                         .breed = squad->breed,
                         .wave = state->wave.number};
}
