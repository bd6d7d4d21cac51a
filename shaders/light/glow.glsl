// The finished glow is kept as its square root in 10 bits: that leaves fine steps in the dark, and is
// much quicker to filter than floats for every pixel of the screen.
vec3 glow_encode(vec3 light) {
    return sqrt(light);
}

// As a colour on the screen. Its square is the amount of light.
vec3 glow_at(sampler2D glow, vec2 uv) {
    vec3 root = texture(glow, uv).rgb;
    return root * root;
}

float brightest(vec3 light) {
    return max(light.r, max(light.g, light.b));
}

// Brings any amount below 1, and keeps its hue.
vec3 compress(vec3 light) {
    return light / (1.0 + brightest(light));
}
