// Av: a radar behind the board. Its beam goes round once between two shifts, and finds blips as it passes.
// It takes its colour from the theme, and so grows hot when the script raises the intensity.

const float TAU = 6.2831853;

float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

float glow(float gap, float size) {
    return size * size / (gap * gap + size * size);
}

// A few squares of a grid have one.
float blips(vec2 p) {
    vec2 cell = floor(p * 8.0);
    float luck = hash(cell);
    vec2 gap = p - (cell + 0.3 + 0.4 * fract(luck * vec2(37.0, 91.0))) / 8.0;
    return step(0.72, luck) * max(2.5e-5 / (dot(gap, gap) + 2.5e-5) - 0.02, 0.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (fragCoord - 0.5 * iResolution.xy) / (0.75 * sqrt(iResolution.x * iResolution.y));
    float radius = length(p), turn = atan(p.x, p.y + 1e-6) / TAU;
    float lit = fract(turn - iShift), afterglow = lit * lit; // 1 just behind the beam, and 0 ahead of it
    float beam = 0.55 * afterglow * afterglow * afterglow + 0.7 * glow((1.0 - lit) * radius, 0.0012);
    float rings = glow((fract(radius * 7.0) - 0.5) / 7.0, 0.0013);
    float spokes = glow((fract(turn * 24.0) - 0.5) * radius * TAU / 24.0, 0.0009);
    float pulse = glow(radius - 0.42 - 0.6 * iBeat, 0.05) * (1.0 - iBeat) * min(10.0 * iBeat, 1.0);

    float light = 0.3 / (1.0 + 1.8 * radius) + beam + (rings + 0.45 * spokes) * (0.6 + 1.6 * afterglow + 1.5 * pulse);
    vec3 colour = iBackground + iBackgroundLight * light + vec3(0.75, 0.14, 0.22) * blips(p) * afterglow;
    fragColor = vec4(colour * (1.0 - 0.3 * radius * radius), 1.0);
}
