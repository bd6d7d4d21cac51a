// Puts a transparent frame on a flat colour. A pixel is either solid or exactly that colour, apart from
// the very edges: a keyer would turn anything between into a fringe. A solid colour that a keyer would take
// for the key is moved away from it.

uniform sampler2D picture; // premultiplied
uniform vec4 colour;
uniform vec4 light; // x: the clearance, see canvas_background

out vec4 result;

// BT.709 in the limited range, in which keyers measure.
const float CHROMA_RANGE = 224.0 / 255.0;
const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
const vec2 CHROMA_SCALE = CHROMA_RANGE / (2.0 * (1.0 - LUMA.br));

vec2 chroma_of(vec3 rgb) {
    return (rgb.br - dot(rgb, LUMA)) * CHROMA_SCALE;
}

// The change of colour that moves the chroma by `shift` and keeps the luma.
vec3 chroma_change(vec2 shift) {
    vec2 blue_red = shift / CHROMA_SCALE;
    return vec3(blue_red.y, -dot(blue_red, LUMA.br) / LUMA.g, blue_red.x);
}

// A channel that overflows takes back some of the move, so it is made again, each time more boldly.
vec3 clear_of_key(vec3 rgb) {
    for (int i = 0; i < 6; i++) {
        vec2 away = chroma_of(rgb) - chroma_of(colour.rgb);
        float gap = length(away);
        if (gap > light.x - 0.005) {
            break;
        }
        vec2 way = gap > 0.001 ? away / gap : -normalize(chroma_of(colour.rgb));
        rgb = clamp(rgb + chroma_change(way * (light.x - gap) * float(i + 1)), 0.0, 1.0);
    }
    return rgb;
}

void main() {
    vec4 drawn = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    result = vec4(mix(colour.rgb, clear_of_key(drawn.rgb), smoothstep(0.36, 0.62, drawn.a)), 1.0);
}
