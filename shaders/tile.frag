// A whole cell in one pass: floor, hatched mark, wall and the light that falls on them.
#include "dither.glsl"
#include "glow.glsl"
#include "tile.glsl"

out vec4 result;

void main() {
    result = tile_shaded(floor_colour, floor_albedo, block.rgb);
}
