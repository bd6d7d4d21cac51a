// Gece Şehri: towers with lit windows and neon signs, under searchlights that comb the clouds.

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

vec3 searchlight(vec2 p, float seed) {
    float off = atan(p.x, p.y) - 0.45 * sin(iTime * 0.17 + seed);
    return vec3(0.02, 0.16, 0.36) * ramp(0.06, 0.02, abs(off)) * glow(length(p), 0.8);
}

// A row of towers, which are taller toward the window's sides. `p` is from the middle of its foot.
vec3 towers(vec3 colour, vec2 p, float spacing, float tallest, float power) {
    float column = floor(p.x / spacing), x = p.x / spacing - column - 0.5,
          luck = hash(vec2(column, spacing * 300.0));
    float roof = tallest * (0.4 + 0.6 * luck) * (0.45 + abs(column + 0.5) * spacing);
    float gap = max((abs(x) - 0.43) * spacing, p.y - roof);
    vec2 rooms = vec2(x * 7.0, p.y / spacing * 6.0), room = floor(rooms), pane = abs(rooms - room - 0.5);
    float is_lit =
        step(0.68, hash(room + column * 17.0)) * step(max(pane.x, pane.y), 0.26) * step(gap, -0.006);
    vec3 neon = fract(luck * 13.0) < 0.5 ? vec3(1.0, 0.08, 0.5) : vec3(0.05, 0.6, 1.0);
    vec3 wall = vec3(0.004, 0.003, 0.016) + vec3(0.05, 0.01, 0.07) * glow(p.y, 0.2) * (1.0 - power);
    wall += mix(vec3(1.3, 0.5, 0.08), vec3(0.08, 0.6, 1.3), hash(room)) * is_lit * power;
    colour = mix(colour, wall, inside(gap));
    float sign_gap = length(vec2(x - 0.3, max(abs(p.y - 0.7 * roof) - 0.12 * roof, 0.0) / spacing)) * spacing;
    float roof_gap = length(vec2(max(abs(x) - 0.43, 0.0) * spacing, p.y - roof));
    return colour + neon * power * (glow(roof_gap, 0.0018) + 1.6 * step(0.5, luck) * glow(sign_gap, 0.003));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - vec2(corner.x, 0.0);
    float clouds = noise(vec2(p.x * 3.0 + iTime * 0.03 + 9.0, p.y * 11.0));
    vec3 colour =
        vec3(0.0, 0.002, 0.025) + vec3(0.42, 0.025, 0.3) * glow(p.y - 0.1, 0.17) * (0.7 + 0.5 * clouds);
    colour +=
        (searchlight(p + vec2(corner.x - 0.25, 0.0), 0.0) + searchlight(p - vec2(corner.x - 0.2, 0.0), 2.5)) *
        (0.6 + 0.8 * clouds);
    colour = towers(colour, p, 0.06, 0.62, 0.22);
    colour = towers(colour, p, 0.095, 0.55, 0.5);
    colour = towers(colour, p, 0.15, 0.36, 0.9);
    colour *= 0.12 + 0.88 * ramp(0.08, 0.42, p.y); // the buttons lie over the streets
    colour *=
        0.3 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour = 0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
