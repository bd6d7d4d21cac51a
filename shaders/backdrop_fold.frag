// Adds the glow to a backdrop shader's picture while both are small.
#include "glow.glsl"

uniform sampler2D picture;        // the glow
uniform sampler2D second_picture; // the backdrop

in vec2 uv;
in vec2 art_uv;

out vec4 result;

void main() {
    result = vec4(texture(second_picture, art_uv).rgb + glow_at(picture, uv), 1.0);
}
