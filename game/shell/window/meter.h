// How far a long command has got: a bar on a terminal, and lines of JSON for a program.
#pragma once

#include "engine/base/phrase.h"

typedef struct {
    const phrasebook *phrases;
    bool json, bar;
    int percent;            // as last told
    double began, drawn_at; // by clock_seconds
} progress_meter;

progress_meter meter_begin(const phrasebook *phrases, bool json);

// `share` is from 0 to 1. It never says 100%, which is for the command's own last line.
void meter_show(progress_meter *meter, double share);

void meter_end(const progress_meter *meter); // wipes the bar
