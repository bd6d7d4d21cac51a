// Aynalı Göl: rings of light stand on a frozen lake among firs, under a full moon.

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

// 1 where a signed distance is negative, with a slightly soft edge.
float inside(float gap) {
    return clamp(0.5 - gap * UNIT * 0.7, 0.0, 1.0);
}

float glow(float gap, float size) {
    return size * size / (gap * gap + size * size);
}

vec3 moon(vec2 p) {
    float gap = length(p) - 0.075;
    vec3 face = mix(vec3(0.06, 0.18, 0.6), vec3(0.9, 1.2, 1.9),
                    ramp(0.1, 1.2, 0.35 + 0.55 * noise(p * 42.0 + 9.0) - 4.0 * (p.x - p.y)));
    return mix(vec3(0.03, 0.13, 0.42) * (glow(gap, 0.035) + 0.1 * glow(gap - 0.13, 0.012)), face,
               inside(gap));
}

// A row of firs, each a cone with tiers of branches.
float firs(vec2 p, float spacing, float tallest) {
    float column = floor(p.x / spacing), x = p.x - (column + 0.5) * spacing;
    float height = p.y / (tallest * (0.45 + 0.55 * hash(vec2(column, spacing * 99.0))));
    return inside(abs(x) - 0.55 * spacing * (1.0 - height) * (1.0 - 0.35 * fract(height * 6.0)));
}

vec3 ring(vec2 p, float radius, vec3 tint) {
    p = vec2(p.x * 1.35, p.y - radius - 0.008);
    float gap = length(p) - radius, turn = atan(p.y, p.x);
    float swirl = 0.5 + 0.5 * sin(3.0 * turn + 60.0 * gap - iTime * 0.7);
    return tint * (4.0 * glow(gap, 0.002) + 0.08 * glow(gap, 0.025) +
                   0.35 * swirl * swirl * inside(gap) * glow(gap, 0.05));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    float shore = p.y + 0.1;
    bool lake = shore < 0.0;
    float streaks = noise(vec2(p.x * 2.0, 7.0) / (0.1 + abs(shore)));
    vec2 q = vec2(p.x + (lake ? 0.012 * (streaks - 0.5) : 0.0), abs(shore));

    vec3 colour =
        vec3(0.0, 0.001, 0.012) +
        mix(vec3(0.0, 0.2, 0.3), vec3(0.3, 0.02, 0.36), fragCoord.x / iResolution.x) * glow(q.y - 0.15, 0.1);
    vec2 speck = floor(q * 260.0);
    colour += vec3(0.3, 0.36, 0.5) * step(0.9975, hash(speck)) * (0.7 + 0.3 * sin(iTime + speck.x));
    colour += moon(q - vec2(corner.x - 0.2, 0.4)) * (lake ? 0.25 * streaks * streaks : 1.0);
    float ridge =
        0.1 + 0.16 * noise(vec2(q.x * 3.1 + 20.0, 1.0)) + 0.03 * noise(vec2(q.x * 17.0 + 40.0, 3.0));
    colour = mix(colour, vec3(0.006, 0.014, 0.07) * (0.3 + 30.0 * q.y * q.y), inside(q.y - ridge));
    colour = mix(colour, vec3(0.001, 0.004, 0.022), firs(q, 0.034, 0.12));
    colour = mix(colour, vec3(0.0, 0.001, 0.005), firs(q, 0.075, 0.27 * abs(q.x)));
    colour += ring(q + vec2(corner.x - 0.16, 0.0), 0.105, vec3(0.04, 0.75, 0.8));
    colour += ring(q - vec2(corner.x - 0.13, 0.0), 0.075, vec3(0.8, 0.08, 0.9));
    if (lake) {
        colour = colour * (0.15 + 0.4 * streaks) + vec3(0.0, 0.002, 0.014) * (0.4 + streaks);
    }
    colour += vec3(0.02, 0.12, 0.3) * glow(shore, 0.005);
    colour *=
        0.3 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour = 0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
