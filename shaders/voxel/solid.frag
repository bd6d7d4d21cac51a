// A solid's surface, unlit.
#include "voxel/surface.glsl"

in vec3 from_eye;
in vec3 grain_at;
flat in vec4 tint;
flat in vec3 finish; // emission, shine, grain

layout(location = 0) out vec4 surface_colour;
layout(location = 1) out vec4 surface_normal;

float mottle() {
    float seed = fract(dot(floor(grain_at), vec3(0.3183, 0.6180, 0.4142)));
    return fract(seed * (seed + 3.3) * 17.0) - 0.5;
}

void main() {
    vec3 normal = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
    if (tint.a < ordered_threshold()) {
        discard;
    }
    surface_colour = vec4(tint.rgb * (1.0 + 0.5 * finish.z * mottle()), finish.x);
    surface_normal = vec4(normal * 0.5 + 0.5, finish.y);
}
