// Halves a level. Four filtered taps weigh its texels 1, 3, 3, 1 each way.
#include "light/filter.glsl"

out vec4 result;

void main() {
    result = diagonal_taps(0.75) * 0.25;
}
