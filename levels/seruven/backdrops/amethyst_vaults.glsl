// Ametist Mahzeni: clusters of crystal glow in a cellar of pointed arches.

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

mat2 turn(float angle) {
    return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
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

// A row of arches with piers between them, nearer the larger `span` is.
vec3 arcade(vec3 colour, vec2 p, float span, vec3 stone) {
    vec2 q = vec2(abs(mod(p.x, span) - 0.5 * span), p.y - 0.3 * span);
    float gap = length(vec2(q.x + 0.3 * span, max(q.y, 0.0))) - 0.7 * span; // negative in the opening
    float course = p.y / span * 14.0;
    float joint = ramp(0.8, 1.0, zigzag(course));
    float face = (0.75 + 0.5 * hash(vec2(floor(course), floor(p.x / span * 7.0 + 0.5 * floor(course))))) *
                 (1.0 - 0.5 * joint);
    float rim = 5.0 * glow(gap, 0.006 * span) + glow(gap - 0.05 * span, 0.004 * span);
    return mix(colour, stone * (face + rim), inside(-gap));
}

// Prisms that grow from the origin, one in each of `count` sectors. Each has three faces and a point.
vec3 crystals(vec3 colour, vec2 p, float angle, float count, float size, float power) {
    float sector = floor(angle / 6.2832 * count + size * 7.0), luck = hash(vec2(sector, count));
    vec2 q = turn((sector + 0.5 - size * 7.0) / count * 6.2832) * p;
    float tall = size * (0.55 + 0.45 * luck), half_width = min(tall * 1.75 / count, q.x * 3.1 / count);
    float across = q.y / max(half_width, 0.0001), along = q.x / tall;
    float shoulder = tall - 1.5 * half_width - 0.5 * half_width * max(0.4 - abs(across), 0.0);
    float outline = max(abs(q.y) - half_width, (q.x - tall + 1.5 * abs(q.y)) * 0.55);
    float ridge = abs(q.y) - 0.4 * min(half_width, (tall - q.x) / 1.5);

    float face = ridge < 0.0 ? 0.55 : across > 0.0 ? 1.0 : 0.2;
    face *= q.x > shoulder ? 1.7 : 1.0;
    float pulse = 0.75 + 0.25 * sin(iTime * 0.7 + luck * 40.0 - along * 3.0);
    float flaws = 0.8 + 0.3 * zigzag(along * 3.0 + across * 0.6 + luck) * zigzag(along * 7.0 - across);
    vec3 tint = mix(vec3(0.16, 0.025, 0.65), vec3(0.5, 0.06, 0.8), luck * along);
    float edges = glow(outline, 0.0016) + 0.6 * glow(ridge, 0.0012) + 0.4 * glow(q.x - shoulder, 0.001);
    vec3 body = tint * face * pulse * flaws * (0.12 + 1.5 * along * along) +
                vec3(0.7, 0.4, 1.2) * edges * along * along;
    return mix(colour, body * power, inside(outline));
}

vec3 cluster(vec3 colour, vec2 p, float size) {
    float angle = atan(p.y, p.x);
    colour +=
        vec3(0.06, 0.008, 0.14) * ramp(1.4 * size, 0.2 * size, length(p)) * (0.8 + 0.4 * iShift * iShift);
    colour = crystals(colour, p, angle, 23.0, size, 0.4);
    return crystals(colour, p, angle, 15.0, size * 0.7, 0.85);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    float haze = noise(p * vec2(2.5, 5.0) + vec2(iTime * 0.05, 0.0));
    vec3 air =
        mix(vec3(0.002, 0.012, 0.055), vec3(0.018, 0.008, 0.08), haze) * (0.25 + glow(p.y + 0.1, 0.25));
    float sway = 0.02 * sin(iTime * 0.15);
    vec3 colour = arcade(air * 1.5, p + vec2(0.3 * sway, 0.03), 0.21, air * 0.7);
    colour = arcade(colour, p + vec2(sway + 0.21, 0.02), 0.42, air * 0.22 + vec3(0.001, 0.0004, 0.003));
    colour += vec3(0.02, 0.012, 0.05) * ramp(0.4, 1.0, noise(vec2(p.x * 7.0 - p.y * 3.0, iTime * 0.1))) *
              ramp(-0.5, 0.6, p.y);

    // A cluster stands in each lower corner, and a smaller one hangs from the roof.
    float side = sign(p.x);
    colour = cluster(colour, vec2(corner.x - 0.06 - abs(p.x), p.y + corner.y + 0.05), 0.58 + 0.04 * side);
    colour = cluster(colour, vec2(corner.x - 0.03 - p.x, corner.y + 0.04 - p.y), 0.37);
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
