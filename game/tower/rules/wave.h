// What a wave holds. That depends on the course alone; the seed only shuffles the order in which enemies
// enter. A wave is a list of *squads*, one for each breed in it. course.h explains breeds, ages and places.
#pragma once

#include "game/tower/rules/big.h"
#include "game/tower/rules/course.h"

enum { TOWER_MAX_SQUADS = 2 * TOWER_MAX_BREEDS + 1 };

// A wave's enemies of one breed.
typedef struct {
    int age, breed;   // index a course's and a scenery's ages, and that age's breeds; TOWER_BOSS for bosses
    int places;       // in the wave's mix
    int count;        // enemies: more than `places` for a swarm
    int might;        // how many of the wave's squads have enemies that take less damage to kill
    big health, gold; // of each
} tower_squad;

typedef struct {
    int number; // from 1
    int tier;   // how many ages came before this one; it does not start again when they do
    int age;    // indexes the course's ages
    bool opens_age;
    int current, previous, bosses; // places for this age, for the one before, and for bosses
    int count;                     // enemies in all
    big clear_gold;
    int squad_count;
    tower_squad squads[TOWER_MAX_SQUADS]; // bosses first, then this age, then the one before; none is empty
} tower_wave;

tower_wave tower_wave_plan(const tower_course *course, int number);

static inline const tower_breed *tower_squad_breed(const tower_course *course, const tower_squad *squad) {
    return &course->ages[squad->age].breeds[squad->breed];
}
