// What the blur passes share: the level that they read, and taps around the pixel in its texels.
uniform sampler2D picture;
uniform vec4 source; // zw: one texel
uniform vec4 light;  // x: gain

in vec2 uv;

vec4 tap(float x, float y) {
    return textureLod(picture, uv + vec2(x, y) * source.zw, 0.0);
}

vec4 diagonal_taps(float reach) {
    return tap(-reach, -reach) + tap(reach, -reach) + tap(-reach, reach) + tap(reach, reach);
}
