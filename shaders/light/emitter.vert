// A light source in the glow buffer, with a texel of margin for the pixels that it partly covers.
#include "common/quad.glsl"

layout(location = 0) in vec4 centre_and_half_size;
layout(location = 1) in vec4 emitted;

uniform vec4 light; // x: texels to a pixel

out vec2 offset; // these two in texels
flat out vec2 half_size;
flat out vec4 tint;

void main() {
    half_size = centre_and_half_size.zw * light.x;
    tint = emitted;
    offset = (quad_corner() * 2.0 - 1.0) * (half_size + 1.0);
    quad_place(centre_and_half_size.xy + offset / light.x);
}
