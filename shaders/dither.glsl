// Interleaved gradient noise, a little over one step of 8-bit colour, which hides banding in the dark.
float dither() {
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    return (noise - 0.5) * (1.3 / 255.0);
}
