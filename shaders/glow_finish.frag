// The glow's last doubling. Bright light rolls off here, where there are few pixels to do it for.
#include "filter.glsl"
#include "glow.glsl"

out vec4 result;

void main() {
    vec3 glow = diagonal_taps(0.5).rgb * (0.25 * light.x);
    result = vec4(glow_encode(glow / (1.0 + glow)), 0.0);
}
