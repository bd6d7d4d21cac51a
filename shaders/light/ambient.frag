// The light that comes from no one lamp: what has spread round corners, and the halo of the rims.
#include "light/wall_field.glsl"

uniform sampler2D picture;        // the wall field
uniform sampler2D second_picture; // these two have a texel for each cell; see cell_light.h
uniform sampler2D third_picture;
uniform vec4 second_source; // pixels to all three: xy scale, zw offset
uniform vec4 light;         // y: the glow's strength

const float HALO_REACH = 0.7; // in cells

in vec2 pixel;

out vec4 result;

vec3 cell_light(sampler2D cells, vec2 at) {
    vec4 weighted = textureLod(cells, at, 0.0);
    vec3 root = weighted.rgb / max(weighted.a, 0.35);
    return root * root;
}

void main() {
    vec2 at = pixel * second_source.xy + second_source.zw;
    float wall = field_at(picture, at);
    float near = max(1.0 - max(wall, -2.0 * wall) / HALO_REACH, 0.0);
    near *= near;
    vec3 halo = cell_light(third_picture, at) * (light.y * near * near * (0.045 + 0.15 * near));
    result = vec4(cell_light(second_picture, at) * smoothstep(-0.3, -0.05, wall) + halo, 0.0);
}
