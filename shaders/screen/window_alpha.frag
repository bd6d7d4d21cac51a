// Puts a transparent frame in the window, which has two readers. The desktop takes its colours as premultiplied,
// but OBS multiplies them by alpha again, which would all but put out the glow. With alpha split into two equal
// factors, OBS gets the light that was drawn, and the player a somewhat stronger glow.

uniform sampler2D picture; // premultiplied

out vec4 result;

void main() {
    vec4 drawn = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    float alpha = sqrt(max(max(drawn.r, drawn.g), max(drawn.b, drawn.a)));
    // The faintest few levels fade out, or the desktop would show each of them as a ring.
    result = vec4(drawn.rgb / max(alpha, 1.0 / 255.0), alpha) * smoothstep(0.03, 0.2, alpha);
}
