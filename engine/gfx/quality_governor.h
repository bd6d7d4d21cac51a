// Chooses the automatic quality: the best picture that holds the frame rate. It reads no clock and calls no
// GL.
//
// It begins high, and judges a second of frames at a time. Two slow seconds in a row turn it low. It goes
// back up only for one of three reasons, and for each of the first two only once, so it cannot hunt:
//
// - low is no faster, because something else limits the rate, such as a laptop that saves its battery;
// - high only just failed, and low has since held the rate for a minute;
// - the window has become much smaller, or the rate that is wanted much lower.
//
//     quality_governor_note(&governor, (frame_report){now - last_frame, 1.0 / 60, width * height});
//     frame->quality = governor.quality;
#pragma once

#include "engine/gfx/draw/canvas.h"

typedef struct {
    double seconds;        // since the frame before
    double wanted_seconds; // the same at the frame rate that is to be held
    int pixels;
} frame_report;

// Ready to use when zeroed.
typedef struct {
    render_quality quality;

    int frames, late_frames; // of the second that is being judged
    double seconds;
    int slow_run, fine_run; // seconds in a row, at this quality
    double high_seconds;    // a frame's mean when high was last given up
    double high_demand;     // and the pixels a second that were asked of it
    double limit_seconds;   // a frame's mean when low proved no faster; 0 until then
    bool low_helps, retried;
} quality_governor;

void quality_governor_note(quality_governor *governor, frame_report frame);
