// A video's plane of colour, which has a sample for each block of 2x2. Players take that sample to lie between the
// block's two left pixels, so two filtered reads weigh the three columns around that place by 1, 2 and 1.
#include "readback/sample.glsl"

uniform vec4 source; // zw: one texel

out vec4 result;

void main() {
    vec2 middle = vec2(2.0 * gl_FragCoord.x * source.z, 1.0 - 2.0 * gl_FragCoord.y * source.w);
    vec4 mean = 0.5 * (textureLod(picture, middle, 0.0) + textureLod(picture, middle - vec2(source.z, 0.0), 0.0));
    result = vec4(plane_sample(straightened(mean)));
}
