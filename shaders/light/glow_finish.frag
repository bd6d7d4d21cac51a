// The glow's last doubling. Bright light rolls off here, where there are few pixels to do it for.
#include "light/filter.glsl"
#include "light/glow.glsl"

out vec4 result;

void main() {
    vec3 glow = tap(0.0, 0.0).rgb * light.x;
    result = vec4(glow_encode(compress(glow)), 0.0);
}
