// What the solids give to the bloom, at half the size.
#include "light/filter.glsl"
#include "voxel/surface.glsl"

out vec4 result;

vec3 emitted(float x, float y) {
    vec4 surface = tap(x, y);
    return surface.rgb * surface.rgb * max(surface.a * MOST_EMISSION - 1.0, 0.0);
}

void main() {
    vec3 sum = emitted(-0.5, -0.5) + emitted(0.5, -0.5) + emitted(-0.5, 0.5) + emitted(0.5, 0.5);
    result = vec4(sum * 0.25, 0.0);
}
