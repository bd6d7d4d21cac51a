// Times the tower defense's tick on a crowded board, and a whole run of the autopilot.
#include "engine/os/time/clock.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"
#include "tools/bench/allocations.h"
#include "tools/bench/bench.h"

#include <stdio.h>

enum { TOWERS = 100, FEW = 200, MANY = 2000, SIDE = 24, LANE_GAP = 4, TIMED_TICKS = 2400, LATE_WAVE = 1000 };

static void extend_road(tower_map *map, int x, int y) {
    map->terrain[y][x] = TERRAIN_PATH;
    map->path[map->path_length++] = (tower_cell){x, y};
}

static void draw_serpentine(tower_map *map) {
    *map = (tower_map){SIDE, SIDE};
    for (int y = 0; y < SIDE; y++) {
        const bool rightward = y / LANE_GAP % 2 == 0;
        for (int i = y % LANE_GAP == 0 ? 0 : SIDE - 1; i < SIDE; i++) {
            extend_road(map, rightward ? i : SIDE - 1 - i, y);
        }
    }
}

// The shipped towers against one wave of enemies that none of them can kill in time.
static void make_crowd(tower_course *course, int enemies, int wave) {
    draw_serpentine(&course->map);
    tower_balance *balance = &course->balance;
    balance->first_wave = wave;
    balance->gold = balance->health = 1000000;
    balance->most_towers = TOWERS;
    balance->places = balance->most_places = enemies;
    balance->gap_ticks = 10000 / enemies; // the same stretch of road for few as for many
    course->age_count = course->ages[0].breed_count = 1;
}

static void build_towers(tower_state *state) {
    const tower_course *course = state->course;
    for (int i = 0; state->tower_count < TOWERS; i++) {
        const tower_cell place = {i % SIDE, i / SIDE * LANE_GAP + 1};
        tower_act(state, (tower_action){TOWER_BUILD, place, .kind = i % course->kind_count, .level = 3},
                  NULL);
    }
}

static void write_micros(json_writer *json, const char *name, double seconds) {
    json_ratio(json, name, (int64_t)(seconds * 1e9), 1000);
}

typedef struct {
    tower_course course;
    tower_state state;
    tower_events events;
} workbench;

// Returns the mean seconds of a tick.
static double time_crowd(workbench *bench, const char *name, int enemies, int wave, json_writer *json) {
    tower_state *state = &bench->state;
    make_crowd(&bench->course, enemies, wave);
    tower_start(state, &bench->course, 1);
    tower_act(state, (tower_action){TOWER_START_WAVE}, NULL);
    while (state->enemy_count < enemies) {
        tower_tick(state, NULL);
    }
    build_towers(state);

    const long allocated_before = allocations_so_far();
    double total = 0;
    double worst = 0;
    for (int i = 0; i < TIMED_TICKS; i++) {
        bench->events.count = 0;
        const double before = clock_cpu_seconds();
        tower_tick(state, &bench->events);
        const double taken = clock_cpu_seconds() - before;
        total += taken;
        worst = taken > worst ? taken : worst;
    }
    const double before = clock_cpu_seconds();
    tower_state_hash(state);
    const double hashing = clock_cpu_seconds() - before;
    const long allocations = allocations_so_far() - allocated_before;

    json_open_object(json, name);
    json_int(json, "enemies", state->enemy_count);
    json_int(json, "towers", state->tower_count);
    write_micros(json, "tick_us", total / TIMED_TICKS);
    write_micros(json, "worst_tick_us", worst);
    write_micros(json, "hash_us", hashing);
    json_int(json, "allocations", allocations);
    json_close_object(json);
    return total / TIMED_TICKS;
}

static void time_run(workbench *bench, json_writer *json) {
    const double before = clock_cpu_seconds();
    tower_start(&bench->state, &bench->course, 1);
    tower_autoplay(&bench->state, NULL, LATE_WAVE);
    json_open_object(json, "autopilot_run");
    json_int(json, "waves", tower_waves_cleared(&bench->state));
    json_int(json, "ticks", bench->state.tick);
    write_micros(json, "ms", (clock_cpu_seconds() - before) / 1000);
    json_close_object(json);
}

static void time_all(workbench *bench, json_writer *json) {
    json_open_object(json, NULL);
    time_run(bench, json);
    const double few = time_crowd(bench, "few", FEW, 1, json);
    const double many = time_crowd(bench, "many", MANY, 1, json);
    time_crowd(bench, "many_at_wave_1000", MANY, LATE_WAVE, json);
    json_ratio(json, "many_to_few", (int64_t)(1000 * many / few), 1000);
    json_close_object(json);
}

bool bench_tower(app *program) {
    tower_pack pack;
    if (!tower_pack_load(&pack, &(tower_pack_desc){storage_shipped_pack(&program->storage, "kule").text},
                         &program->problems)) {
        return false;
    }
    workbench *bench = ARENA_NEW(&pack.memory, workbench, 1);
    buffer text = {0};
    if (bench) {
        bench->course = pack.courses[0];
        time_all(bench, &(json_writer){&text});
        puts(buffer_text(&text));
    }
    const bool ok = bench || DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
    buffer_free(&text);
    tower_pack_free(&pack);
    return ok;
}
