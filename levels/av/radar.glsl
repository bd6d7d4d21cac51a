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
    float off = min(lit, 1.0 - lit) * radius; // the beam shines both ways, which keeps its edge smooth
    float beam = 0.45 * afterglow * afterglow * afterglow + 1.1 * glow(off, 0.0008);
    float band = fract(radius * 7.0) - 0.5, sector = fract(turn * 24.0) - 0.5;
    float rings = glow(band / 7.0, 0.0013), spokes = glow(sector * radius * TAU / 24.0, 0.0009);
    float pulse = glow(radius - 0.42 - 0.6 * iBeat, 0.05) * (1.0 - iBeat) * min(10.0 * iBeat, 1.0);
    // Each ring has a scale along its inner side, and light that falls away from its outer side.
    float scale = clamp(2.0 - 14.0 * abs(fract(sector * 6.0) - 0.5), 0.0, 1.0) * step(abs(band + 0.05), 0.05);
    float terrace = 1.0 - fract(band);

    float lines = (rings + 0.4 * spokes + 0.55 * scale) * (0.9 + 1.8 * afterglow + 1.5 * pulse);
    float light = 0.95 / (1.0 + 2.5 * radius * radius) * (0.45 + 0.6 * terrace) + 1.5 * beam;
    // The lines and the beam are a lighter, slightly different hue.
    vec3 hot = iBackgroundLight + 0.55 * iBackgroundLight.gbb;
    vec3 colour = iBackground + iBackgroundLight * light + hot * (lines + 0.5 * beam) +
                  vec3(1.0, 0.2, 0.3) * blips(p) * (0.25 + afterglow);
    fragColor = vec4(colour * (1.0 - 0.45 * radius * radius), 1.0);
}
