#include "game/tower/rules/codec.h"

#include "engine/base/hash.h"
#include "game/tower/rules/fields.h"

#include <stdlib.h>
#include <string.h>

// These limits are those of the level files' keys. They keep every sum in the rules inside its type.
enum { MINUTE = 60 * TICKS_PER_SECOND, MILLION = 1000000, MOST_UNITS = 2000 };

#define BALANCE(member, least, most) \
    { offsetof(tower_balance, member), FIELD_INT, least, most }
static const field BALANCE_FIELDS[] = {
    BALANCE(gold, 0, 1000 * MILLION),
    BALANCE(lives, 1, 9999),
    BALANCE(most_towers, 1, TOWER_MAX_TOWERS),
    BALANCE(level_damage_percent, 100, 1000),
    BALANCE(level_range, 0, 200),
    BALANCE(sell_percent, 0, 100),
    BALANCE(move_percent, 0, 100),
    BALANCE(quiet_ticks, 0, MINUTE),
    {offsetof(tower_balance, locked), FIELD_FLAG},
    BALANCE(power_percent, 0, 1000),
    BALANCE(reach_range, 0, MOST_UNITS),
    BALANCE(haste_percent, 0, 200),
    BALANCE(first_wave, 1, 9999),
    BALANCE(age_waves, 1, 1000),
    BALANCE(boss_waves, 1, 1000),
    BALANCE(previous_percent, 0, 100),
    BALANCE(health, 1, MILLION),
    BALANCE(health_growth_percent, 100, 1000),
    BALANCE(previous_health_percent, 1, 1000),
    BALANCE(speed, 10, 400),
    BALANCE(places, 1, 2000),
    BALANCE(places_growth_percent, 0, 10000),
    BALANCE(most_places, 1, 2000),
    BALANCE(escort_percent, 0, 100),
    BALANCE(gap_ticks, 1, 10 * TICKS_PER_SECOND),
    BALANCE(swarm_gap_ticks, 1, 10 * TICKS_PER_SECOND),
    BALANCE(kill_gold, 0, MILLION),
    BALANCE(kill_gold_per_age, 0, MILLION),
    BALANCE(clear_gold, 0, MILLION),
    BALANCE(clear_gold_per_wave, 0, MILLION),
    BALANCE(gold_growth_percent, 100, 1000),
};

#define KIND(member, least, most) \
    { offsetof(tower_kind, member), FIELD_INT, least, most }
static const field KIND_FIELDS[] = {
    KIND(cost, 1, MILLION),
    KIND(damage, 1, MILLION),
    KIND(range, 1, MOST_UNITS),
    KIND(reload_ticks, TICKS_PER_SECOND / 10, MINUTE),
    KIND(flight_ticks, 1, 2 * TICKS_PER_SECOND),
    KIND(splash, 0, 200),
    KIND(slow_percent, 0, 90),
    KIND(slow_ticks, TICKS_PER_SECOND / 10, MINUTE),
    KIND(pierce_percent, 0, 100),
    KIND(air_percent, 0, 1000),
    KIND(aim, 0, AIM_COUNT - 1),
};

#define BREED(member, least, most) \
    { offsetof(tower_breed, member), FIELD_INT, least, most }
static const field BREED_FIELDS[] = {
    BREED(health_percent, 1, 100000),
    BREED(speed_percent, 10, 500),
    BREED(gold_percent, 0, 100000),
    BREED(armour_percent, 0, 95),
    BREED(steadfast_percent, 0, 100),
    BREED(swarm, 1, 20),
    BREED(lives, 1, 9999),
    {offsetof(tower_breed, flies), FIELD_FLAG},
};

#define COURSE(member, least, most) \
    { offsetof(tower_course, member), FIELD_INT, least, most }
static const field SIZE_FIELDS[] = {
    COURSE(map.width, TOWER_MIN_SIDE, TOWER_MAX_SIDE),
    COURSE(map.height, TOWER_MIN_SIDE, TOWER_MAX_SIDE),
    COURSE(map.path_length, 2, TOWER_MAX_PATH),
    COURSE(kind_count, 1, TOWER_MAX_KINDS),
    COURSE(age_count, 1, TOWER_MAX_AGES),
};

static const field CELL_FIELDS[] = {
    {offsetof(tower_cell, x), FIELD_INT, 0, TOWER_MAX_SIDE - 1},
    {offsetof(tower_cell, y), FIELD_INT, 0, TOWER_MAX_SIDE - 1},
};

static const field AGE_FIELDS[] = {{offsetof(tower_age, breed_count), FIELD_INT, 1, TOWER_MAX_BREEDS}};

static void put_course(field_sink *sink, const tower_course *course) {
    const tower_map *map = &course->map;
    fields_put(sink, FIELD_TABLE(SIZE_FIELDS), course);
    for (int i = 0; i < map->width * map->height; i++) {
        fields_put_number(sink, map->terrain[i / map->width][i % map->width]);
    }
    for (int i = 0; i < map->path_length; i++) {
        fields_put(sink, FIELD_TABLE(CELL_FIELDS), &map->path[i]);
    }
    fields_put(sink, FIELD_TABLE(BALANCE_FIELDS), &course->balance);
    for (int i = 0; i < course->kind_count; i++) {
        fields_put(sink, FIELD_TABLE(KIND_FIELDS), &course->kinds[i]);
    }
    for (const tower_age *age = course->ages; age < course->ages + course->age_count; age++) {
        fields_put(sink, FIELD_TABLE(AGE_FIELDS), age);
        for (int i = 0; i <= age->breed_count; i++) {
            fields_put(sink, FIELD_TABLE(BREED_FIELDS), &age->breeds[tower_breed_index(age, i)]);
        }
    }
}

void tower_course_write(buffer *out, const tower_course *course) {
    put_course(&(field_sink){out}, course);
}

uint64_t tower_course_hash(const tower_course *course) {
    field_sink sink = {.hash = HASH_START};
    put_course(&sink, course);
    return sink.hash;
}

// The path is unbroken, and runs over exactly the cells that are drawn as path.
static bool path_is_valid(const tower_map *map) {
    bool trodden[TOWER_MAX_SIDE][TOWER_MAX_SIDE] = {0};
    for (int i = 0; i < map->path_length; i++) {
        const tower_cell cell = map->path[i];
        const tower_cell before = map->path[max_int(i - 1, 0)];
        if (!tower_map_holds(map, cell) || abs(cell.x - before.x) + abs(cell.y - before.y) != (i > 0)) {
            return false;
        }
        trodden[cell.y][cell.x] = true;
    }
    for (int i = 0; i < map->width * map->height; i++) {
        const tower_cell cell = {i % map->width, i / map->width};
        if (trodden[cell.y][cell.x] != (tower_terrain_at(map, cell) == TERRAIN_PATH)) {
            return false;
        }
    }
    return true;
}

bool tower_course_read(byte_span bytes, tower_course *out) {
    wire_reader in = {bytes};
    tower_map *map = &out->map;
    memset(out, 0, sizeof *out);
    fields_get(&in, FIELD_TABLE(SIZE_FIELDS), out);
    for (int i = 0; i < map->width * map->height; i++) {
        map->terrain[i / map->width][i % map->width] = (uint8_t)wire_get_int(&in, TERRAIN_COUNT - 1);
    }
    for (int i = 0; i < map->path_length; i++) {
        fields_get(&in, FIELD_TABLE(CELL_FIELDS), &map->path[i]);
    }
    fields_get(&in, FIELD_TABLE(BALANCE_FIELDS), &out->balance);
    for (int i = 0; i < out->kind_count; i++) {
        fields_get(&in, FIELD_TABLE(KIND_FIELDS), &out->kinds[i]);
    }
    for (tower_age *age = out->ages; age < out->ages + out->age_count; age++) {
        fields_get(&in, FIELD_TABLE(AGE_FIELDS), age);
        for (int i = 0; i <= age->breed_count; i++) {
            fields_get(&in, FIELD_TABLE(BREED_FIELDS), &age->breeds[tower_breed_index(age, i)]);
        }
    }
    return wire_is_done(&in) && path_is_valid(map);
}
