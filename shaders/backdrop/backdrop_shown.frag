// A backdrop shader's picture, enlarged.
#include "common/dither.glsl"

uniform sampler2D second_picture;

in vec2 art_uv;

out vec4 result;

void main() {
    result = vec4(texture(second_picture, art_uv).rgb + dither(), 1.0);
}
