// Samanyolu: the band of the galaxy, with its dust and its stars, drifts behind a ringed planet.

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

// One star in each square of a grid, and most of them faint.
float stars(vec2 p, float across) {
    vec2 cell = floor(p * across);
    float luck = hash(cell), power = luck * luck * luck * luck;
    vec2 from_star = (p - (cell + 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0))) / across) * UNIT;
    return power * power * max(1.0 - 0.5 * dot(from_star, from_star), 0.0) *
           (0.8 + 0.2 * sin(iTime + luck * 900.0));
}

float clouds(vec2 p) {
    const mat2 OCTAVE = mat2(1.7, 1.3, -1.3, 1.7);
    float sum = 0.48 * noise(p);
    p = OCTAVE * p + sum;
    sum += 0.27 * noise(p);
    p = OCTAVE * p;
    sum += 0.16 * noise(p);
    return sum + 0.09 * noise(OCTAVE * p);
}

vec3 galaxy(vec2 p, vec2 corner) {
    vec2 q = turn(atan(corner.y, corner.x) * 0.72) * p; // along the band, and across it
    vec2 moving = q + vec2(iTime * 0.004, 0.0);
    float gas = clouds(moving * vec2(3.5, 5.0)), dust = clouds(moving * vec2(5.0, 9.0) + 20.0);
    float band = glow(q.y + 0.2 * (gas - 0.5), 0.15), core = band * band * band;
    vec3 colour = vec3(0.001, 0.0006, 0.006);
    colour += mix(vec3(0.0, 0.2, 0.6), vec3(0.13, 0.01, 0.6), ramp(-0.25, 0.2, q.y + dust - 0.5)) * band *
              gas * gas * 1.5;
    colour += vec3(1.3, 0.24, 0.22) * core * gas * gas * 1.15;
    float clear = 1.0 - 0.9 * ramp(0.36, 0.72, dust * (0.55 + 0.65 * glow(q.y + 0.02, 0.1)));
    colour += vec3(0.8, 0.7, 0.9) * stars(moving, 150.0) * 0.35 * band * band;
    return colour * clear + vec3(1.5, 1.7, 2.4) * stars(q + vec2(iTime * 0.006, 0.0), 26.0);
}

// A few bright stars, with the spikes that a telescope gives them.
vec3 bright_stars(vec2 p) {
    vec2 cell = floor(p * 5.0);
    float luck = hash(cell + 3.0);
    vec2 q = abs(p - (cell + 0.25 + 0.5 * fract(luck * vec2(23.0, 71.0))) / 5.0);
    float shine = 3.0 * glow(length(q), 0.0018) + 0.7 * glow(min(q.x, q.y), 0.0007) * glow(length(q), 0.012);
    shine *= ramp(0.05, 0.02, length(q)) * ramp(0.68, 1.0, luck) * (1.0 + 0.3 * sin(iTime + luck * 70.0));
    return mix(vec3(0.6, 0.8, 1.6), vec3(1.6, 1.0, 0.6), fract(luck * 9.0)) * shine;
}

vec3 planet(vec3 colour, vec2 q, float radius) {
    q = turn(-0.35) * q / radius;
    float reach = length(q), toward = sqrt(max(1.0 - reach * reach, 0.0));
    float latitude = q.y + 0.25 * toward;
    float belts = noise(vec2(latitude * 11.0, q.x * 0.9 + iTime * 0.04));
    float day = ramp(-0.15, 1.0, dot(vec3(q, toward), vec3(0.55, 0.7, 0.3)));
    vec3 globe = mix(vec3(0.35, 0.07, 0.22), vec3(0.95, 0.5, 0.3), belts) * day + vec3(0.002, 0.001, 0.008);
    vec3 air = vec3(0.35, 0.2, 0.8) * glow(reach - 1.0, 0.025) * ramp(-0.9, 0.9, q.x + q.y);
    float solid = inside((reach - 1.0) * radius);
    colour = mix(colour, globe, solid) + air;

    float orbit = length(q * vec2(1.0, 3.8));
    float rings = ramp(1.3, 1.38, orbit) * ramp(2.15, 2.05, orbit) * (1.0 - 0.9 * glow(orbit - 1.8, 0.04));
    rings *= (0.75 + 0.2 * sin(orbit * 34.0)) * (q.y > 0.0 ? 1.0 - solid : 1.0);
    return mix(colour, vec3(0.6, 0.36, 0.33) * ramp(-2.6, 1.5, q.x), rings);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec3 colour = galaxy(p, corner) + bright_stars(p + vec2(iTime * 0.008, 0.0));
    colour = planet(colour, p - vec2(corner.x - 0.14, corner.y - 0.5 + 0.006 * sin(iTime * 0.3)), 0.06);
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
