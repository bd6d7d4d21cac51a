// The square that a lamp reaches. Lengths are in cells from here on.
#include "common/quad.glsl"

layout(location = 0) in vec4 lamp; // centre, radius, whether it casts shadows
layout(location = 1) in vec4 colour_in;

uniform vec4 second_source; // pixels to the wall field: xy scale, zw offset
uniform vec4 light;         // x: pixels to a cell

const float BRIGHTNESS = 0.9; // of the floor under a lamp of intensity 1

out vec4 place;      // xy: from the lamp; zw: in the field
flat out vec4 scale; // xy: cells to the field; z: 1 / radius squared; w: 1 if it casts shadows
flat out vec3 tint;

void main() {
    vec2 offset = (quad_corner() * 2.0 - 1.0) * lamp.z;
    place = vec4(offset / light.x, (lamp.xy + offset) * second_source.xy + second_source.zw);
    scale = vec4(second_source.xy * light.x, light.x * light.x / (lamp.z * lamp.z), lamp.w);
    tint = colour_in.rgb * BRIGHTNESS;
    quad_place(lamp.xy + offset);
}
