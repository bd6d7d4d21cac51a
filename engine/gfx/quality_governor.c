#include "engine/gfx/quality_governor.h"

enum { LEAST_FRAMES = 5, SLOW_SECONDS = 2, RETRY_SECONDS = 60 };

static const double LATE = 1.25;          // a frame is late at this many times the wanted length
static const double LONGEST_FRAME = 0.25; // a stall, such as loading, counts as no more
static const double FASTER = 0.9;         // low helps if its frames take less than this share of high's
static const double NEAR_MISS = 2.1;      // with vertical sync, a frame that just misses takes twice as long
static const double MUCH_LESS = 0.6;

static void change_to(quality_governor *governor, render_quality quality) {
    governor->quality = quality;
    governor->slow_run = governor->fine_run = 0;
}

static void judge_low(quality_governor *governor, double mean, frame_report frame) {
    governor->low_helps |= mean < governor->high_seconds * FASTER;
    const double demand = frame.pixels / frame.wanted_seconds;
    if (demand < governor->high_demand * MUCH_LESS) {
        change_to(governor, QUALITY_HIGH);
    } else if (!governor->low_helps && governor->limit_seconds == 0 && governor->slow_run >= SLOW_SECONDS) {
        governor->limit_seconds = governor->high_seconds;
        change_to(governor, QUALITY_HIGH);
    } else if (!governor->retried && governor->fine_run >= RETRY_SECONDS &&
               governor->high_seconds < frame.wanted_seconds * NEAR_MISS) {
        governor->retried = true;
        change_to(governor, QUALITY_HIGH);
    }
}

void quality_governor_note(quality_governor *governor, frame_report frame) {
    governor->frames++;
    governor->late_frames += frame.seconds > fmax(frame.wanted_seconds, governor->limit_seconds) * LATE;
    governor->seconds += fmin(frame.seconds, LONGEST_FRAME);
    if (governor->seconds < 1 || governor->frames < LEAST_FRAMES) {
        return;
    }
    const double mean = governor->seconds / governor->frames;
    const bool slow = governor->late_frames * 4 > governor->frames;
    governor->slow_run = slow ? governor->slow_run + 1 : 0;
    governor->fine_run = slow ? 0 : governor->fine_run + 1;
    governor->frames = governor->late_frames = 0;
    governor->seconds = 0;
    if (governor->quality == QUALITY_LOW) {
        judge_low(governor, mean, frame);
    } else if (governor->slow_run >= SLOW_SECONDS) {
        governor->high_seconds = mean;
        governor->high_demand = frame.pixels / frame.wanted_seconds;
        change_to(governor, QUALITY_LOW);
    }
}
