#include "engine/audio/limiter.h"

static const float RECOVERY = 0.993F; // of the cut, kept with each block: most is gone in 0.2 s

void limiter_pass(audio_limiter *limiter, const audio_block *in, int ceiling, audio_frame out[BLOCK_FRAMES]) {
    // The gain at both ends of the held block is low enough for it, and so is every gain between.
    const float peak = block_peak(in);
    const float loudest = fmaxf(peak, limiter->held_peak) * INT16_MAX;
    const float allowed = (float)(ceiling - 1); // with one to spare for rounding
    const float needed = loudest > allowed ? 1 - allowed / loudest : 0;
    const float cut = fmaxf(needed, limiter->cut > 1e-4F ? limiter->cut * RECOVERY : 0);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = (1 - block_glide(limiter->cut, cut, i)) * INT16_MAX;
        const float *frame = limiter->held.frames[i];
        out[i] = (audio_frame){(int16_t)lrintf(frame[LEFT] * gain), (int16_t)lrintf(frame[RIGHT] * gain)};
    }
    *limiter = (audio_limiter){*in, peak, cut};
}
