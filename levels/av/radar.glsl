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

// 1 just behind the beam, and fading to 0 ahead of it.
float afterglow(vec2 p) {
    return fract(atan(p.x, p.y) / TAU - iShift);
}

// A few squares of a grid have one, which wanders a little.
float blips(vec2 p) {
    vec2 cell = floor(p * 8.0);
    float luck = hash(cell);
    vec2 centre = (cell + 0.5 + 0.2 * sin(iTime * 0.2 + luck * vec2(400.0, 700.0))) / 8.0;
    float gap = length(p - centre);
    return step(0.72, luck) * glow(gap, 0.005) * (1.0 - smoothstep(0.015, 0.035, gap)) * pow(afterglow(centre), 2.5);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (fragCoord - 0.5 * iResolution.xy) / (0.75 * sqrt(iResolution.x * iResolution.y));
    float radius = length(p), lit = afterglow(p);
    float beam = 0.55 * pow(lit, 7.0) + 0.7 * glow((1.0 - lit) * radius, 0.0012);
    float rings = glow(abs(fract(radius * 7.0) - 0.5) / 7.0, 0.0013);
    float spokes = glow(abs(fract(atan(p.x, p.y) * 24.0 / TAU) - 0.5) * radius * TAU / 24.0, 0.0009);
    float pulse = glow(radius - 0.42 - 0.6 * iBeat, 0.05) * (1.0 - iBeat) * smoothstep(0.0, 0.1, iBeat);

    float light = 0.3 * exp(-1.1 * radius) + beam + (rings + 0.45 * spokes) * (0.6 + 1.6 * lit * lit + 1.5 * pulse);
    vec3 colour = iBackground + iBackgroundLight * light + vec3(0.75, 0.14, 0.22) * blips(p);
    fragColor = vec4(colour * (1.0 - 0.3 * radius * radius), 1.0);
}
