// A wall and the cells round it, in the wall field.
#include "common/quad.glsl"

layout(location = 0) in vec4 cell_and_slide;
layout(location = 1) in vec4 size_in;
layout(location = 3) in vec4 sides_in;
layout(location = 4) in vec4 corners_in;
layout(location = 6) in vec4 state; // w: how much of its width casts a shadow

uniform vec4 area; // xy: the field's first cell

out vec2 at;
flat out vec4 wall_size;
flat out vec4 side_links;
flat out vec4 corner_links;

void main() {
    at = (quad_corner() - 0.5) * 3.0;
    wall_size = vec4(size_in.x * state.w, size_in.yzw);
    side_links = sides_in;
    corner_links = corners_in;
    quad_place(cell_and_slide.xy + cell_and_slide.zw + 0.5 + at - area.xy);
}
