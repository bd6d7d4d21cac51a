// One cell of the board.
#include "quad.glsl"

layout(location = 0) in vec2 cell;
layout(location = 1) in vec4 floor_in;
layout(location = 2) in vec4 mark_in;
layout(location = 3) in vec4 block_in;
layout(location = 4) in vec4 form_in; // height, flash, shadow

uniform vec4 area; // xy: the board's origin; z: a cell's size
uniform vec4 source;

out vec2 at; // in cells, from the centre of this one
out vec2 uv;
flat out vec4 floor_colour; // alpha: the shadow on it
flat out vec4 mark;
flat out vec4 block;
flat out vec3 form; // half the block's width, the depth of its side, its flash

void main() {
    float height = form_in.x * 1.25;
    floor_colour = vec4(floor_in.rgb, form_in.z);
    mark = mark_in;
    block = vec4(block_in.rgb * mix(0.55, 1.0, height), block_in.a * min(height * 4.0, 1.0));
    form = vec3(min(mix(0.16, 0.468, height), 0.495), 0.105 * height, form_in.y);

    at = quad_corner() - 0.5;
    vec2 pixel = area.xy + (cell + quad_corner()) * area.z;
    uv = quad_texture_at(pixel, source.xy);
    quad_place(pixel);
}
