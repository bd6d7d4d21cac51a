// A picture from the atlas.
#include "common/quad.glsl"

layout(location = 0) in vec4 box;
layout(location = 1) in vec4 texels;
layout(location = 2) in vec4 tint_in;

uniform vec4 source; // zw: one texel

out vec2 uv;
flat out vec4 tint;

void main() {
    uv = (texels.xy + texels.zw * quad_corner()) * source.zw;
    tint = tint_in;
    quad_place(box.xy + box.zw * quad_corner());
}
