// As tile.frag, with images for the wall and the floor.
#include "light/glow.glsl"
#include "tiles/tile.glsl"

uniform sampler2D third_picture; // the atlas
uniform vec4 wall_image;         // in the atlas; empty if there is none
uniform vec4 floor_image;

const float FLOOR_AMBIENT = 0.14; // an image is dimmed until light falls on it

in vec2 in_cell;

out vec4 result;

// Linear and premultiplied, and as tile.vert scales its colours.
vec4 image_at(vec4 box) {
    vec4 found = box.z > 0.0 ? textureLod(third_picture, box.xy + box.zw * in_cell, 0.0) : vec4(0.0);
    return vec4(4.0 * found.rgb * found.rgb, found.a);
}

void main() {
    vec4 ground = image_at(floor_image), body = image_at(wall_image);
    result = tile_shaded(floor_colour * (1.0 - 0.5 * ground.a) + ground.rgb * FLOOR_AMBIENT,
                         floor_albedo * (1.0 - 0.75 * ground.a) + ground.rgb * 1.2,
                         block.rgb * (1.0 - body.a) + body.rgb);
}
