// One cell of the board. Colours leave here as linear light.
#include "common/quad.glsl"

layout(location = 0) in vec2 cell;
layout(location = 1) in vec4 floor_in;
layout(location = 2) in vec4 mark_in;
layout(location = 3) in vec4 block_in;
layout(location = 4) in vec4 rim_in;
layout(location = 5) in vec4 form; // y: flash; z: charge

uniform vec4 area; // xy: the board's origin; z: a cell's size; w: the time
uniform vec4 source;
uniform vec4 light;         // xy: the sheet's slots across and down; zw: one slot, in its texture
uniform vec4 colour;        // the highlight
uniform vec4 second_colour; // of a charged rim

const float DARKEST_FLOOR = 0.0012; // so that its pattern shows where no lamp reaches

out vec4 uv; // xy: in the glow; zw: on the sheet
out vec2 in_cell;
out float gleam;
flat out vec3 floor_colour;
flat out float floor_albedo;
flat out vec3 mark;
flat out vec4 block;
flat out vec3 rim;

vec3 squared(vec3 shown) {
    return shown * shown;
}

void main() {
    vec2 corner = cell + quad_corner();
    vec2 pixel = area.xy + corner * area.z;
    vec2 slot = cell - light.xy * floor((cell + 0.5) / light.xy);
    uv = vec4(quad_texture_at(pixel, source.xy), (slot + quad_corner().yx) * light.zw);
    in_cell = quad_corner();

    // A dark floor takes light well, and a pale one has little room for more. The sheet holds half of each
    // shade, hence the 4.
    float lightness = max(floor_in.r, max(floor_in.g, floor_in.b));
    floor_colour = 4.0 * (squared(floor_in.rgb) * mix(1.6, 1.0, min(2.5 * lightness, 1.0)) + DARKEST_FLOOR);
    floor_albedo = 4.0 * (0.85 - 0.6 * lightness * lightness);
    floor_albedo *= 1.0 - 0.8 * mark_in.a; // or a lamp would wash the mark out
    mark = squared(mark_in.rgb * mark_in.a) * 1.5;

    float flash = form.y, charge = form.z;
    vec3 body = squared(block_in.rgb) * (1.0 + 2.0 * flash) + squared(colour.rgb * flash) * 0.35;
    block = vec4(4.0 * body, block_in.a);
    vec3 tube = squared(rim_in.rgb);
    float luma = dot(tube, vec3(0.2126, 0.7152, 0.0722)) / max(max(tube.r, tube.g), max(tube.b, 0.01));
    tube *= inversesqrt(clamp(1.5 * luma, 0.3, 1.0)); // a deep blue or red needs more, to look as bright
    rim = mix(tube + 0.09 * squared(colour.rgb), squared(second_colour.rgb), charge) *
          block_in.a * (1.0 + 0.9 * charge + 2.5 * flash);
    gleam = 1.3 + 0.35 * sin(dot(corner, vec2(0.5, 0.33)) - 0.9 * area.w);
    quad_place(pixel);
}
