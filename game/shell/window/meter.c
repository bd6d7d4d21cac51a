#include "game/shell/window/meter.h"

#include "engine/os/process/terminal.h"
#include "engine/os/time/clock.h"

#include <stdio.h>

enum { BAR_CELLS = 30 };

static const double REDRAW_SECONDS = 0.25, GUESS_AFTER_SECONDS = 3;

#define WIPE_REST "\x1b[K"

progress_meter meter_begin(const phrasebook *phrases, bool json) {
    return (progress_meter){phrases, json, terminal_shows_errors(), .percent = -1, .began = clock_seconds()};
}

static void draw_bar(const progress_meter *meter, double share) {
    char cells[BAR_CELLS + 1] = {0};
    for (int i = 0; i < BAR_CELLS; i++) {
        cells[i] = i < share * BAR_CELLS ? '#' : '-';
    }
    const double spent = meter->drawn_at - meter->began;
    const bool can_guess = spent > GUESS_AFTER_SECONDS && share > 0;
    const long long left = can_guess ? (long long)(spent * (1 - share) / share) + 1 : 0;
    char time[48];
    snprintf(time, sizeof time, "%lld:%02lld", left / 60, left % 60);
    const phrase line = PHRASE(meter->phrases, can_guess ? "progress.timed" : "progress.plain", cells,
                               NUMERAL(meter->percent), time);
    fprintf(stderr, "\r%s" WIPE_REST, line.text);
}

void meter_show(progress_meter *meter, double share) {
    const int percent = min_int((int)(share * 100), 99);
    const bool moved = percent != meter->percent;
    meter->percent = percent;
    if (meter->json && moved) {
        meter_end(meter); // both streams may be the one terminal
        printf("{\"percent\":%d}\n", percent);
        fflush(stdout);
    }
    if (meter->bar && (moved || clock_seconds() - meter->drawn_at > REDRAW_SECONDS)) {
        meter->drawn_at = clock_seconds();
        draw_bar(meter, share);
    }
}

void meter_end(const progress_meter *meter) {
    if (meter->bar) {
        fputs("\r" WIPE_REST, stderr);
    }
}
