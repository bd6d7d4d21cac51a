// A solid as the camera sees it, bent by the wind.
#include "voxel/scene.glsl"
#include "voxel/solid.glsl"

layout(location = 4) in vec4 solid_colour;
layout(location = 5) in vec4 solid_finish; // emission, shine, grain, sway

const float GRAINS_A_METRE = 14.0;
const float FULL_SWAY = 0.15;

out vec3 from_eye;
out vec3 grain_at;
flat out vec4 tint;
flat out vec3 finish;

void main() {
    vec3 centre = vec3(row_x.w, row_y.w, row_z.w);
    float gust = sin(3.0 * wind_phase + 0.5 * centre.x) + 0.5 * sin(7.0 * wind_phase + 1.3 * centre.z);
    vec3 place = solid_corner() + vec3(0.9, 0.0, 0.4) * (gust * solid_finish.w * FULL_SWAY * (corner.y + 0.5));
    vec3 size = sqrt(row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz);
    // A whole number of grains, less a little, so that no face lies between two of them.
    grain_at = (corner + 0.5) * (ceil(size * GRAINS_A_METRE) - 0.2) + 0.1;
    from_eye = place - eye.xyz;
    tint = solid_colour;
    finish = solid_finish.xyz;
    gl_Position = off_island(centre) ? vec4(2.0, 2.0, 2.0, 1.0) : projection * vec4(place, 1.0);
}
