// A whole cell in one opaque pass: floor, hatched mark, block and the glow that falls on them.
#include "dither.glsl"
#include "glow.glsl"

uniform sampler2D picture;        // the glow
uniform sampler2D second_picture; // the sheet; see tile_art.frag

in vec4 uv;
in float shade;
flat in vec4 floor_colour;
flat in vec4 mark;
flat in vec4 block;
flat in vec3 highlight_colour;

out vec4 result;

void main() {
    vec4 art = texture(second_picture, uv.zw);
    vec3 ground = mix(floor_colour.rgb * min(shade, 1.0), mark.rgb, art.b * mark.a);
    float highlight = min(art.g + floor_colour.a * (0.22 + 2.0 * art.g), 1.0);
    vec3 surface = mix(ground, mix(block.rgb * art.r, highlight_colour, highlight), art.a * block.a);
    result = vec4(surface + glow_at(picture, uv.xy) * (1.0 - 0.45 * surface) + dither(), 1.0);
}
