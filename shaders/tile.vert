// One cell of the board.
#include "quad.glsl"
#include "tile_sheet.glsl"

layout(location = 0) in vec2 cell;
layout(location = 1) in vec4 floor_in;
layout(location = 2) in vec4 mark_in;
layout(location = 3) in vec4 block_in;
layout(location = 4) in vec4 form; // height / 1.25, flash, shadow

uniform vec4 area; // xy: the board's origin; z: a cell's size
uniform vec4 source;
uniform vec4 colour; // of highlights

out vec4 uv;     // xy: in the glow; zw: on the sheet
out float shade; // of the floor, under the wall above; more than 1 where there is none
flat out vec4 floor_colour; // alpha: the block's flash
flat out vec4 mark;
flat out vec4 block;
flat out vec3 highlight_colour;

void main() {
    float frame = min(floor(form.x * 1.25 * FRAMES_TO_FULL_HEIGHT + 0.5), SHEET_COLUMNS * SHEET_ROWS - 1.0);
    float row = floor((frame + 0.5) / SHEET_COLUMNS);
    vec2 on_sheet = (vec2(frame - row * SHEET_COLUMNS, row) + quad_corner()) / vec2(SHEET_COLUMNS, SHEET_ROWS);
    vec2 pixel = area.xy + (cell + quad_corner()) * area.z;

    uv = vec4(quad_texture_at(pixel, source.xy), on_sheet);
    shade = 1.0 + form.z * (2.0 * quad_corner().y - 0.64);
    floor_colour = vec4(floor_in.rgb, form.y);
    mark = mark_in;
    block = vec4(block_in.rgb * BRIGHTEST_SHADE, block_in.a);
    highlight_colour = colour.rgb;
    quad_place(pixel);
}
