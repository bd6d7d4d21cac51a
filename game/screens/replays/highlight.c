#include "game/screens/replays/highlight.h"

#include <stdlib.h>

enum { SAMPLE_STEPS = TICKS_PER_SECOND / 10, LONGEST_RUN_UP = 20, LONGEST_AFTERMATH = 25 }; // in samples

// `totals` has the excitement at each of `count` + 1 moments. Of equal stretches the earliest wins, which is
// the one that ends on its climax.
static int best_start(const unsigned *totals, int count, int length) {
    const int run_up = min_int(length / 5, LONGEST_RUN_UP),
              aftermath = min_int(length / 4, LONGEST_AFTERMATH);
    const int last = count - length;
    int best = last;
    unsigned most = 0;
    for (int start = 0; start <= last; start++) {
        // A stretch at either end of the replay counts right up to that end.
        const unsigned worth = totals[start == last ? count : start + length - aftermath] -
                               totals[start == 0 ? 0 : start + run_up];
        if (worth > most) {
            most = worth;
            best = start;
        }
    }
    return best;
}

int highlight_find(playback *play, int length) {
    const int last = max_int(0, play->length - length);
    const int count = play->length / SAMPLE_STEPS + 1;
    unsigned *totals = last > 0 ? calloc((size_t)count + 1, sizeof *totals) : NULL;
    if (!totals) {
        return last;
    }
    playback_seek(play, 0);
    totals[0] = play->session->excitement;
    for (int sample = 1; sample <= count; sample++) {
        for (int step = 0; step < SAMPLE_STEPS; step++) {
            playback_step(play);
        }
        totals[sample] = play->session->excitement;
    }
    const int start = best_start(totals, count, length / SAMPLE_STEPS) * SAMPLE_STEPS;
    free(totals);
    return min_int(start, last);
}
