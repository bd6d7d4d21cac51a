// Klasik: a maze of blue light runs to the horizon, under a grid. Before each shift a wave travels in along
// it.

// Pixels to a unit of length, which is the height of a 16:9 window. (0, 0) is the middle.
#define UNIT (0.75 * sqrt(iResolution.x * iResolution.y))

// Like smoothstep, but `from` may be the larger.
float ramp(float from, float to, float x) {
    return smoothstep(0.0, 1.0, (x - from) / (to - from));
}

float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

float noise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, p - cell);
    vec4 n = fract((dot(cell, vec2(1.0, 57.0)) + vec4(0.0, 1.0, 57.0, 58.0)) * 0.1031);
    n *= n + 33.33;
    n = fract(n * (n + n));
    return mix(mix(n.x, n.y, f.x), mix(n.z, n.w, f.x), f.y);
}

float glow(float gap, float size) {
    return size * size / (gap * gap + size * size);
}

// One star in each square of a grid, and most of them faint.
float stars(vec2 p, float across) {
    vec2 cell = floor(p * across);
    float luck = hash(cell), power = luck * luck * luck * luck;
    vec2 from_star = (p - (cell + 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0))) / across) * UNIT;
    return power * power * max(1.0 - 0.5 * dot(from_star, from_star), 0.0) *
           (0.8 + 0.2 * sin(iTime + luck * 900.0));
}

// p.y is negative, from the horizon down.
vec3 plain(vec2 p) {
    float depth = 1.0 / (0.012 - p.y);
    vec2 ground = vec2(p.x * depth, depth * 1.3 + iTime * 0.1) * 1.9, cell = floor(ground);
    vec2 pixel = vec2(depth, 1.3 * depth * depth) * 1.9 / UNIT; // its size on the ground
    pixel.x += abs(p.x) * pixel.y * 0.6;

    // Each cell has a wall along one of its two middle lines, which is enough to look like a maze.
    vec2 within = ground - cell - 0.5, gap = abs(within);
    vec2 side = step(0.0, within);
    bool along_x = hash(cell + vec2(side.x, 0.0)) > 0.5, along_y = hash(cell + vec2(0.0, side.y)) <= 0.5;
    gap = vec2(along_y ? gap.x : length(gap), along_x ? gap.y : length(gap));
    vec2 lines = clamp((0.016 - gap) / pixel + 0.5, 0.0, 1.0) * min(0.04 / pixel, 1.0);
    float walls = max(lines.x, lines.y) + 0.13 * glow(min(gap.x, gap.y), 0.09);

    float wave = glow(p.y + 0.75 * iShift * iShift, 0.05) * ramp(1.0, 0.85, iShift);
    float near = ramp(-0.015, -0.25, p.y);
    return vec3(0.0006, 0.002, 0.011) + vec3(0.012, 0.26, 0.55) * walls * near * (0.8 + 1.6 * wave);
}

float roof(vec2 p) {
    float depth = 1.0 / (0.012 + p.y);
    vec2 gap = abs(fract(vec2(p.x * depth, depth * 1.3 + iTime * 0.1) * 1.9) - 0.5);
    gap /= 1.9 * depth * vec2(length(vec2(1.0, p.x * depth)), 1.3 * depth);
    return glow(min(gap.x, gap.y), 0.0011) * ramp(0.05, 0.35, p.y);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    p.y += 0.02; // from the horizon
    vec3 colour;
    if (p.y < 0.0) {
        colour = plain(p);
    } else {
        float haze = noise(p * vec2(2.5, 6.0) + vec2(iTime * 0.02, 0.0));
        colour = vec3(0.0005, 0.001, 0.006) +
                 mix(vec3(0.003, 0.02, 0.1), vec3(0.035, 0.008, 0.11), haze) * haze * glow(p.y, 0.2);
        colour += vec3(0.006, 0.07, 0.22) * roof(p) * (0.4 + haze);
        colour += vec3(0.4, 0.65, 1.0) * stars(p + vec2(iTime * 0.003, 0.0), 42.0) * ramp(0.0, 0.2, p.y);
    }
    colour += vec3(0.004, 0.035, 0.15) * glow(p.y, 0.07) +
              vec3(0.02, 0.25, 0.45) * glow(p.y, 0.003) * (0.85 + 0.15 * cos(6.2832 * iBeat));
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
