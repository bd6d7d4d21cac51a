// Şafak Bahçesi: the sun rises over misty hills and cypresses, behind flowers and the last fireflies.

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

vec3 sky(vec2 p, vec2 sun) {
    float height = p.y - sun.y + 0.06, from_sun = length(p - sun);
    vec3 colour = mix(vec3(0.4, 0.07, 0.08), vec3(0.05, 0.018, 0.1), ramp(-0.05, 0.22, height));
    colour = mix(colour, vec3(0.002, 0.016, 0.045), ramp(0.08, 0.5, height));
    colour *= 0.3 + 0.9 * glow(p.x - sun.x, 0.7);
    vec2 drift = vec2(p.x * 2.2 + iTime * 0.02, p.y * 15.0 + p.x);
    float cloud = noise(drift) * 0.65 + noise(drift * 2.9 + 7.0) * 0.35;
    colour += vec3(0.6, 0.14, 0.1) * ramp(0.5, 0.85, cloud) * glow(from_sun, 0.3);
    return colour + vec3(1.1, 0.33, 0.07) * glow(from_sun, 0.08) +
           vec3(1.6, 0.8, 0.2) * ramp(0.065, 0.03, from_sun);
}

// A hill with a row of trees on it: how much of the pixel they cover, and the depth below the ridge.
vec2 hill(vec2 p, float seed, float trees_across) {
    float ground = 0.035 * sin(p.x * 3.1 + seed) + 0.014 * sin(p.x * 7.7 + seed * 3.0);
    float luck = hash(vec2(floor(p.x * trees_across), seed)), across = zigzag(p.x * trees_across);
    float tall = step(0.72, luck) * (luck - 0.55) * 8.0 + 0.25 * luck;
    float gap = (p.y - ground - tall * (1.0 - across * across) / trees_across) / (1.0 + tall);
    return vec2(inside(min(gap, p.y - ground)), max(ground - p.y, 0.0));
}

float grass(vec2 p, float across, float tall) {
    float x = (p.x + p.y * p.y * (1.5 * sin(p.x * 9.0 + across) + sin(iTime * 0.8 + p.x * 3.0))) * across;
    return inside((p.y - tall * (0.4 + hash(vec2(floor(x), across))) * (1.0 - zigzag(x))) * 0.1);
}

// A row of flowers on stems; p.y is 0 on the ground.
vec3 flowers(vec3 colour, vec2 p, float spacing, float tall) {
    float column = floor(p.x / spacing), luck = hash(vec2(column, spacing * 90.0));
    float height = tall * (0.35 + 0.65 * luck), along = p.y / height;
    float lean = 0.09 * spacing * sin(iTime * 0.9 + column * 1.7);
    vec2 q = vec2(p.x - (column + 0.5) * spacing - lean * along * along, p.y - height);
    float side = q.x * sign(luck - 0.5), leaf_at = side / (0.3 * spacing);
    float leaf = abs(q.y + 0.6 * height - side * 1.1) - 0.26 * spacing * leaf_at * (1.0 - leaf_at);
    colour = mix(colour, vec3(0.004, 0.045, 0.028), inside(min(max(abs(q.x) - 0.0018, q.y), leaf + 0.001)));

    vec3 tint = mix(vec3(0.1, 0.09, 0.55), vec3(0.4, 0.14, 0.42), fract(luck * 13.0));
    q = turn(fract(luck * 5.0) * 1.6 - 0.8) * q *
        vec2(1.0, 1.1 + fract(luck * 29.0)); // each faces its own way
    float radius = spacing * (0.13 + 0.1 * fract(luck * 7.0)), from_middle = length(q) / radius;
    float petal = abs(cos(atan(q.y, q.x) * 3.0 + luck * 20.0));
    colour += tint * 0.1 * ramp(1.6, 0.5, from_middle);
    colour = mix(colour, tint * (0.1 + 0.8 * from_middle * from_middle) * (0.4 + 0.6 * petal),
                 inside((from_middle - 0.55 - 0.45 * sqrt(petal)) * radius));
    return mix(colour, vec3(0.6, 0.4, 0.1), inside((from_middle - 0.2) * radius));
}

float fireflies(vec2 p) {
    vec2 cell = floor(p * 11.0);
    float luck = hash(cell), phase = luck * 90.0 + iTime * (0.3 + 0.4 * luck);
    float gap = length(p - (cell + 0.5 + 0.25 * sin(phase * vec2(1.0, 0.7))) / 11.0);
    return glow(gap, 0.0025) * ramp(0.022, 0.008, gap) * ramp(0.2, 1.0, sin(phase * 1.7));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec2 sun = corner - vec2(0.15, 0.43);
    vec3 colour = sky(p, sun);
    float from_sun = length(p - sun), lit = glow(from_sun, 0.3), land = p.y - sun.y;

    vec3 mist = mix(vec3(0.008, 0.02, 0.055), vec3(0.3, 0.08, 0.05), lit);
    vec2 far = hill(vec2(p.x, land + 0.06), 1.0, 90.0);
    colour = mix(colour, mist * (0.7 + far.y * 4.0), far.x);
    vec2 middle = hill(vec2(p.x, land + 0.17), 4.3, 50.0);
    colour = mix(colour, mist * vec3(0.5, 0.9, 0.8) * (0.3 + middle.y * 3.0), middle.x);
    vec2 near = hill(vec2(p.x, land + 0.32), 8.9, 30.0);
    colour =
        mix(colour, vec3(0.002, 0.013, 0.01) + mist * vec3(0.15, 0.5, 0.25) * min(near.y * 2.0, 0.4), near.x);

    vec2 way = (p - sun) / max(from_sun, 0.001);
    float rays = noise(way * 7.0 + iTime * 0.08);
    colour += vec3(0.3, 0.15, 0.04) * rays * rays * glow(from_sun, 0.2);

    vec2 ground = vec2(p.x, p.y + corner.y);
    float bank = 0.35 + 0.65 * min(abs(p.x) / corner.x, 1.0);
    colour = mix(colour, vec3(0.002, 0.026, 0.02), grass(ground, 83.0, 0.15 * bank));
    colour = flowers(colour, ground, 0.067, 0.17);
    colour = flowers(colour, ground + vec2(0.03, 0.0), 0.13, 0.32);
    colour = mix(colour, vec3(0.0005, 0.006, 0.004), grass(ground, 51.0, 0.11 * bank));
    colour += vec3(1.0, 1.5, 0.2) * fireflies(p) * ramp(-0.03, -0.2, land);
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
