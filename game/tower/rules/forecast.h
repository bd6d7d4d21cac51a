// The autopilot's estimate of how hard the next few waves will be for a set of towers. Each squad of those
// waves is a *threat*, and the *danger* weighs the threats' health against the damage that the towers would
// deal. The autopilot adds a tower to a copy of the forecast to see how much buying it would lower the
// danger.
#pragma once

#include "game/tower/rules/tower.h"

enum { FORECAST_WAVES = 6, FORECAST_MAX_THREATS = FORECAST_WAVES * TOWER_MAX_SQUADS };

// A tower that stands, or might.
typedef struct {
    int kind, level;
    tower_terrain terrain;
    int cover; // cells of the path within its range
} forecast_tower;

typedef struct {
    const tower_breed *breed;
    int wave; // how many come before its own
    big health;
    int64_t demand;             // the squad's health against the others'; a nearer wave counts for more
    int stream_ticks;           // that its wave takes to enter
    int64_t rate, covered_rate; // the towers' damage to it in a given time; the same, times their cover
} forecast_threat;

typedef struct {
    const tower_course *course;
    big unit; // of health: the toughest enemy's
    int count;
    forecast_threat threats[FORECAST_MAX_THREATS];
    int slow_percent, most_slow_percent; // by what percentage enemies are slowed, on average and at most
} forecast;

void forecast_begin(forecast *estimate, const tower_state *state); // without towers

// A `sign` of 1 adds the tower, and -1 takes it away again.
void forecast_count(forecast *estimate, forecast_tower tower, int sign);

// Lower is safer. It compares only with other results for the same waves.
int64_t forecast_danger(const forecast *estimate);

int forecast_cover(const tower_course *course, tower_cell cell, int range);
