// Towers choose their targets, and shots fly and land.
#include "game/tower/rules/internal.h"

// A tower that finds nothing in range looks again after this, so that an idle one costs little.
enum { RETARGET_TICKS = 4 };

static const tower_breed *breed_of(const tower_state *state, const tower_enemy *enemy) {
    return tower_squad_breed(state->course, tower_enemy_squad(state, enemy));
}

static void slow(tower_enemy *enemy, const tower_kind *kind, const tower_breed *breed) {
    const int percent = kind->slow_percent * (100 - breed->steadfast_percent) / 100;
    if (percent > enemy->slow_percent) {
        enemy->slow_percent = percent;
        enemy->slow_ticks = kind->slow_ticks;
    } else if (percent > 0 && percent == enemy->slow_percent) {
        enemy->slow_ticks = max_int(enemy->slow_ticks, kind->slow_ticks);
    }
}

static void apply_hit(tower_state *state, tower_enemy *enemy, const tower_shot *shot, tower_events *events) {
    const tower_kind *kind = &state->course->kinds[shot->kind];
    const tower_breed *breed = breed_of(state, enemy);
    if (big_is_zero(enemy->health) || !tower_can_hit(kind, breed)) {
        return;
    }
    const big damage = tower_damage_against(kind, breed, shot->damage);
    enemy->health = big_subtract(enemy->health, damage);
    if (enemy->id == shot->enemy_id) {
        enemy->incoming--;
    } else {
        enemy->unclaimed = big_subtract(enemy->unclaimed, damage);
    }
    if (enemy->incoming == 0) { // rounding must not leave an enemy that nobody aims at
        enemy->unclaimed = enemy->health;
    }
    slow(enemy, kind, breed);
    if (big_is_zero(enemy->health)) {
        tower_event event = tower_event_of_enemy(TOWER_EVENT_KILL, state, enemy);
        event.amount = tower_enemy_squad(state, enemy)->gold;
        state->gold = big_add(state->gold, event.amount);
        state->kills++;
        tower_events_add(events, event);
    }
}

// `target` is NULL if it has gone.
static void land(tower_state *state, const tower_shot *shot, const tower_enemy *target,
                 tower_events *events) {
    const int splash = state->course->kinds[shot->kind].splash;
    tower_events_add(events, (tower_event){TOWER_EVENT_HIT, shot->to, .tower_id = shot->tower_id,
                                           .enemy_id = target ? target->id : 0, .kind = shot->kind,
                                           .level = shot->level, .radius = splash, .amount = shot->damage});
    if (splash > 0) {
        const int64_t reach = tower_reach_squared(splash);
        for (int i = 0; i < state->enemy_count; i++) {
            if (tower_distance_squared(state->enemies[i].at, shot->to) <= reach) {
                apply_hit(state, &state->enemies[i], shot, events);
            }
        }
    } else if (target) {
        apply_hit(state, &state->enemies[target - state->enemies], shot, events);
    }
}

void tower_land_shots(tower_state *state, tower_events *events) {
    int flying = 0;
    for (int i = 0; i < state->shot_count; i++) {
        tower_shot shot = state->shots[i];
        const tower_enemy *target = tower_enemy_with_id(state, shot.enemy_id);
        target = target && !big_is_zero(target->health) ? target : NULL;
        shot.to = target ? target->at : shot.to;
        if (++shot.age_ticks < state->course->kinds[shot.kind].flight_ticks) {
            state->shots[flying++] = shot;
        } else {
            land(state, &shot, target, events);
        }
    }
    state->shot_count = flying;
}

static int64_t rank_of(big number) {
    return (int64_t)number.exponent * BIG_DIGITS_END + number.digits;
}

// The highest is shot; of equals, the one that entered first.
static int64_t target_priority(const tower_state *state, tower_aim aim, const tower_enemy *enemy,
                               int64_t distance_squared) {
    switch (aim) {
    case AIM_FIRST:
        return enemy->progress;
    case AIM_LAST:
        return -enemy->progress;
    case AIM_STRONGEST:
        return ((int64_t)tower_enemy_squad(state, enemy)->might << 32) + enemy->progress;
    case AIM_WEAKEST:
        return -rank_of(enemy->health);
    default:
        return -distance_squared;
    }
}

static tower_enemy *choose_target(tower_state *state, const placed_tower *tower, int range) {
    const tower_kind *kind = &state->course->kinds[tower->kind];
    const tower_point centre = tower_cell_centre(tower->cell);
    const int64_t reach = tower_reach_squared(range);
    tower_enemy *chosen = NULL;
    int64_t best = INT64_MIN;
    for (int i = 0; i < state->enemy_count; i++) {
        tower_enemy *enemy = &state->enemies[i];
        const int64_t distance = tower_distance_squared(enemy->at, centre);
        if (distance <= reach && target_priority(state, tower->aim, enemy, distance) > best &&
            !big_is_zero(enemy->unclaimed) && tower_can_hit(kind, breed_of(state, enemy))) {
            chosen = enemy;
            best = target_priority(state, tower->aim, enemy, distance);
        }
    }
    return chosen;
}

static void shoot(tower_state *state, placed_tower *tower, tower_events *events) {
    const tower_course *course = state->course;
    const tower_terrain terrain = tower_terrain_at(&course->map, tower->cell);
    tower_enemy *enemy = choose_target(state, tower, tower_range(course, tower->kind, tower->level, terrain));
    tower->reload_ticks = enemy ? tower_reload_ticks(course, tower->kind, terrain) : RETARGET_TICKS;
    if (!enemy) {
        return;
    }
    const big damage =
        tower_damage_against(&course->kinds[tower->kind], breed_of(state, enemy), tower->damage);
    enemy->unclaimed = big_subtract(enemy->unclaimed, damage);
    enemy->incoming++;

    tower_event event = tower_event_of_tower(TOWER_EVENT_SHOT, tower);
    event.enemy_id = enemy->id;
    event.to = enemy->at;
    tower_events_add(events, event);
    state->shots[state->shot_count++] = (tower_shot){
        tower->id, enemy->id, tower->kind, tower->level, event.at, event.to, .damage = tower->damage};
}

void tower_fire(tower_state *state, tower_events *events) {
    for (int i = 0; i < state->tower_count; i++) {
        placed_tower *tower = &state->towers[i];
        tower->reload_ticks -= tower->reload_ticks > 0;
        tower->quiet_ticks -= tower->quiet_ticks > 0;
        if (tower->reload_ticks == 0 && tower->quiet_ticks == 0 && state->shot_count < TOWER_MAX_SHOTS) {
            shoot(state, tower, events);
        }
    }
}
