// A frame as a video's encoder takes it: BT.709 in television range, with one colour for each block of 2x2 pixels.
// A fragment makes all the samples of one block, so each pixel is read once. On llvmpipe the reads are the cost.
#include "readback/sample.glsl"

uniform vec4 colour;        // how much of each channel goes into a pixel's own sample, in steps of a byte
uniform vec4 second_colour; // x: that sample's value for black

layout(location = 0) out vec2 upper_pair;
layout(location = 1) out vec2 lower_pair;
layout(location = 2) out float u;
layout(location = 3) out float v;

const vec3 U_WEIGHTS = 224.0 * vec3(-0.114572, -0.385428, 0.5);
const vec3 V_WEIGHTS = 224.0 * vec3(0.5, -0.454153, -0.045847);

// A place's rank, from 0 to 3, in an ordered dither of 2x2.
float rank_of(ivec2 place) {
    return float(((place.x ^ place.y) & 1) << 1 | (place.y & 1));
}

// Samples are rounded by an ordered dither of 4x4, so that the narrower range adds no bands to dark gradients. The
// pattern is the same in every frame, which costs an encoder little.
void main() {
    ivec2 block = ivec2(gl_FragCoord.xy);
    vec4 a = pixel_at(2 * block), b = pixel_at(2 * block + ivec2(1, 0));
    vec4 c = pixel_at(2 * block + ivec2(0, 1)), d = pixel_at(2 * block + ivec2(1, 1));

    vec4 own = colour * mat4(straightened(a), straightened(b), straightened(c), straightened(d));
    own = floor(own + second_colour.x + (vec4(0.5, 8.5, 12.5, 4.5) + rank_of(block)) / 16.0) / 255.0;
    upper_pair = own.xy;
    lower_pair = own.zw;

    vec3 mean = straightened(0.25 * (a + b + c + d)).rgb;
    float grey = 128.0 + (4.0 * rank_of(block) + rank_of(block >> 1) + 0.5) / 16.0;
    u = floor(grey + dot(U_WEIGHTS, mean)) / 255.0;
    v = floor(grey + dot(V_WEIGHTS, mean)) / 255.0;
}
