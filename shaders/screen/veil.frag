// The blurred world, dimmed, behind a card.
#include "common/dither.glsl"

uniform sampler2D picture;
uniform vec4 light; // x: brightness; y: opacity

in vec2 uv;

out vec4 result;

void main() {
    result = vec4(textureLod(picture, uv, 0.0).rgb * light.x + dither(), 1.0) * light.y;
}
