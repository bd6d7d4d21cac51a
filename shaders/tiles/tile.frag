// A whole cell in one pass: floor, hatched mark, wall and the light that falls on them.
#include "light/glow.glsl"
#include "tiles/tile.glsl"

out vec4 result;

void main() {
    result = tile_shaded(floor_colour, vec3(floor_albedo), block.rgb);
}
