// Draws the shader of a canvas's backdrop into a small picture, which the base layer then enlarges. Internal
// to gfx.
//
// A pack's shader is a stranger's program, so nothing that it does may spoil the game:
//
// - one that crashes or hangs the driver is found in a child process (shader_trial.h);
// - its loops are limited, and its colours clamped (shader_wrap.h);
// - one that is broken, endless or all NaN is refused, which leaves the plain backdrop (shader_program.h);
// - a slow one drops in resolution, and then to a still picture (shader_pace.h);
// - flashes are damped: each new picture is blended into the last no faster than SHADER_MOST_CHANGE allows,
//   measured over patches of the screen, so that small moving things stay sharp.
#pragma once

#include "engine/gfx/backdrop/shader_cache.h"

// The picture of one shader.
typedef struct {
    uint64_t id; // of the shader; 0 for none
    target fresh, shown;
    double time; // that `shown` is of
    rgba edge, light;
    bool still;
    rect hidden;        // texels under the board, which are not painted
    double may_hide_at; // until this time, `hidden` does not grow
} shader_picture;

// Ready to use once its cache is.
typedef struct {
    shader_cache cache;
    shader_picture pictures[2]; // a wipe needs both
    target change;              // how much each patch differs between a fresh picture and the one shown
    target limit;               // how much of a fresh picture may show at each place
    target wiped;
    uint64_t wipe_hash;   // of what that shows
    uint64_t status_hash; // of what was last reported
    double time;          // of the last canvas

    // The results of the last draw.
    const target *picture; // NULL for the plain backdrop
    uint64_t version;      // changes whenever a picture is painted
    bool has_news;         // the shader or its problems have changed, and any problems have been reported
    bool waits;            // for a trial
} shader_backdrop;

// Needs a vertex array bound. A moving picture is not painted where it is `covered`.
void shader_backdrop_draw(shader_backdrop *pass, const canvas *frame, rect covered,
                          const program_set *programs, diag_list *problems);
void shader_backdrop_free(shader_backdrop *pass);
