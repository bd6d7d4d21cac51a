// Saat Kulesi: inside a tower clock, with night behind its gilded dial, gears that mesh and a pendulum.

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

float box(vec2 p, vec2 half_size) {
    p = abs(p) - half_size;
    return max(p.x, p.y);
}

float zigzag(float x) {
    return abs(fract(x) - 0.5) * 2.0;
}

const vec3 BRASS = vec3(0.72, 0.25, 0.025);

// `turned` is in teeth, so that gears which share it mesh.
vec3 gear(vec3 colour, vec2 q, float teeth, float turned, float power) {
    float radius = teeth * 0.0075, reach = length(q), angle = atan(q.y, q.x) / 6.2832 + turned / teeth;
    float outer = reach - radius - 0.022 * (ramp(0.3, 0.7, zigzag(angle * teeth)) - 0.5);
    float spoke = zigzag(angle * 6.0) * reach * 0.52 - 0.06 * radius;
    float hole = max(max(reach - 0.74 * radius, 0.27 * radius - reach), -spoke);
    float gap = max(outer * 0.7, -hole);
    float sheen = q.x * q.y / max(reach * reach, 0.0001) + 0.5;
    float face = 0.05 + 0.5 * sheen * sheen * sheen + 0.05 * zigzag(reach * 130.0);
    face += 1.3 * glow(gap, 0.002) + 0.5 * glow(reach - 0.84 * radius, 0.0012) +
            glow(reach - 0.12 * radius, 0.002);
    colour *= 0.3 + 0.7 * ramp(0.0, 0.025, gap);
    return mix(colour, BRASS * face * power, inside(gap));
}

float hand(vec2 q, float angle, float size) {
    q = turn(-angle) * q / size;
    float spade = abs(q.x) * 1.6 + abs(q.y - 0.72) - 0.13;
    return min(spade, max(abs(q.x) - 0.034 * (1.1 - q.y), abs(q.y - 0.4) - 0.6)) * size * 0.7;
}

// The signed distance to a Roman numeral, with q.y from -1 to 1. The digits 1, 2 and 3 of its
// code are I, V and X, from the right.
float numeral(vec2 q, int hour) {
    const int CODES[12] = int[](113, 1, 11, 111, 21, 2, 12, 112, 1112, 31, 3, 13);
    int code = CODES[hour];
    float letters = code > 999 ? 4.0 : code > 99 ? 3.0 : code > 9 ? 2.0 : 1.0;
    float place = clamp(floor(q.x / 0.62 + 0.5 * letters), 0.0, letters - 1.0);
    float letter = mod(floor(float(code) / (place < 1.0   ? 1.0
                                            : place < 2.0 ? 10.0
                                            : place < 3.0 ? 100.0
                                                          : 1000.0) +
                             0.01),
                       10.0);
    float x = abs(q.x - (place + 0.5 - 0.5 * letters) * 0.62);
    float stroke = abs(x - (letter < 1.5 ? 0.0 : letter < 2.5 ? 0.13 * (q.y + 1.0) : 0.26 * abs(q.y))) - 0.1;
    return max(min(stroke, max(0.88 - abs(q.y), abs(q.x) - 0.33 * letters)), abs(q.y) - 1.0);
}

vec3 dial(vec3 colour, vec2 q) {
    q *= 1.2;
    float reach = length(q), angle = atan(q.x, q.y) / 6.2832 + 1.0, hour = floor(angle * 12.0 + 0.5);
    vec3 glass = vec3(0.004, 0.09, 0.3) * (0.3 + 1.2 * glow(reach, 0.16)) *
                 (0.7 + 0.5 * noise(q * 7.0 + iTime * 0.06));
    float gilt =
        numeral(vec2((angle - hour / 12.0) * 6.2832 * reach, reach - 0.225) / 0.032, int(hour) % 12) * 0.032;
    gilt = min(gilt, min(abs(abs(reach - 0.225) - 0.047) - 0.002, abs(reach - 0.07) - 0.001));
    gilt = min(gilt, max((1.0 - zigzag(angle * 60.0)) * 0.015 - 0.002, 0.272 - reach));
    gilt =
        min(gilt, max(abs(zigzag(angle * 12.0) * reach * 0.26 - 0.028 * sin((reach - 0.07) * 29.0)) - 0.001,
                      abs(reach - 0.124) - 0.054));
    gilt = min(gilt, min(hand(q, 1.0 + iTime * 0.05, 0.25), hand(q, 5.3 + iTime * 0.05 / 12.0, 0.17)));
    gilt = min(gilt, reach - 0.016);
    glass = mix(glass + BRASS * 0.12 * glow(gilt, 0.005), vec3(0.75, 0.4, 0.1) * (0.25 + 9.0 * reach * reach),
                inside(gilt));
    glass = mix(glass, BRASS * (0.08 + glow(reach - 0.292, 0.003) + 0.5 * glow(reach - 0.312, 0.002)),
                inside(0.29 - reach));
    return mix(colour, glass, inside(reach - 0.315));
}

vec3 pendulum(vec3 colour, vec2 q) {
    q = turn(0.09 * sin(iTime * 1.5708)) * q;
    vec2 bob = q + vec2(0.0, 0.76);
    colour = mix(colour, BRASS * (0.1 + 0.5 * glow(q.x - 0.002, 0.002)),
                 inside(box(bob - vec2(0.0, 0.2), vec2(0.005, 0.2))));
    float reach = length(bob), face = 0.15 + 2.0 * glow(length(bob - 0.022), 0.02) +
                                      glow(reach - 0.068, 0.002) + 0.4 * glow(reach - 0.05, 0.001);
    return mix(colour, BRASS * face, inside(reach - 0.07));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec2 from_dial = p - corner + vec2(0.24, 0.36);
    float lit = glow(length(from_dial), 0.4);
    vec2 brick = p * vec2(9.0, 20.0);
    brick.x += 0.5 * floor(brick.y);
    float mortar = ramp(0.85, 1.0, max(zigzag(brick.y), zigzag(brick.x) * 2.2 - 1.2));
    vec3 colour = (vec3(0.001, 0.002, 0.014) + vec3(0.002, 0.018, 0.09) * lit) *
                  (0.6 + 0.6 * hash(floor(brick))) * (1.0 - 0.7 * mortar);

    // The train moves by one tooth a second, in a tick.
    float turned = floor(iTime) + ramp(0.0, 0.5, fract(iTime));
    vec2 low = p + corner;
    colour = gear(colour, low - vec2(0.32, 0.62), 44.0, -0.3 * iTime, 0.07);
    colour = pendulum(colour, p - corner + vec2(0.24, 0.0));
    colour = dial(colour, from_dial);
    colour = gear(colour, low - vec2(0.1, 0.16), 30.0, turned, 0.38);
    colour = gear(colour, low - vec2(0.445, 0.16), 16.0, 0.5 - turned, 0.33);
    colour = gear(colour, low - vec2(0.1, 0.475), 12.0, -turned, 0.33);
    colour = gear(colour, p - vec2(corner.x - 0.03, 0.05 - corner.y), 24.0, -turned, 0.33);

    float shafts = noise(vec2(atan(from_dial.y, -from_dial.x) * 9.0, iTime * 0.1));
    colour += vec3(0.003, 0.03, 0.11) * shafts * lit * ramp(0.1, -0.4, from_dial.x);
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
