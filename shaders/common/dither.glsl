// Interleaved gradient noise, a little over one step of 8-bit colour, which hides banding in the dark.
in float grain; // see quad.glsl

float dither() {
    return fract(52.9829189 * fract(grain)) * (1.3 / 255.0) - 0.65 / 255.0;
}
