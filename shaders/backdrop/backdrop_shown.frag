// A backdrop shader's picture, enlarged.
#include "common/dither.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 result;

void main() {
    result = vec4(texture(picture, uv).rgb + dither(), 1.0);
}
