// A picture over the backdrop, dimmed the more the lighter it is, and lit by the glow.
#include "backdrop/backdrop.glsl"
#include "common/dither.glsl"
#include "light/glow.glsl"

uniform sampler2D picture;        // the glow
uniform sampler2D second_picture; // straight alpha, the top row first

in vec2 uv;
in vec2 art_uv;

out vec4 result;

void main() {
    vec4 art = texture(second_picture, art_uv);
    float luma = dot(art.rgb, vec3(0.2126, 0.7152, 0.0722));
    vec3 dimmed = art.rgb * mix(0.5, 0.85, backdrop_nearness()) / (1.0 + 0.9 * luma);
    // The glow also brings out the picture's own colours, as a lamp would.
    vec3 lamp = glow_at(picture, uv) * (0.8 + 2.0 * art.rgb * art.a);
    result = vec4(mix(backdrop(), dimmed, art.a) + lamp + dither(), 1.0);
}
