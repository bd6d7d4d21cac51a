// The backdrop where the glow reaches it.
#include "backdrop/backdrop.glsl"
#include "common/dither.glsl"
#include "light/glow.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 result;

void main() {
    result = vec4(backdrop() + glow_at(picture, uv) + dither(), 1.0);
}
