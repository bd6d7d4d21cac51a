// Kapalı Çarşı: striped arches that recede into the distance, hung with lanterns of coloured glass.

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

// 1 where a signed distance is negative, with a slightly soft edge.
float inside(float gap) {
    return clamp(0.5 - gap * UNIT * 0.7, 0.0, 1.0);
}

float glow(float gap, float size) {
    return size * size / (gap * gap + size * size);
}

// The distance to a pointed arch that is `wide` to each side.
float arch(vec2 p, float wide) {
    return length(vec2(abs(p.x) + 0.35 * wide, max(p.y, 0.0))) - 1.35 * wide;
}

vec3 arcade(vec3 colour, vec2 p, float wide, float power) {
    p.y += 0.16 * wide;
    float gap = arch(p, wide) / wide,
          along = p.y > 0.0 ? atan(p.y, abs(p.x) + 0.35 * wide) : p.y / (1.35 * wide);
    float stripe = step(0.5, fract(along * 6.0));
    vec3 stone = mix(vec3(0.09, 0.003, 0.008), vec3(0.2, 0.06, 0.012), stripe) * (1.25 - 11.0 * gap);
    vec2 lattice = abs(fract(vec2(p.x + p.y, p.x - p.y) * 9.0 / wide) - 0.5);
    vec3 tiles = (vec3(0.002, 0.002, 0.02) + vec3(0.0, 0.035, 0.1) * step(max(lattice.x, lattice.y), 0.26)) *
                 min(3.5 * gap - 0.2, 1.0);
    vec3 wall = (gap < 0.1 ? stone : tiles) +
                vec3(1.5, 0.55, 0.07) * (glow(gap, 0.003) + 0.4 * glow(gap - 0.1, 0.002));
    return mix(colour, wall * power, inside(-gap * wide));
}

// `p` is from the hook that it swings on.
vec3 lantern(vec3 colour, vec2 p, float drop, float seed) {
    p.x += p.y * 0.03 * sin(iTime * 0.8 + seed * 5.0);
    float size = 0.03 + 0.016 * hash(vec2(seed, 2.0));
    vec2 q = (p + vec2(0.0, drop)) / size;
    vec3 glass = 0.55 + 0.45 * cos(seed * 2.1 + vec3(0.0, 1.3, 2.9));
    glass *= glass * glass;
    float gap = (length(vec2(q.x * (1.0 + 0.3 * abs(q.y)), q.y * 0.85)) - 1.0) * size;
    vec2 pane = abs(fract(vec2(q.x + q.y, q.x - q.y) * 1.3) - 0.5);
    float lead = step(max(pane.x, pane.y), 0.39) * step(abs(q.y), 0.85);
    colour += vec3(0.12, 0.07, 0.02) * inside(abs(p.x) - 0.001) * step(0.0, q.y);
    colour += glass * 0.4 * glow(gap, 0.022);
    return mix(colour,
               vec3(0.06, 0.03, 0.008) + lead * (1.3 * glass + vec3(2.4, 1.2, 0.3) * glow(dot(q, q), 0.07)),
               inside(gap));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec3 colour = vec3(0.2, 0.04, 0.01) * glow(length(p), 0.2);
    for (int i = 0; i < 5; i++) {
        colour = arcade(colour, p + vec2(0.0, 0.08), 0.2 * pow(1.42, float(i)), 0.35 + 0.13 * float(i));
    }
    colour *= 0.35 + 0.65 * ramp(-corner.y, 0.1, p.y);
    for (int i = 0; i < 4; i++) {
        float seed = float(i) + (p.x > 0.0 ? 4.0 : 0.0);
        colour = lantern(colour, vec2(abs(p.x) - corner.x + 0.06 + 0.085 * float(i), p.y - corner.y),
                         0.25 + 0.45 * fract(seed * 0.618 + 0.8) * (1.0 - 0.2 * float(i)), seed);
    }
    colour *=
        0.3 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour = 0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
