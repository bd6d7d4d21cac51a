// A pack's shader, built and ready to draw. Internal to gfx.
//
// Building it includes a probe: the shader is drawn as a thumbnail at a few dozen moments, which shows
// whether it ends, gives colours and flashes, and what it costs. The probe reads no clock, so its result is
// repeatable.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "engine/gfx/target.h"

enum { SHADER_MOST_STEPS = 20000 }; // for one pixel; shader_wrap.h explains steps

// How fast a part of the backdrop may change, in full swings from black to white a second.
static const float SHADER_MOST_CHANGE = 0.5f;

enum { SHADER_INPUT_COUNT = 12 };

typedef struct {
    GLuint handle; // 0 if it is not built
    GLint inputs[SHADER_INPUT_COUNT];
    int most_steps;     // that a pixel may take
    float mean_steps;   // that the probe's pixels took
    bool may_discard;   // and so leave pixels unpainted
    bool flashes;       // it changes much faster than it may
    bool coarse_dither; // for the caller to set, if it enlarges pictures without dithering them again
} shader_program;

// Fails, with the shader's own line where there is one, if it does not compile, end or give any colour.
bool shader_program_build(shader_program *out, const shader_text *source, diag_list *problems);
void shader_program_free(shader_program *built);

// Covers `area` of `surface`, apart from `hole`. The surface's extent is the canvas's.
void shader_program_draw(const shader_program *built, const backdrop *inputs, const target *surface,
                         rect area, rect hole);
