// Yerebatan: rows of columns stand in black water, each lit amber from its foot.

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

// One row of columns under round arches. `p` is from the water line, in that row's own scale.
vec3 colonnade(vec3 colour, vec2 p, float power) {
    float column = floor(p.x), x = fract(p.x) - 0.5, height = abs(p.y);
    float wide = 0.075 + 0.06 * ramp(1.42, 1.6, height) + 0.035 * step(height, 0.1);
    float gap = height < 1.6 ? abs(x) - wide : 0.39 - length(vec2(0.5 - abs(x), height - 1.6));
    float rounded = height < 1.6 ? sqrt(max(1.0 - x * x / (wide * wide), 0.0)) : 0.5 + glow(gap, 0.03);
    float flicker = 0.9 + 0.1 * sin(iTime * 1.3 + column * 4.0);
    vec3 light = vec3(1.8, 0.36, 0.02) * glow(height, 0.2) * flicker + vec3(0.0, 0.035, 0.06);
    vec3 stone =
        light * (0.06 + rounded * rounded * rounded) * (0.7 + 0.3 * noise(p * vec2(40.0, 14.0) + 200.0));
    colour += vec3(0.2, 0.035, 0.002) * power * glow(length(vec2(x, 2.0 * p.y)), 0.16);
    return mix(colour, stone * power * (p.y < 0.0 ? 0.4 : 1.0), ramp(0.006, -0.006, gap));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec3 colour = vec3(0.0, 0.004, 0.009) + vec3(0.0, 0.11, 0.13) * glow(p.y - 0.06, 0.12);
    for (int i = 0; i < 4; i++) {
        float scale = 0.13 * pow(1.52, float(i));
        vec2 q = (p + vec2(0.0, 0.55 * scale)) / scale;
        q.x += q.y < 0.0 ? 0.03 * sin(q.y * 45.0 + iTime * 1.1) * min(-3.0 * q.y, 1.0) : 0.0;
        colour = colonnade(colour, q, 0.12 + 0.2 * float(i));
    }
    // Drops fall into the water on each side.
    float age = fract(iTime * 0.22 + (p.x > 0.0 ? 0.45 : 0.0));
    float spread = length(vec2(abs(p.x) - corner.x + 0.3, 4.5 * (p.y + corner.y - 0.12)));
    colour += vec3(0.02, 0.14, 0.13) * age * (1.0 - age) *
              (glow(spread - 0.3 * age, 0.006) + glow(spread - 0.2 * age, 0.004));
    colour *=
        0.3 + 0.45 * ramp(0.35, 1.1, length(fragCoord / iResolution.xy * 2.0 - 1.0)); // dark round the board
    colour = 0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
