// A tick: enemies enter and walk, and the wave ends one way or the other.
#include "game/tower/rules/internal.h"

enum { BOSS_GAPS = 2 }; // a boss is large, and leaves more room behind it

static const tower_breed *breed_of(const tower_state *state, int squad) {
    return tower_squad_breed(state->course, &state->wave.squads[squad]);
}

static bool is_mid_swarm(const tower_state *state) {
    return state->waiting[state->entering] % breed_of(state, state->entering)->swarm != 0;
}

// Drawing by what is left shuffles a wave of any size without a list of it. Bosses wait until half their
// escort has gone ahead. Returns -1 when all have entered.
static int draw_squad(tower_state *state) {
    const tower_wave *wave = &state->wave;
    int places[TOWER_MAX_SQUADS] = {0};
    int total = 0;
    for (int i = 0; i < wave->squad_count; i++) {
        places[i] = state->waiting[i] / breed_of(state, i)->swarm;
        total += places[i];
    }
    if (wave->bosses > 0 && 2 * (total - places[0]) > wave->current + wave->previous) {
        total -= places[0];
        places[0] = 0;
    }
    int squad = -1;
    for (int ticket = total > 0 ? rng_below(&state->order, total) : -1; ticket >= 0;
         ticket -= places[squad]) {
        squad++;
    }
    return squad;
}

static void spawn(tower_state *state, tower_events *events) {
    state->entry_ticks -= state->entry_ticks > 0;
    if (state->entry_ticks > 0 || state->enemy_count == TOWER_MAX_ENEMIES) {
        return;
    }
    const int squad = is_mid_swarm(state) ? state->entering : draw_squad(state);
    if (squad < 0) {
        return;
    }
    const big health = state->wave.squads[squad].health;
    tower_enemy *enemy = &state->enemies[state->enemy_count++];
    *enemy = (tower_enemy){++state->last_enemy_id, squad, .at = tower_path_point(&state->course->map, 0),
                           .health = health, .unclaimed = health};
    state->entering = squad;
    state->waiting[squad]--;

    const tower_balance *balance = &state->course->balance;
    const bool boss = state->wave.squads[squad].breed == TOWER_BOSS;
    state->entry_ticks =
        is_mid_swarm(state) ? balance->swarm_gap_ticks : balance->gap_ticks * (boss ? BOSS_GAPS : 1);
    if (boss) {
        tower_events_add(events, tower_event_of_enemy(TOWER_EVENT_BOSS, state, enemy));
    }
}

static void leak(tower_state *state, tower_enemy *enemy, tower_events *events) {
    tower_event event = tower_event_of_enemy(TOWER_EVENT_LEAK, state, enemy);
    event.lives = min_int(breed_of(state, enemy->squad)->lives, state->lives);
    state->lives -= event.lives;
    enemy->health = (big){0};
    tower_events_add(events, event);
}

static void walk(tower_state *state, tower_events *events) {
    const tower_map *map = &state->course->map;
    int speeds[TOWER_MAX_SQUADS] = {0};
    for (int i = 0; i < state->wave.squad_count; i++) {
        speeds[i] = tower_breed_speed(state->course, breed_of(state, i));
    }
    for (int i = 0; i < state->enemy_count; i++) {
        tower_enemy *enemy = &state->enemies[i];
        enemy->stride = max_int(1, speeds[enemy->squad] * (100 - enemy->slow_percent) / 100);
        enemy->progress += enemy->stride;
        enemy->at = tower_path_point(map, enemy->progress);
        if (enemy->slow_ticks > 0 && --enemy->slow_ticks == 0) {
            enemy->slow_percent = 0;
        }
        if (enemy->progress >= tower_path_span(map)) {
            leak(state, enemy, events);
        }
    }
}

static void remove_dead(tower_state *state) {
    int kept = 0;
    while (kept < state->enemy_count && !big_is_zero(state->enemies[kept].health)) {
        kept++;
    }
    for (int i = kept; i < state->enemy_count; i++) {
        if (!big_is_zero(state->enemies[i].health)) {
            state->enemies[kept++] = state->enemies[i];
        }
    }
    state->enemy_count = kept;
}

static void check_wave_end(tower_state *state, tower_events *events) {
    const int number = state->wave.number;
    if (state->lives == 0 || state->tick == TOWER_MAX_TICKS) {
        state->phase = TOWER_LOST;
        tower_events_add(events, (tower_event){TOWER_EVENT_LOST, .wave = number});
    } else if (tower_enemies_left(state) == 0) {
        const big gold = state->wave.clear_gold;
        state->gold = big_add(state->gold, gold);
        tower_events_add(events, (tower_event){TOWER_EVENT_WAVE_CLEARED, .wave = number, .amount = gold});
        tower_prepare(state, number + 1);
    }
}

bool tower_tick(tower_state *state, tower_events *events) {
    if (state->phase != TOWER_FIGHTING) {
        return false;
    }
    state->tick++;
    state->wave_ticks++;
    walk(state, events);
    tower_land_shots(state, events);
    remove_dead(state);
    spawn(state, events);
    tower_fire(state, events);
    check_wave_end(state, events);
    return true;
}
