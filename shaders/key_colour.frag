// Puts a transparent frame on a flat colour. A pixel is either solid or exactly that colour, apart from
// the very edges: a keyer would turn anything between into a fringe.

uniform sampler2D picture; // premultiplied
uniform vec4 colour;

out vec4 result;

void main() {
    vec4 drawn = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    result = vec4(mix(colour.rgb, drawn.rgb, smoothstep(0.36, 0.62, drawn.a)), 1.0);
}
