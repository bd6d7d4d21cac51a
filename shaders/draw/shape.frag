// An anti-aliased rounded box with a gradient and a border. Colours are premultiplied.
#include "common/box.glsl"
#include "common/dither.glsl"

in vec2 at;
in vec4 fill;
flat in vec4 size_and_radii;
flat in vec3 edge;
flat in vec4 border_colour;

out vec4 result;

float inside(float distance) {
    float share = saturate(0.5 - distance * edge.y);
    return share * share * (3.0 - 2.0 * share);
}

void main() {
    vec2 half_size = size_and_radii.xy;
    vec2 tapered = vec2(abs(at.x) + edge.z * (half_size.y - at.y), at.y);
    float distance = box_distance(tapered, half_size, at.y < 0.0 ? size_and_radii.z : size_and_radii.w);
    float whole = inside(distance);
    float border = whole - inside(distance + edge.x);
    result = max(fill, 0.0) * (whole - border * border_colour.a) + border_colour * border;
    result.rgb += dither() * result.a; // what is clear stays clear
}
