// A square picture from the atlas, as one point.
#include "common/quad.glsl"

layout(location = 0) in vec4 box;
layout(location = 1) in vec4 texels;
layout(location = 2) in vec4 tint_in;

uniform vec4 source; // zw: one texel
uniform vec4 light;  // x: the surface's pixels to one of the canvas's

flat out vec4 on_atlas;
flat out vec4 tint;

void main() {
    on_atlas = texels * source.zwzw;
    tint = tint_in;
    gl_PointSize = box.z * light.x;
    quad_place(floor(box.xy + 0.5) + 0.5 * box.zw);
}
