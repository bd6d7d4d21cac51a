// What the files of the rules share. Nothing outside this folder needs it.
#pragma once

#include "game/tower/rules/tower.h"

// Makes wave `number` the one that comes next, on a board without enemies or shots.
void tower_prepare(tower_state *state, int number);

big tower_price(const tower_course *course, int kind, int level);
int tower_reload_ticks(const tower_course *course, int kind, tower_terrain terrain);
big tower_damage(const tower_course *course, int kind, int level, tower_terrain terrain);

static inline bool tower_can_hit(const tower_kind *kind, const tower_breed *breed) {
    return !breed->flies || kind->air_percent > 0;
}

// What armour and flight leave of a shot's damage: at least 1, if it can hit at all.
big tower_damage_against(const tower_kind *kind, const tower_breed *breed, big damage);

// In fine units a tick, which is also units a second.
int tower_breed_speed(const tower_course *course, const tower_breed *breed);

static inline int64_t tower_distance_squared(tower_point a, tower_point b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

// A range or a splash, to compare with that.
static inline int64_t tower_reach_squared(int units) {
    return (int64_t)units * TOWER_FINE * units * TOWER_FINE;
}

tower_event tower_event_of_tower(tower_event_type type, const placed_tower *tower);
tower_event tower_event_of_enemy(tower_event_type type, const tower_state *state, const tower_enemy *enemy);

// The two halves of a tick's shooting. Landing leaves the dead in place, with no health.
void tower_land_shots(tower_state *state, tower_events *events);
void tower_fire(tower_state *state, tower_events *events);
