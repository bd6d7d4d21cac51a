#include "engine/platform/limiter.h"

#include <math.h>

enum { FALLBACK_HZ = 60 };
static const double vsync_margin = 1.03; // over the display's rate, so that working vsync sets the pace

static double rate_of(const limiter_desc *desc) {
    const int refresh_hz = desc->refresh_hz > 0 ? desc->refresh_hz : FALLBACK_HZ;
    const int cap_hz = desc->cap_hz > 0 ? desc->cap_hz : refresh_hz;
    // An unknown rate may be above the fallback, so a cap that was chosen stands.
    const bool vsync_leads = cap_hz == refresh_hz || (cap_hz > refresh_hz && desc->refresh_hz > 0);
    return vsync_leads && !desc->no_vsync ? refresh_hz * vsync_margin : cap_hz;
}

double limiter_delay(frame_limiter *limiter, double now, const limiter_desc *desc) {
    const double period = 1 / rate_of(desc);
    limiter->due = fmin(fmax(limiter->due + period, now), now + period);
    return limiter->due - now;
}
