// The autopilot's estimate of how hard the next few waves will be for a set of towers.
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
    int chill, most_chill; // by what percentage enemies are slowed, on average and at most
} forecast;

void forecast_begin(forecast *outlook, const tower_state *state); // without towers

// A `sign` of 1 adds the tower, and -1 takes it away again.
void forecast_count(forecast *outlook, forecast_tower tower, int sign);

// Lower is safer. It compares only with other results for the same waves.
int64_t forecast_danger(const forecast *outlook);

int forecast_cover(const tower_course *course, tower_cell cell, int range);
