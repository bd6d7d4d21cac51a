// Doubles a level, with the dual filter's ring of eight taps, which keeps a halo round.
#include "light/filter.glsl"

out vec4 result;

void main() {
    vec4 sides = tap(-1.0, 0.0) + tap(1.0, 0.0) + tap(0.0, -1.0) + tap(0.0, 1.0);
    result = (sides + 2.0 * diagonal_taps(0.5)) * (light.x / 12.0);
}
