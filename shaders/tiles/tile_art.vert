// One cell's slot on the sheet; see walls.h for the attributes.
#include "common/quad.glsl"

layout(location = 0) in vec4 cell_and_slide;
layout(location = 1) in vec4 size_in;
layout(location = 2) in vec4 visitor_in;
layout(location = 3) in vec4 sides_in;
layout(location = 4) in vec4 corners_in;
layout(location = 5) in vec4 holes_in;
layout(location = 6) in vec4 state_in;

uniform vec4 area; // xy: the slots across and down

out vec2 in_cell;
flat out vec4 place;
flat out vec4 wall_size;
flat out vec4 visitor;
flat out vec4 side_links;
flat out vec4 corner_links;
flat out vec4 holes;
flat out vec4 state;

void main() {
    in_cell = quad_corner() - 0.5;
    place = cell_and_slide;
    wall_size = size_in;
    visitor = visitor_in;
    side_links = sides_in;
    corner_links = corners_in;
    holes = holes_in;
    state = state_in;
    quad_place(place.xy - area.xy * floor((place.xy + 0.5) / area.xy) + quad_corner().yx);
}
