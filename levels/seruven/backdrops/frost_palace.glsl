// Ayaz Sarayı: spires of ice under the northern lights, mirrored in a frozen lake.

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

// One star in each square of a grid, and most of them faint.
float stars(vec2 p, float across) {
    vec2 cell = floor(p * across);
    float luck = hash(cell), power = luck * luck * luck * luck;
    vec2 from_star = (p - (cell + 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0))) / across) * UNIT;
    return power * power * max(1.0 - 0.5 * dot(from_star, from_star), 0.0) *
           (0.8 + 0.2 * sin(iTime + luck * 900.0));
}

vec3 aurora(vec2 p, float seed) {
    float fold = p.x + 0.09 * sin(p.x * 5.0 + iTime * 0.21 + seed) + 0.15 * p.y;
    float above = p.y - 0.06 * sin(fold * 3.3 + seed - iTime * 0.13) - 0.022 * sin(fold * 9.0 + iTime * 0.3);
    float rays = noise(vec2(fold * 42.0, iTime * 0.3 + seed)) * 0.5 + 0.5;
    float curtain = ramp(-0.018, 0.012, above) * glow(above, 0.035 + 0.05 * rays) * rays;
    curtain *= 0.6 + 0.4 * sin(fold * 4.0 + seed * 2.0 + iTime * 0.17);
    return mix(vec3(0.015, 0.42, 0.24), vec3(0.16, 0.07, 0.5), ramp(0.0, 0.17, above)) * curtain;
}

vec3 mountains(vec3 colour, vec2 p) {
    float ridge = 0.03 + 0.13 * zigzag(p.x * 1.9) + 0.05 * zigzag(p.x * 5.3) + 0.012 * zigzag(p.x * 19.0);
    float slope = fract((p.x + 0.05 * zigzag(p.y * 17.0) * (ridge - p.y) * 8.0) * 1.9);
    vec3 snow = vec3(0.012, 0.035, 0.075) * (slope < 0.5 ? 1.5 : 0.6) * (0.5 + p.y * 6.0);
    return mix(colour, snow + vec3(0.015, 0.05, 0.09) * glow(p.y, 0.03), inside((p.y - ridge) * 0.7));
}

// A row of towers, tallest at q.x = 0, with pointed roofs and lit windows.
vec3 towers(vec3 colour, vec2 q, float spacing, float tallest, float power) {
    float column = floor(q.x / spacing + 0.5), x = q.x - column * spacing;
    float tall = tallest *
                 (1.0 - 0.2 * abs(column) - 0.2 * hash(vec2(column, tallest * 50.0)) * min(abs(column), 1.0));
    float eaves = tall * (0.5 + 0.25 * hash(vec2(column, 3.0))),
          roof = (q.y - eaves) / max(tall - eaves, 0.001), rest = 1.0 - roof;
    float wide = spacing * (roof > 0.0 ? 0.44 * rest * (0.35 + 0.65 * rest) : 0.31 + 0.06 * step(-0.1, roof));
    float gap = max(max(abs(x) - wide, q.y - tall), abs(column) - 3.5);
    float across = x / max(wide, 0.0001), face = across < -0.4 ? 1.25 : across < 0.4 ? 0.65 : 0.28;
    float gleam = glow(fract(q.y * 0.9 - iTime * 0.05 + column * 0.13) - 0.5, 0.04);
    vec3 ice = vec3(0.04, 0.15, 0.32) * face * (roof > 0.0 ? 1.4 + roof : 0.45 + 1.2 * glow(q.y, 0.07)) *
               (1.0 + 0.7 * gleam);
    ice += vec3(0.35, 0.7, 1.0) * (0.7 * glow(gap, 0.0012) + 0.6 * glow(q.y - eaves, 0.0015));
    float storey = mod(eaves - q.y, spacing * 1.05) / spacing;
    float window = max(abs(x) / spacing - min(0.075, (storey - 0.3) * 0.55), storey - 0.72) * spacing;
    ice += vec3(3.0, 2.0, 0.8) * step(0.35, hash(vec2(column, floor((eaves - q.y) / (spacing * 1.05))))) *
           (inside(window) + 0.1 * glow(window, 0.005)) * step(roof, 0.0);
    return mix(colour, ice * power, inside(gap));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    float shore = p.y + corner.y - 0.22;
    bool lake = shore < 0.0;
    float streaks = noise(vec2(p.x * 2.0, 1.0) / (0.1 + abs(shore)) * vec2(1.0, 7.0));
    vec2 q = vec2(p.x + (lake ? 0.008 * (streaks - 0.5) : 0.0), abs(shore) * (lake ? 1.9 : 1.0));
    vec2 up = vec2(q.x, q.y + 0.22 - 2.0 * corner.y); // from the top of the window

    vec3 colour = vec3(0.001, 0.003, 0.014) + vec3(0.007, 0.012, 0.055) * glow(q.y, 0.25);
    colour += vec3(0.7, 0.85, 1.0) * stars(q, 34.0);
    colour +=
        aurora(up + vec2(0.0, 0.27 - 0.1 * q.x), 0.0) + 0.45 * aurora(up + vec2(0.0, 0.44 + 0.06 * q.x), 4.0);
    colour = mountains(colour, q);

    // The palace is on the right, and a small outwork on the left.
    float size = p.x > 0.0 ? 0.85 : 0.5;
    vec2 palace = vec2(abs(q.x) - corner.x + 0.19, q.y) / size;
    colour += vec3(0.012, 0.045, 0.1) * ramp(0.5, 0.0, length(palace * vec2(1.0, 0.7)));
    colour = towers(colour, palace, 0.075, 0.62, 0.36);
    colour = towers(colour, palace, 0.058, 0.33, 0.5);
    if (lake) {
        colour = colour * (0.25 + 0.3 * streaks) + vec3(0.003, 0.006, 0.025) * (0.4 + streaks);
    }
    colour += vec3(0.012, 0.03, 0.075) * glow(shore, 0.04);
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
