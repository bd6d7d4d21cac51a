// It buys whatever lowers the forecast danger most for its price, and saves up for that if need be.
#include "game/tower/rules/autopilot.h"

#include "game/tower/rules/forecast.h"
#include "game/tower/rules/internal.h"

enum {
    SAVING_WAVES = 2,  // it waits for nothing that takes longer than this to afford
    LEVELS_AHEAD = 3,  // a cell is judged by what a tower will cover this many levels on
    STREAM_CELLS = 12, // a wave's length, roughly, which a tower gets to shoot at wherever it stands
    PRICE_SHARES = 1000,
    ACTION_EFFORT = 2000,
};

static const uint64_t BLIND_STREAM = UINT64_C(1) << 32; // apart from the waves' streams

typedef struct {
    const tower_state *state;
    tower_handicap handicap;
    forecast estimate;
    int64_t danger;
    big budget;
    tower_action best;
    int64_t best_worth;
} purchase_search;

// A blind player takes every cell for the same plain one.
static forecast_tower as_forecast_tower(const purchase_search *search, int kind, int level, tower_cell cell) {
    const tower_course *course = search->state->course;
    const bool blind = search->handicap.places_blindly;
    const tower_terrain terrain = blind ? TERRAIN_GROUND : tower_terrain_at(&course->map, cell);
    const int range = tower_range(course, kind, level, terrain);
    if (blind) {
        const int cells_in_range = 2 * range * range / (TOWER_CELL_UNITS * TOWER_CELL_UNITS);
        const int area = course->map.width * course->map.height;
        return (forecast_tower){kind, level, terrain,
                                max_int(1, course->map.path_length * min_int(cells_in_range, area) / area)};
    }
    return (forecast_tower){kind, level, terrain, forecast_cover(course, cell, range)};
}

// Weighs buying a tower of this level for `cell`, which is free or holds its twin.
static void consider(purchase_search *search, int kind, int level, tower_cell cell, bool merges) {
    const big price = tower_price(search->state->course, kind, level);
    if (big_less(search->budget, price)) {
        return;
    }
    forecast after = search->estimate;
    if (merges) {
        forecast_count(&after, as_forecast_tower(search, kind, level, cell), -1);
    }
    forecast_count(&after, as_forecast_tower(search, kind, level + merges, cell), 1);
    const int64_t worth = (search->danger - forecast_danger(&after)) * PRICE_SHARES /
                          (1 + big_share(price, search->budget, PRICE_SHARES));
    if (worth > search->best_worth) {
        search->best_worth = worth;
        search->best = (tower_action){TOWER_BUILD, cell, .kind = kind, .level = level};
    }
}

static int damage_bonus(const tower_course *course, tower_cell cell) {
    const tower_terrain terrain = tower_terrain_at(&course->map, cell);
    if (terrain == TERRAIN_HASTE) {
        return course->balance.haste_percent;
    }
    return terrain == TERRAIN_POWER ? course->balance.power_percent : 0;
}

static bool may_build(const purchase_search *search, int kind) {
    return !(search->handicap.banned_kinds >> kind & 1);
}

// Bonus cells are shared out among the kinds that are there for their damage, or else the cheapest would
// take them all in the first wave.
static bool deserves_bonus(const purchase_search *search, int kind) {
    const tower_state *state = search->state;
    const tower_course *course = state->course;
    int held[TOWER_MAX_KINDS] = {0};
    for (int i = 0; i < state->tower_count; i++) {
        held[state->towers[i].kind] += damage_bonus(course, state->towers[i].cell) > 0;
    }
    for (int rival = 0; rival < course->kind_count; rival++) {
        if (may_build(search, rival) && course->kinds[rival].slow_percent == 0 &&
            (held[rival] < held[kind] || course->kinds[kind].slow_percent > 0)) {
            return false;
        }
    }
    return true;
}

static int cell_worth(const tower_course *course, int kind, int level, tower_cell cell, bool takes_bonus) {
    const tower_terrain terrain = tower_terrain_at(&course->map, cell);
    const int now = forecast_cover(course, cell, tower_range(course, kind, level, terrain));
    const int later = forecast_cover(course, cell, tower_range(course, kind, level + LEVELS_AHEAD, terrain));
    const int bonus = damage_bonus(course, cell);
    if (now == 0) {
        return 0;
    }
    return bonus > 0 && !takes_bonus ? 1 : (STREAM_CELLS + later) * (100 + bonus);
}

// Returns false when no cell is worth building on.
static bool choose_cell(const purchase_search *search, int kind, int level, tower_cell *out) {
    const tower_state *state = search->state;
    const tower_map *map = &state->course->map;
    rng random = rng_seeded(state->seed, BLIND_STREAM + state->last_tower_id);
    const bool takes_bonus = deserves_bonus(search, kind);
    int64_t best = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        const tower_cell cell = {i % map->width, i / map->width};
        if (tower_can_stand(map, cell) && !tower_on(state, cell)) {
            const int64_t merit = search->handicap.places_blindly
                                      ? 1
                                      : cell_worth(state->course, kind, level, cell, takes_bonus);
            const int64_t worth = merit > 0 ? (merit << 32) + rng_next(&random) : 0; // chance breaks ties
            *out = worth > best ? cell : *out;
            best = worth > best ? worth : best;
        }
    }
    return best > 0;
}

// The highest at which the gold would fill every place.
static int opening_level(const purchase_search *search, int kind) {
    const tower_state *state = search->state;
    const big share = big_scale(state->gold, 1, state->course->balance.most_towers);
    int level = 1;
    for (big next = tower_price(state->course, kind, 2);
         !search->handicap.never_merges && level < TOWER_MAX_LEVEL && big_less(next, share); level++) {
        next = big_add(next, next);
    }
    return level;
}

static void consider_all(purchase_search *search) {
    const tower_state *state = search->state;
    const tower_course *course = state->course;
    for (int kind = 0; kind < course->kind_count && state->tower_count < course->balance.most_towers;
         kind++) {
        const int level = opening_level(search, kind);
        tower_cell cell = {0};
        if (may_build(search, kind) && choose_cell(search, kind, level, &cell)) {
            consider(search, kind, level, cell, false);
        }
    }
    for (int i = 0; i < state->tower_count && !search->handicap.never_merges; i++) {
        const placed_tower *tower = &state->towers[i];
        if (tower->level < TOWER_MAX_LEVEL) {
            consider(search, tower->kind, tower->level, tower->cell, true);
        }
    }
}

// While there are few towers, no gold is kept back.
static big budget_of(const tower_state *state) {
    const tower_wave *wave = &state->wave;
    big income = wave->clear_gold;
    for (int i = 0; i < wave->squad_count; i++) {
        income = big_add(income, big_scale(wave->squads[i].gold, wave->squads[i].count, 1));
    }
    const bool settled = 2 * state->tower_count > state->course->balance.most_towers;
    return big_add(state->gold, big_scale(income, settled ? SAVING_WAVES : 0, 1));
}

bool tower_autopilot(const tower_state *state, const tower_handicap *handicap, tower_action *out) {
    if (state->phase != TOWER_PREPARING) {
        return false;
    }
    purchase_search search = {state, handicap ? *handicap : (tower_handicap){0}, .budget = budget_of(state)};
    forecast_begin(&search.estimate, state);
    for (const placed_tower *tower = state->towers; tower < state->towers + state->tower_count; tower++) {
        forecast_count(&search.estimate, as_forecast_tower(&search, tower->kind, tower->level, tower->cell),
                       1);
    }
    search.danger = forecast_danger(&search.estimate);
    consider_all(&search);
    const bool buys = search.best_worth > 0 && tower_ask(state, search.best).refusal == TOWER_ALLOWED;
    *out = buys ? search.best : (tower_action){TOWER_START_WAVE};
    return true;
}

void tower_autoplay_within(tower_state *state, const tower_handicap *handicap, int until_wave,
                           int64_t effort) {
    const tower_map *map = &state->course->map;
    const int survey = ACTION_EFFORT + map->width * map->height * map->path_length / 4;
    while (effort > 0 && state->phase != TOWER_LOST && state->wave.number < until_wave) {
        tower_action action;
        if (tower_autopilot(state, handicap, &action)) {
            tower_act(state, action, NULL);
            effort -= survey + ACTION_EFFORT * state->tower_count / 8;
        } else {
            tower_tick(state, NULL);
            effort -= (int64_t)(1 + state->enemy_count) * (1 + state->tower_count / 16);
        }
    }
}

void tower_autoplay(tower_state *state, const tower_handicap *handicap, int until_wave) {
    tower_autoplay_within(state, handicap, until_wave, INT64_MAX);
}
