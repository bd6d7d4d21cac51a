// The backdrop where the glow reaches it.
#include "backdrop.glsl"
#include "dither.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 result;

void main() {
    result = vec4(backdrop() + textureLod(picture, uv, 0.0).rgb + dither(), 1.0);
}
