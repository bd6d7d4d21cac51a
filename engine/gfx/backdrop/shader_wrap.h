// Makes a whole fragment shader of one in Shadertoy's style, which has only a mainImage function. It calls no
// GL. Internal to gfx.
//
// GLSL has no recursion and no goto, so only a loop can run for ever. Every loop is therefore rewritten to
// count its turns, called steps, and to end once the pixel has taken `labirent_most_steps` of them. That
// holds on every platform, and gives a measure of a shader's cost that does not depend on the machine.
//
// The wrapped shader writes the colour, clamped, to red, green and blue, and tells of the pixel in alpha.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/base/shader_text.h"

// Alpha, as a byte. Below these it is ALPHA_PER_DOUBLING * log2(1 + steps).
enum { ALPHA_NOT_A_NUMBER = 255, ALPHA_OUT_OF_STEPS = 254, ALPHA_PER_DOUBLING = 16 };

// Appends to `out`, which holds the lines that the GL variant begins a shader with. The source keeps its line
// breaks, and `lines_before` is set to the number of lines above it. Fails if it has no mainImage, or has a
// macro that could hide a loop.
bool shader_wrap(const shader_text *source, buffer *out, int *lines_before, diag_list *problems);
