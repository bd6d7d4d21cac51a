// Ejder Ocağı: a dragon watches from the smoke, over a lake of lava and an anvil.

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

// The colour of something hot, from 0 to about 1.
vec3 heat(float amount) {
    float squared = amount * amount;
    return vec3(2.6 * squared, 0.75 * squared * squared, 0.1 * squared * squared * squared) +
           vec3(0.01, 0.0, 0.0008);
}

// Rows of overlapping scales round the eye, lit from the lava below.
vec3 hide(vec2 q, float lids) {
    float ring = sqrt(max(lids, 0.0)) * 17.0, row = floor(ring);
    float along = atan(q.y * 1.5, q.x) / 6.2832 * (22.0 + 2.0 * row) + 0.5 * row;
    float across = zigzag(along), luck = hash(vec2(floor(along), row));
    float edge = min((1.0 - fract(ring)) - 0.55 * across * across * across, fract(ring) * 4.0);
    float dome =
        ramp(0.0, 0.35, edge) * (0.35 + fract(ring)) * (0.6 + 0.6 * luck) * (1.0 - 0.5 * across * across);
    float lit = 0.25 + ramp(0.15, -0.3, q.y) + 1.6 * glow(lids, 0.03);
    float breath = 0.75 + 0.25 * sin(iTime * 0.8 - ring * 0.5);
    return vec3(0.075, 0.005, 0.007) * dome * lit +
           vec3(1.2, 0.16, 0.006) * glow(edge, 0.035) * breath * glow(lids, 0.07) * luck;
}

vec3 dragon(vec3 colour, vec2 q) {
    q = turn(0.28) * q;
    float open = ramp(0.0, 0.9, abs(mod(iTime, 17.0) - 13.0)) * (0.9 + 0.1 * iShift);
    float almond = 1.0 - q.x * q.x / 0.034;
    float lids = max(q.y - 0.062 * almond, -q.y - 0.085 * almond);
    lids = mix(lids, length(q * vec2(0.62, 1.0)) - 0.085, ramp(0.0, 0.1, lids));
    float opening = max(lids, q.y - mix(-0.085, 0.062, open) * almond);

    // The pupil follows the player.
    vec2 iris = q - vec2(0.03 * (iPlayer.x / iResolution.x - 0.8), -0.008);
    float reach = length(iris), slit = abs(iris.x) - 0.017 * (1.0 - iris.y * iris.y / 0.0052);
    float fibres = noise(iris / max(reach, 0.001) * 11.0 + reach * 9.0);
    vec3 eye = heat(0.22 + 0.6 * glow(reach, 0.085) * (0.75 + 0.4 * fibres) + 0.25 * glow(slit, 0.008));
    eye *= (1.0 - inside(slit)) * ramp(0.002, -0.035, opening) * (0.25 + 0.75 * ramp(0.06, -0.02, q.y));
    eye += vec3(0.5, 0.35, 0.2) * ramp(0.011, 0.004, length((q - vec2(0.038, 0.018)) * vec2(0.7, 1.2)));

    // A heavy brow frowns over it, with a row of horns.
    float brow = q.y - 0.062 - 0.24 * q.x + 0.6 * q.x * q.x;
    float horns = 0.05 + 0.09 * (1.0 - zigzag(q.x * 11.0 - brow * 9.0)) * ramp(-0.25, 0.2, q.x);
    float ridge = inside(-brow) * inside((brow - horns) * 0.5), side = fract(q.x * 11.0 - brow * 9.0);
    vec3 skin = hide(q, lids) * (1.0 - 0.85 * glow(brow, 0.03)) * (1.0 - 0.6 * step(0.0, brow));
    skin = mix(skin, vec3(0.05, 0.004, 0.004) * (0.15 + side * side) + heat(0.3 * glow(brow, 0.012)), ridge);
    colour = mix(colour, skin, ramp(0.3, 0.1, lids));
    opening = max(opening, brow);
    return mix(colour, eye, inside(opening)) + vec3(0.1, 0.014, 0.0) * glow(reach, 0.1) * open;
}

// p.y is negative, from the far shore down.
vec3 lava(vec2 p) {
    float depth = 1.0 / (0.16 - p.y);
    vec2 flow = vec2(p.x * depth * 2.4 + iTime * 0.05, depth * 3.4);
    float swirl = noise(flow * 0.8 + iTime * 0.03), crust = noise(flow * 1.7 + swirl * 1.6),
          grain = noise(flow * 6.0);
    float cracks = glow(crust + 0.14 * grain - 0.57, 0.025 + 0.07 * swirl * swirl);
    return heat(0.02 + 0.09 * grain + cracks * (0.26 + 0.5 * swirl) * ramp(0.0, -0.07, p.y) +
                0.14 * glow(p.y, 0.04));
}

float anvil(vec2 q) {
    float face = box(q - vec2(0.0, 0.115), vec2(0.085, 0.017));
    float horn = max(box(q - vec2(0.12, 0.11), vec2(0.05, 0.018)), (0.128 - q.y - (0.17 - q.x) * 0.36) * 0.9);
    float waist = box(q - vec2(0.0, 0.055), vec2(0.028 + 16.0 * (q.y - 0.06) * (q.y - 0.06), 0.047));
    return min(min(face, horn), min(waist, box(q, vec2(0.075, 0.012))));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec2 low = p + corner;
    float shore = low.y - 0.23 - 0.02 * noise(vec2(p.x * 7.0, 0.5));
    vec2 rising = p * 3.5 - vec2(0.0, iTime * 0.09);
    float billow = noise(rising), smoke = 0.6 * billow + 0.4 * noise(rising * 2.6 + billow * 1.5);
    vec3 air = vec3(0.3, 0.03, 0.003) * glow(shore, 0.075) * (0.4 + smoke) +
               vec3(0.016, 0.002, 0.05) * smoke * smoke;
    vec3 colour = dragon(air, p - corner + vec2(0.235, 0.3));

    float jag = noise(vec2(p.x * 26.0, p.y * 9.0));
    float far =
        shore - 0.16 * zigzag(p.x * 2.3 + 0.3) * zigzag(p.x * 0.9) - 0.05 * zigzag(p.x * 7.0) - 0.02 * jag;
    colour = mix(colour, vec3(0.002, 0.0, 0.003) + heat(0.3 * glow(shore, 0.035) * (0.6 + 0.6 * jag)),
                 inside(far));
    colour = shore < 0.0 ? lava(vec2(p.x, shore)) * (0.85 + 2.2 * shore) : colour;
    colour = mix(colour, air, 0.8 * glow(shore, 0.02));

    float rock = low.y - 0.21 + 0.6 * max(abs(low.x - 0.2) - 0.09, 0.0) * (2.2 + 1.2 * jag);
    float iron = anvil(low - vec2(0.2, 0.22));
    colour = mix(colour,
                 vec3(0.003, 0.0006, 0.0008) * (0.4 + jag) +
                     heat(0.3 * glow(rock, 0.005) + 0.16 * glow(jag - 0.5, 0.03)),
                 inside(rock));
    colour = mix(colour,
                 vec3(0.004, 0.0015, 0.002) * (0.3 + 3.0 * ramp(0.315, 0.355, low.y)) +
                     0.3 * heat(0.4 * glow(low.y - 0.352, 0.006)),
                 inside(iron));
    float ingot = box(low - vec2(0.195, 0.358), vec2(0.04, 0.004)) - 0.002;
    colour +=
        heat(0.7) * (inside(ingot) + 0.1 * glow(length((low - vec2(0.195, 0.36)) * vec2(0.5, 1.0)), 0.022));
    colour *=
        0.27 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
