#include "game/tower/rules/forecast.h"

#include "game/tower/rules/internal.h"

enum {
    SHARES = 1000000,
    DEMAND_SHARES = 10000,
    SWARM_SPLASHED_PERCENT = 80, // of a swarm, caught by a splash on one of it
    SLOWED_ROAD_PERCENT = 150,   // of the road that a slowing tower covers: the slowing outlasts its range
    MOST_SPLASHED = 20,
    MOST_COUNTED = 200,    // of a squad, which keeps the sums within 64 bits
    WORST_WAVE_WEIGHT = 3, // it is the worst wave that ends a run
};

static void add_threats(forecast *estimate, const tower_wave *wave, int ahead) {
    const tower_balance *balance = &estimate->course->balance;
    const int64_t places = wave->current + wave->previous + (int64_t)wave->bosses;
    for (const tower_squad *squad = wave->squads; squad < wave->squads + wave->squad_count; squad++) {
        estimate->threats[estimate->count++] =
            (forecast_threat){tower_squad_breed(estimate->course, squad), ahead, squad->health,
                              .demand = min_int(squad->count, MOST_COUNTED) * (2 * FORECAST_WAVES - ahead),
                              .stream_ticks = (int)(places < 100 ? places : 100) * balance->gap_ticks};
        estimate->unit = big_less(estimate->unit, squad->health) ? squad->health : estimate->unit;
    }
}

void forecast_begin(forecast *estimate, const tower_state *state) {
    *estimate = (forecast){state->course};
    for (int i = 0; i < FORECAST_WAVES; i++) {
        const tower_wave wave = tower_wave_plan(state->course, state->wave.number + i);
        add_threats(estimate, &wave, i);
    }
    for (forecast_threat *threat = estimate->threats; threat < estimate->threats + estimate->count;
         threat++) {
        threat->demand *= 1 + big_share(threat->health, estimate->unit, DEMAND_SHARES);
    }
}

// How many enemies, in hundredths, one shot hits.
static int hits_percent(const tower_course *course, const tower_kind *kind, const tower_breed *breed) {
    if (kind->splash == 0) {
        return 100;
    }
    const int spacing = tower_breed_speed(course, breed) * course->balance.gap_ticks / TICKS_PER_SECOND;
    const int neighbours = 100 * kind->splash / max_int(spacing, 1);
    return min_int(100 + neighbours + (breed->swarm - 1) * SWARM_SPLASHED_PERCENT, 100 * MOST_SPLASHED);
}

void forecast_count(forecast *estimate, forecast_tower tower, int sign) {
    const tower_course *course = estimate->course;
    const tower_kind *kind = &course->kinds[tower.kind];
    const big damage = tower_damage(course, tower.kind, tower.level, tower.terrain);
    const int reload = tower_reload_ticks(course, tower.kind, tower.terrain);
    for (int i = 0; i < estimate->count && tower.cover > 0; i++) {
        forecast_threat *threat = &estimate->threats[i];
        const big dealt = tower_damage_against(kind, threat->breed, damage);
        const int used =
            big_share(big_less(dealt, threat->health) ? dealt : threat->health, estimate->unit, SHARES);
        const int64_t rate = (int64_t)sign * used * hits_percent(course, kind, threat->breed) / reload;
        threat->rate += rate;
        threat->covered_rate += rate * tower.cover;
    }
    estimate->slow_percent +=
        sign * kind->slow_percent * tower.cover * SLOWED_ROAD_PERCENT / course->map.path_length / 100;
    estimate->most_slow_percent = max_int(estimate->most_slow_percent, kind->slow_percent);
}

// A tower shoots for as long as a wave takes to enter, and for as long again as an enemy takes to pass it.
int64_t forecast_danger(const forecast *estimate) {
    enum { PRECISION = 1 << 30, UNDEFENDED = 1000 };
    int64_t loads[FORECAST_WAVES] = {0};
    for (int i = 0; i < estimate->count; i++) {
        const forecast_threat *threat = &estimate->threats[i];
        const int slow_percent = min_int(estimate->slow_percent, estimate->most_slow_percent) *
                                 (100 - threat->breed->steadfast_percent) / 100;
        const int speed =
            max_int(1, tower_breed_speed(estimate->course, threat->breed) * (100 - slow_percent) / 100);
        const int64_t dealt =
            threat->rate * threat->stream_ticks + threat->covered_rate / speed * TOWER_CELL_FINE;
        loads[threat->wave] += threat->demand * PRECISION / (dealt / TICKS_PER_SECOND + UNDEFENDED);
    }
    int64_t total = 0;
    int64_t worst = 0;
    for (int i = 0; i < FORECAST_WAVES; i++) {
        total += loads[i];
        worst = loads[i] > worst ? loads[i] : worst;
    }
    return total + WORST_WAVE_WEIGHT * worst;
}

int forecast_cover(const tower_course *course, tower_cell cell, int range) {
    const tower_point centre = tower_cell_centre(cell);
    const int64_t reach = tower_reach_squared(range);
    int cover = 0;
    for (int i = 0; i < course->map.path_length; i++) {
        cover += tower_distance_squared(tower_cell_centre(course->map.path[i]), centre) <= reach;
    }
    return cover;
}
