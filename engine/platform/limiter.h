// Paces frames by sleeping, which works even where the driver ignores vsync. Pure: the caller sleeps.
//
//   window_sleep(win, limiter_delay(&limiter, clock_seconds(), &(limiter_desc){...}));
#pragma once

#include "engine/base/common.h"

// Ready to use as {0}.
typedef struct {
    double due; // when the frame that has just been drawn could start
} frame_limiter;

typedef struct {
    int cap_hz;     // 0 means the display's rate
    int refresh_hz; // of the display; 0 means 60
    bool no_vsync;  // then a cap may be above the display's rate
} limiter_desc;

// Call once a frame, after the swap. Returns the seconds to sleep. Oversleeping is made up for in the next
// frame, but a stall is not.
double limiter_delay(frame_limiter *limiter, double now, const limiter_desc *desc);
