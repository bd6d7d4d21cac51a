// Yakamoz Koyu: waves full of glowing plankton roll into a cove, under the moon and a lighthouse.

// Pixels to a unit of length, which is the height of a 16:9 window. (0, 0) is the middle.
#define UNIT (0.75 * sqrt(iResolution.x * iResolution.y))

float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

// Like smoothstep, but `from` may be the larger.
float ramp(float from, float to, float x) {
    return smoothstep(0.0, 1.0, (x - from) / (to - from));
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

float box(vec2 p, vec2 half_size) {
    p = abs(p) - half_size;
    return max(p.x, p.y);
}

// One star in each square of a grid, and most of them faint.
float stars(vec2 p, float across) {
    vec2 cell = floor(p * across);
    float luck = hash(cell), power = luck * luck * luck * luck;
    vec2 from_star = (p - (cell + 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0))) / across) * UNIT;
    return power * power * max(1.0 - 0.5 * dot(from_star, from_star), 0.0) *
           (0.8 + 0.2 * sin(iTime + luck * 900.0));
}

vec3 sky(vec2 p, vec2 moon) {
    float from_moon = length(p - moon);
    vec3 colour = vec3(0.0006, 0.002, 0.012) + vec3(0.03, 0.035, 0.26) * glow(p.y, 0.1);
    colour += vec3(0.6, 0.8, 1.0) * stars(p, 32.0) + vec3(0.01, 0.12, 0.34) * glow(from_moon, 0.06);
    float seas = noise((p - moon) * 38.0 + 5.0);
    colour += vec3(1.3, 1.6, 1.9) * (0.4 + 0.6 * seas) * inside(from_moon - 0.04) *
              ramp(0.036, 0.052, length(p - moon - 0.017));
    vec2 drift = vec2(p.x * 3.0 - iTime * 0.025, p.y * 16.0);
    float cloud = ramp(0.5, 0.85, noise(drift) * 0.7 + noise(drift * 3.1) * 0.3);
    return mix(colour, vec3(0.004, 0.006, 0.04) + vec3(0.03, 0.13, 0.32) * glow(from_moon, 0.12),
               0.8 * cloud);
}

// p.y is negative, from the horizon down.
vec3 sea(vec2 p, vec2 moon) {
    float depth = 1.0 / (0.035 - p.y), near = ramp(0.0, -0.45, p.y);
    vec2 water = vec2(p.x * depth, depth);
    float swell = noise(water * vec2(1.3, 1.6) + vec2(0.0, iTime * 0.1));
    float ripple = noise(water * vec2(9.0, 13.0) + vec2(swell * 2.0, iTime * 0.5));
    float lace = noise(water * vec2(26.0, 30.0) + ripple * 2.5);
    vec3 colour = vec3(0.0005, 0.004, 0.018) + vec3(0.002, 0.016, 0.045) * (glow(p.y, 0.06) + 0.4 * ripple);
    colour += vec3(0.35, 0.55, 0.7) * ramp(0.5, 0.95, ripple) * glow(p.x - moon.x, 0.02 - 0.12 * p.y) *
              (1.0 - near);

    // Each wave is brightest at its front, and leaves foam behind it.
    float behind = fract(log2(depth) * 2.1 + swell * 0.75 + ripple * 0.07 + iTime * 0.06 + 0.25 * abs(p.x));
    float front = ramp(0.0, 0.035, behind), fade = (1.0 - behind) * (1.0 - behind);
    float foam = glow(lace - 0.5, 0.07) * fade * fade;
    float power = (0.05 + 0.7 * near) * ramp(0.0, -0.06, p.y) * (0.35 + swell);
    colour += power * front * (vec3(0.0, 0.07, 0.12) * fade + vec3(0.01, 0.4, 0.42) * foam);
    colour += power * front * vec3(0.06, 1.4, 1.2) * glow(behind, 0.045) * (0.4 + lace);
    return colour + vec3(0.2, 1.6, 1.8) * near * stars(p + vec2(0.0, 0.02 * swell), 70.0) * (0.15 + fade);
}

vec3 lighthouse(vec3 colour, vec2 q) {
    float tower = box(q + vec2(0.0, 0.075), vec2(0.009 - 0.06 * q.y, 0.067));
    float roof = max(abs(q.x) - 0.013 + (q.y - 0.009), 0.009 - q.y);
    vec3 paint = vec3(0.03, 0.055, 0.1) * (0.25 + step(0.5, fract(q.y * 24.0))) * (1.0 - q.x * 45.0) +
                 vec3(0.1, 0.2, 0.3) * glow(tower, 0.0012);
    colour = mix(colour, max(paint, 0.0),
                 inside(min(min(tower, roof), box(q + vec2(0.0, 0.01), vec2(0.016, 0.002)))));
    float reach = cos(iTime * 0.35), along = q.x * sign(reach);
    float beam = ramp(0.0, 0.01, along) * ramp(0.006 + 0.1 * along, 0.0, abs(q.y) + 0.0001);
    return colour + vec3(1.0, 0.8, 0.4) *
                        (0.3 * beam * glow(along, 0.2 * abs(reach) + 0.001) + 3.0 * glow(length(q), 0.005));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    p.y -= corner.y - 0.52; // from the horizon
    vec2 moon = vec2(corner.x - 0.17, 0.36);
    vec3 colour = p.y > 0.0 ? sky(p, moon) : sea(p, moon);

    // A headland closes the cove on each side.
    float inland = abs(p.x) - corner.x + (p.x > 0.0 ? 0.24 : 0.45), crag = noise(p * vec2(34.0, 16.0));
    float top = 0.09 * ramp(0.0, 0.12, inland) + 0.12 * max(inland, 0.0) + 0.016 * crag - 0.018;
    float shore = -0.012 - 0.16 * max(inland, 0.0) - 0.008 * crag;
    float rock = inside(max(max(p.y - top, shore - p.y), -inland));
    colour += vec3(0.01, 0.4, 0.55) * glow(p.y - shore, 0.003) * ramp(0.0, 0.05, inland);
    colour = lighthouse(colour, p - vec2(corner.x - 0.09, 0.225));
    vec3 stone = vec3(0.0004, 0.0015, 0.005) + vec3(0.001, 0.03, 0.05) * crag * glow(p.y - shore, 0.02);
    colour = mix(colour, stone + vec3(0.008, 0.02, 0.04) * glow(p.y - top, 0.004), rock);
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
