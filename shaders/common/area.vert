// One rectangle, for the passes that cover part of the screen.
#include "common/quad.glsl"

uniform vec4 area;
uniform vec4 source;

out vec2 pixel;
out vec2 uv;

void main() {
    pixel = area.xy + area.zw * quad_corner();
    uv = quad_texture_at(pixel, source.xy);
    quad_place(pixel);
}
