// One cell of the board. Colours leave here as linear light.
#include "quad.glsl"

layout(location = 0) in vec2 cell;
layout(location = 1) in vec4 floor_in;
layout(location = 2) in vec4 mark_in;
layout(location = 3) in vec4 block_in;
layout(location = 4) in vec4 rim_in;
layout(location = 5) in vec4 form; // y: flash; z: charge

uniform vec4 area; // xy: the board's origin; z: a cell's size; w: the time
uniform vec4 source;
uniform vec4 light;         // xy: the sheet's slots across and down; zw: one slot, in its texture
uniform vec4 colour;        // of the rims' core
uniform vec4 second_colour; // of a charged rim

const float DARKEST_FLOOR = 0.0012; // so that its pattern shows where no lamp reaches

out vec4 uv; // xy: in the glow; zw: on the sheet
out vec2 in_cell;
out float gleam;
flat out vec3 floor_colour;
flat out vec3 floor_albedo;
flat out vec3 mark;
flat out vec4 block;
flat out vec3 rim;
flat out vec3 core;

vec3 squared(vec3 shown) {
    return shown * shown;
}

void main() {
    vec2 corner = cell + quad_corner();
    vec2 pixel = area.xy + corner * area.z;
    vec2 slot = cell - light.xy * floor((cell + 0.5) / light.xy);
    uv = vec4(quad_texture_at(pixel, source.xy), (slot + quad_corner()) * light.zw);
    in_cell = quad_corner();

    // A dark floor still takes light well, with a tinge of its colour; a pale one has little room for more.
    float lightness = max(floor_in.r, max(floor_in.g, floor_in.b));
    floor_albedo = mix(vec3(1.0), floor_in.rgb / max(lightness, 0.01), 0.25) * (1.2 - 0.9 * lightness * lightness);
    floor_colour = squared(floor_in.rgb) * mix(1.6, 1.0, min(2.5 * lightness, 1.0)) + DARKEST_FLOOR;
    floor_albedo *= 1.0 - 0.75 * mark_in.a; // or a lamp would wash the mark out
    mark = squared(mark_in.rgb * mark_in.a) * 1.5;

    float flash = form.y, charge = form.z;
    vec3 body = squared(block_in.rgb);
    block = vec4(body * (1.0 + 2.0 * flash) + squared(colour.rgb * flash) * 0.35, block_in.a);
    float power = block_in.a * (1.0 + 0.9 * charge + 2.5 * flash);
    rim = mix(squared(rim_in.rgb), squared(second_colour.rgb), charge) * power;
    core = mix(squared(colour.rgb), squared(second_colour.rgb), 0.7 * charge) * power * 0.12;
    gleam = 1.1 + 0.35 * sin(dot(corner, vec2(0.5, 0.33)) - 0.9 * area.w);
    quad_place(pixel);
}
