// A whole cell in one opaque pass: floor, hatched mark, block and the glow that falls on them.
#include "box.glsl"
#include "dither.glsl"
#include "glow.glsl"

uniform sampler2D picture; // the glow
uniform vec4 area;         // w: pixels to a cell
uniform vec4 colour;       // of highlights

in vec2 at;
in vec2 uv;
flat in vec4 floor_colour;
flat in vec4 mark;
flat in vec4 block;
flat in vec3 form;

out vec4 result;

float inside(float distance) {
    return saturate(0.5 - distance * area.w);
}

vec3 marked_floor() {
    float shadow = floor_colour.a * saturate(-0.18 - at.y) * 2.0;
    float edge = box_distance(at, vec2(0.41), 0.11);
    float outline = inside(abs(edge) - 0.014);
    float stripes = inside((abs(fract((at.x + at.y) * 4.5) - 0.5) - 0.2) * 0.157);
    float ink = max(outline, inside(edge) * (0.09 + 0.27 * stripes));
    return mix(floor_colour.rgb * (1.0 - shadow), mark.rgb, ink * mark.a);
}

void main() {
    float half_width = form.x;
    float depth = form.y;
    float radius = half_width * 0.27;
    float body = box_distance(at, vec2(half_width), radius);
    // The top is the body less its side, which shows below it.
    float top = max(body, box_distance(at + vec2(0.0, depth), vec2(half_width), radius));

    float down = at.y + 0.5;
    float rim = saturate(1.0 + top * 9.0);
    vec3 face = block.rgb * (1.16 - 0.52 * down + 0.26 * rim * rim);
    float edge_light = inside(-top - 0.016) * (0.42 - 0.3 * down + form.z);
    vec2 from_line = vec2(max(abs(at.x) - half_width * 0.62, 0.0), at.y + half_width * 0.76);
    float line = inside(length(from_line) - 0.017) * 0.92;
    face = mix(face, colour.rgb, saturate(max(line, edge_light) + form.z * 0.22));
    vec3 solid = mix(block.rgb * 0.36, face, inside(top));

    float cover = inside(body) * block.a;
    vec3 surface = mix(marked_floor(), solid, cover);
    vec3 glow = glow_at(picture, uv);
    result = vec4(surface + glow * (1.0 - 0.45 * surface) + dither(), 1.0);
}
