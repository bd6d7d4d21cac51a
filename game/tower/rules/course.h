// A course is one map with every number that a run on it depends on. It is plain data; names, emoji and
// colours are in its scenery (scenery.h).
//
//   kind     a type of tower, such as the sniper
//   breed    a type of enemy
//   age      a set of breeds and a boss. Every few waves the next age begins
//   place    a slot in a wave. It is filled by one enemy, or by several of a breed that swarms
//   balance  the numbers of the [rules] and [waves] sections
//   unit     1/40 of a cell; a fine unit is 1/120 of that, so a speed in units a second is fine units a tick
#pragma once

#include "engine/base/common.h"

enum {
    TOWER_CELL_UNITS = 40, // ranges, splashes and speeds are in units
    TOWER_FINE = 120,      // positions are in 1/120 of a unit
    TOWER_CELL_FINE = TOWER_CELL_UNITS * TOWER_FINE,

    TOWER_MIN_SIDE = 5,
    TOWER_MAX_SIDE = 32,
    TOWER_MAX_PATH = 512,
    TOWER_MAX_KINDS = 8,
    TOWER_MAX_LEVEL = 255,
    TOWER_MAX_TOWERS = 128,
    TOWER_MAX_AGES = 16,
    TOWER_MAX_BREEDS = 6,          // ordinary enemies in an age
    TOWER_BOSS = TOWER_MAX_BREEDS, // where an age keeps its boss, after them
};

// From the top left.
typedef struct {
    int x, y;
} tower_cell;

// In fine units from the board's top left corner: cell (0, 0) has its centre at TOWER_CELL_FINE / 2.
typedef struct {
    int x, y;
} tower_point;

typedef enum {
    TERRAIN_GROUND, // towers stand on this and the next three
    TERRAIN_POWER,  // more damage
    TERRAIN_REACH,  // more range
    TERRAIN_HASTE,  // more shots
    TERRAIN_PATH,
    TERRAIN_ROCK, // scenery, as is the next
    TERRAIN_WATER,
    TERRAIN_COUNT,
} tower_terrain;

typedef struct {
    int width, height;
    uint8_t terrain[TOWER_MAX_SIDE][TOWER_MAX_SIDE]; // [y][x], each a tower_terrain
    int path_length;
    tower_cell path[TOWER_MAX_PATH]; // from entrance to exit, each beside the last; it may cross itself
} tower_map;

// Which enemy in range a tower shoots. The strongest is of the breed that takes most damage to kill, and the
// first of those; the weakest has the least health left.
typedef enum { AIM_FIRST, AIM_LAST, AIM_STRONGEST, AIM_WEAKEST, AIM_NEAREST, AIM_COUNT } tower_aim;

// A kind of tower, at level 1.
typedef struct {
    int cost, damage, range;
    int reload_ticks, flight_ticks;
    int splash;                   // radius; 0 hits the target alone
    int slow_percent, slow_ticks; // of all that it hits
    int pierce_percent;           // of armour, ignored
    int air_percent;              // of its damage that flying enemies take; at 0 it does not aim at them
    int aim;                      // the tower_aim that it is built with
} tower_kind;

// A kind of enemy. Percentages are of the wave's health, the course's speed and the age's bounty.
typedef struct {
    int health_percent, speed_percent, gold_percent;
    int armour_percent;    // of damage, stopped
    int steadfast_percent; // of slowing, ignored
    int swarm;             // how many come for each place that it has in a wave
    int lives;             // lost for each that gets through
    bool flies;
} tower_breed;

typedef struct {
    int breed_count;
    tower_breed breeds[TOWER_MAX_BREEDS + 1]; // the first `breed_count`, and TOWER_BOSS
} tower_age;

typedef struct {
    int gold, lives, most_towers;
    int level_damage_percent, level_range; // what each level multiplies and adds
    int sell_percent;                      // of a tower's price
    int move_percent;                      // of its price, to move a tower during a wave
    int quiet_ticks;                       // for which a tower that is placed during a wave holds its fire
    bool locked;                           // no move or sale during a wave, whatever the player chooses
    int power_percent, reach_range, haste_percent; // what each bonus cell adds

    int first_wave;
    int age_waves, boss_waves; // a new age, and a boss wave, every so many
    int previous_percent;      // of a wave's places, for the age before
    int health, health_growth_percent, previous_health_percent;
    int speed;                                      // units a second
    int places, places_growth_percent, most_places; // a wave has `places` + wave * growth
    int escort_percent;                             // of those, on a boss wave
    int gap_ticks, swarm_gap_ticks;                 // between enemies as they enter
    int kill_gold, kill_gold_per_age, clear_gold, clear_gold_per_wave, gold_growth_percent;
} tower_balance;

typedef struct {
    tower_map map;
    tower_balance balance;
    int kind_count, age_count;
    tower_kind kinds[TOWER_MAX_KINDS];
    tower_age ages[TOWER_MAX_AGES]; // after the last comes the first again
    int rules_version;              // of the run (versions.h); 0 for the current one. Not encoded or hashed
} tower_course;

// For going through an age's breeds and then its boss, with `turn` from 0 to `breed_count`.
static inline int tower_breed_index(const tower_age *age, int turn) {
    return turn < age->breed_count ? turn : TOWER_BOSS;
}

static inline bool tower_cell_same(tower_cell a, tower_cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline tower_point tower_cell_centre(tower_cell at) {
    return (tower_point){at.x * TOWER_CELL_FINE + TOWER_CELL_FINE / 2,
                         at.y * TOWER_CELL_FINE + TOWER_CELL_FINE / 2};
}

static inline bool tower_map_holds(const tower_map *map, tower_cell at) {
    return at.x >= 0 && at.y >= 0 && at.x < map->width && at.y < map->height;
}

// Off the board there is rock.
static inline tower_terrain tower_terrain_at(const tower_map *map, tower_cell at) {
    return tower_map_holds(map, at) ? (tower_terrain)map->terrain[at.y][at.x] : TERRAIN_ROCK;
}

static inline bool tower_can_stand(const tower_map *map, tower_cell at) {
    return tower_terrain_at(map, at) < TERRAIN_PATH;
}

// In fine units, from the centre of the path's first cell to that of its last.
static inline int tower_path_span(const tower_map *map) {
    return (map->path_length - 1) * TOWER_CELL_FINE;
}

// Where an enemy is that has come so far; the nearer end for a `progress` that is off the path.
tower_point tower_path_point(const tower_map *map, int progress);

int tower_path_visits(const tower_map *map, tower_cell cell); // 2 at a crossing

extern const char TOWER_TERRAIN_GLYPHS[TERRAIN_COUNT + 1];

// The cell as a map file draws it: one of those, or S, E and + on the path.
char tower_map_glyph(const tower_map *map, tower_cell cell);

// "first", "last", "strongest", "weakest", "nearest", then NULL.
extern const char *const TOWER_AIM_NAMES[AIM_COUNT + 1];
