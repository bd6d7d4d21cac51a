#include "tests/game/tower/rules/field.h"

static const tower_balance BALANCE = {
    .gold = 1000,
    .lives = 20,
    .most_towers = 6,
    .level_damage_percent = 180,
    .level_range = 10,
    .sell_percent = 70,
    .move_percent = 15,
    .quiet_ticks = 480,
    .power_percent = 50,
    .reach_range = 40,
    .haste_percent = 100,
    .first_wave = 1,
    .age_waves = 6,
    .boss_waves = 6,
    .previous_percent = 30,
    .health = 30,
    .health_growth_percent = 111,
    .previous_health_percent = 60,
    .speed = 60,
    .places = 8,
    .places_growth_percent = 50,
    .most_places = 40,
    .escort_percent = 50,
    .gap_ticks = 60,
    .swarm_gap_ticks = 12,
    .kill_gold = 3,
    .kill_gold_per_age = 1,
    .clear_gold = 20,
    .clear_gold_per_wave = 2,
    .gold_growth_percent = 100,
};

tower_course field_course(void) {
    tower_course course = {{12, 5}, BALANCE, 4, 2};
    for (int x = 0; x < course.map.width; x++) {
        course.map.terrain[ROAD_Y][x] = TERRAIN_PATH;
        course.map.path[course.map.path_length++] = (tower_cell){x, ROAD_Y};
    }
    course.map.terrain[0][0] = TERRAIN_ROCK;
    course.map.terrain[BONUS_Y][POWER_X] = TERRAIN_POWER;
    course.map.terrain[BONUS_Y][REACH_X] = TERRAIN_REACH;
    course.map.terrain[BONUS_Y][HASTE_X] = TERRAIN_HASTE;
    course.kinds[BOW] = (tower_kind){20, 10, 100, 96, 24, .slow_ticks = 180, .air_percent = 150};
    course.kinds[BOMB] = (tower_kind){40, 16, 90, 240, 48, .splash = 50, .slow_ticks = 180};
    course.kinds[FROST] = (tower_kind){30, 4, 80, 120, 24, 40, 40, 180, .air_percent = 100};
    course.kinds[SNIPER] = (tower_kind){50, 50, 160, 300, 6, .slow_ticks = 180, 100, 100, AIM_STRONGEST};
    for (int i = 0; i < course.age_count; i++) {
        course.ages[i] = (tower_age){1, {{100, 100, 100, .swarm = 1, .lives = 1}}};
        course.ages[i].breeds[TOWER_BOSS] = (tower_breed){300, 100, 800, .swarm = 1, .lives = 5};
    }
    return course;
}

tower_state *field_start(const tower_course *course) {
    static tower_state state;
    tower_start(&state, course, 1);
    return &state;
}

tower_action build_at(int x, int y, int kind, int level) {
    return (tower_action){TOWER_BUILD, {x, y}, .kind = kind, .level = level};
}

tower_action move_from(int x, int y, int to_x, int to_y) {
    return (tower_action){TOWER_MOVE, {x, y}, {to_x, to_y}};
}

void must(tower_state *state, tower_action action) {
    assert_string_equal(tower_refusal_name(tower_act(state, action, NULL)), "allowed");
}

void start_wave(tower_state *state) {
    must(state, (tower_action){TOWER_START_WAVE});
}

tower_event tick_until(tower_state *state, tower_event_type type) {
    static tower_events events;
    for (events.count = 0; tower_tick(state, &events); events.count = 0) {
        for (int i = 0; i < events.count; i++) {
            if (events.items[i].type == type) {
                return events.items[i];
            }
        }
    }
    fail_msg("the wave ended without event %d", type);
    return (tower_event){0};
}

static tower_cell random_cell(const tower_state *state, rng *random) {
    if (state->tower_count > 0 && rng_below(random, 2)) {
        return state->towers[rng_below(random, state->tower_count)].cell;
    }
    const int x = rng_below(random, state->course->map.width + 2) - 1;
    return (tower_cell){x, rng_below(random, state->course->map.height + 2) - 1};
}

tower_action random_action(const tower_state *state, rng *random) {
    tower_action action = {rng_below(random, 3) ? (tower_verb)rng_below(random, TOWER_VERB_COUNT)
                                                : TOWER_BUILD};
    action.cell = random_cell(state, random);
    action.to = random_cell(state, random);
    action.kind = rng_below(random, 6) - 1;
    action.level = rng_below(random, 4);
    action.aim = (tower_aim)rng_below(random, AIM_COUNT + 1);
    action.locked = rng_below(random, 4) == 0;
    return action;
}
