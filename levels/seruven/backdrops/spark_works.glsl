// Kıvılcım Atölyesi: coils throw arcs across a workshop of pipes and girders, and sparks rain from a weld.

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

float zigzag(float x) {
    return abs(fract(x) - 0.5) * 2.0;
}

const vec3 ARC = vec3(0.06, 0.5, 0.6), STEEL = vec3(0.014, 0.03, 0.042);

// The shading of a round bar; `across` is from -1 to 1.
float round_shade(float across) {
    return 0.15 + 0.7 * max(1.0 - across * across, 0.0) + 2.2 * glow(across - 0.4, 0.14);
}

// A pipe along x, with flanges.
vec3 pipe(vec3 colour, vec2 p, float radius, vec3 metal) {
    float flange = step(0.93, zigzag(p.x * 3.3)), wide = radius * (1.0 + 0.3 * flange);
    colour *= 1.0 - 0.7 * glow(p.y + radius, radius);
    return mix(colour, metal * round_shade(p.y / wide) * (1.0 + 0.6 * flange), inside(abs(p.y) - wide));
}

vec3 workshop(vec2 p, vec2 corner, float lit) {
    vec2 panel = p * vec2(5.0, 7.0), within = abs(fract(panel) - 0.5);
    float seam = ramp(0.47, 0.5, max(within.x, within.y));
    float rivet = ramp(0.005, 0.002, length((within - vec2(0.43, 0.4)) / vec2(5.0, 7.0)));
    vec3 colour = STEEL * lit * (0.25 + 0.2 * hash(floor(panel)) + 0.7 * rivet) * (1.0 - 0.8 * seam);

    float under_roof = corner.y - 0.07 - p.y;
    float truss = min(abs(abs(under_roof) - 0.04) - 0.006,
                      max(abs(under_roof - 0.08 * zigzag(p.x * 6.0) + 0.04) - 0.006, abs(under_roof) - 0.04));
    colour = mix(colour, STEEL * lit * (0.05 + 1.5 * glow(truss, 0.0015)), inside(truss));
    vec3 copper = vec3(0.07, 0.04, 0.012) * lit;
    colour = pipe(colour, vec2(p.y, abs(p.x) - corner.x + 0.045), 0.018, copper);
    colour = pipe(colour, vec2(p.x, p.y + corner.y - 0.2), 0.014, copper);
    colour = pipe(colour, vec2(p.x + 0.1, p.y + corner.y - 0.145), 0.026, STEEL * lit);
    return colour;
}

// A Tesla coil, with its ball at the origin.
vec3 coil(vec3 colour, vec2 q) {
    float fin = ramp(0.5, 0.7, zigzag(q.y * 24.0)) * step(-0.2, q.y);
    float wide = 0.024 + 0.03 * fin - 0.03 * q.y + 0.03 * ramp(-0.46, -0.48, q.y);
    bool wound = q.y < -0.2 && q.y > -0.46;
    vec3 metal = wound ? vec3(0.16, 0.06, 0.012) * (0.4 + 0.8 * zigzag(q.y * 110.0)) : STEEL * 1.6;
    metal = (metal + ARC * 0.25 * glow(q.y, 0.06)) * round_shade(q.x / wide);
    colour = mix(colour, metal, inside(max(abs(q.x) - wide, q.y)));
    float from_middle = length(q) / 0.05, rim = from_middle * from_middle;
    vec3 ball = ARC * (0.03 + 0.6 * rim * rim * rim + 1.2 * glow(from_middle, 0.16)) +
                0.4 * glow(length(q - vec2(0.014, 0.02)), 0.005);
    return mix(colour, ball, inside(length(q) - 0.05));
}

// Lightning that crawls outward from the origin in `count` directions.
float arcs(float angle, float reach, float count, float seed) {
    float bend = noise(vec2(reach * 16.0 - iTime * 0.9, angle * 1.3 + seed)) - 0.5;
    bend += 0.3 * (noise(vec2(reach * 70.0 - iTime * 2.5, angle * 2.0)) - 0.5);
    float turns = (angle / 6.2832) * count + bend * 0.14 / (0.1 + reach) + 0.2 * sin(iTime * 0.4 + seed);
    float tip = 0.2 + 0.12 * sin(iTime * 0.9 + mod(floor(turns), count) * 2.4 + seed);
    float gap = 0.5 * zigzag(turns) * reach * 6.2832 / count;
    return (2.5 * glow(gap, 0.0013) + 0.1 * glow(gap, 0.009)) * ramp(tip + 0.05, tip * 0.4, reach);
}

// Streaks that fly from the origin and curve down.
float sparks(vec2 q, float count) {
    float left = ramp(0.22, 0.03, length(q));
    q.y += 1.1 * dot(q, q);
    float reach = length(q), lane = atan(q.x, -q.y) * count, luck = hash(vec2(floor(lane), count));
    float along = fract(reach * 3.0 - iTime * (0.35 + 0.4 * luck) + luck * 31.0);
    float gap = 0.5 * zigzag(lane) * reach / count;
    return ramp(0.86, 1.0, along) * ramp(0.002, 0.0, gap) * left;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec2 q = p - (p.x > 0.0 ? corner - vec2(0.14, 0.31) : vec2(0.15, 0.42) - corner);
    float reach = length(q), angle = atan(q.x, q.y), charge = 0.8 + 0.3 * iShift;
    float lit = 0.12 + 1.5 * glow(length(p - corner + vec2(0.14, 0.31)), 0.25) +
                glow(length(p + corner - vec2(0.15, 0.42)), 0.22);
    vec3 colour = workshop(p, corner, lit);
    float lightning = (arcs(angle, reach, 5.0, 1.0) + 0.5 * arcs(angle, reach * 1.3, 7.0, 9.0)) *
                      ramp(3.0, 2.3, abs(angle));
    colour += (ARC * (lightning + 0.25 * glow(reach, 0.06)) + 0.2 * lightning * lightning) * charge *
              ramp(0.0, 0.2, abs(p.x));
    colour = coil(colour, q);

    vec2 weld = p - vec2(corner.x - 0.045, -0.04);
    weld = p.x > 0.0 ? weld : p + corner - vec2(0.3, 0.2);
    colour += vec3(0.9, 0.85, 0.4) * (sparks(weld, 11.0) + 2.0 * glow(length(weld), 0.006));
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
