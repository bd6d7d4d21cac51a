// As glow_finish.frag, over the board, where the light map is added. A tile then needs only one read.
#include "light/filter.glsl"
#include "light/glow.glsl"

uniform sampler2D second_picture; // the light map

out vec4 result;

void main() {
    vec3 glow = compress(tap(0.0, 0.0).rgb * light.x);
    vec3 lamps = compress(textureLod(second_picture, uv, 0.0).rgb);
    float peak = brightest(lamps);
    vec3 sum = glow * glow + mix(lamps, vec3(peak), 0.8 * pow(peak, 5.0)); // what does not fit turns it white
    result = vec4(glow_encode(sqrt(sum / max(brightest(sum), 1.0))), 0.0);
}
