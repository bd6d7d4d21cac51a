// The backdrop beyond the glow's reach, which saves reading it.
#include "backdrop/backdrop.glsl"
#include "common/dither.glsl"

out vec4 result;

void main() {
    result = vec4(backdrop() + dither(), 1.0);
}
