// No backdrop but the glow, premultiplied: it covers as much as its brightest channel.
#include "light/glow.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 result;

void main() {
    vec3 glow = glow_at(picture, uv);
    result = vec4(glow, brightest(glow));
}
