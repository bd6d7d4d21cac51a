// Sonsuz: an endless fall through a round maze. It takes its hue from each recipe's background_light.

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

// One star in each square of a grid, and most of them faint.
float stars(vec2 p, float across) {
    vec2 cell = floor(p * across);
    float luck = hash(cell), power = luck * luck * luck * luck;
    vec2 from_star = (p - (cell + 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0))) / across) * UNIT;
    return power * power * max(1.0 - 0.5 * dot(from_star, from_star), 0.0) *
           (0.8 + 0.2 * sin(iTime + luck * 900.0));
}

// One layer of rings and spokes, which repeats at every scale.
float maze(float reach, float angle, float rings, float spokes, float speed) {
    vec2 at = vec2(angle * spokes, log(reach) * rings - iTime * speed), cell = floor(at);
    vec2 within = at - cell - 0.5, side = step(0.0, within);
    bool round_wall = hash(vec2(mod(cell.x + side.x, spokes), cell.y)) > 0.35;
    bool spoke_wall = hash(vec2(mod(cell.x, spokes), cell.y + side.y)) <= 0.35;
    vec2 gap = abs(within) * reach * vec2(6.2832 / spokes, 1.0 / rings);
    float nearest = min(spoke_wall ? gap.x : length(gap), round_wall ? gap.y : length(gap));
    return inside(nearest - 0.0022 * reach) + 0.16 * glow(nearest, 0.013 * reach);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 corner = 0.5 * iResolution.xy / UNIT, p = fragCoord / UNIT - corner;
    vec3 hue =
        iBackgroundLight / max(max(iBackgroundLight.r, iBackgroundLight.g), max(iBackgroundLight.b, 0.01));
    hue *= hue;
    hue /= 0.6 + dot(hue, vec3(0.5, 1.4, 0.2)); // so that green is no brighter than blue
    float reach = length(p) + 0.001, angle = atan(p.y, p.x) / 6.2832;
    float haze = noise(p * 2.6 + iTime * 0.04) * 0.65 + noise(p * 6.5 - iTime * 0.05) * 0.35;
    float wave = glow(reach - 1.2 * (1.0 - iShift), 0.09) * ramp(0.0, 0.15, iShift);

    vec3 colour = iBackground * iBackground * 0.5 +
                  mix(hue, hue.brg, 0.35 * haze) * 0.075 * haze * haze * (0.3 + glow(reach, 0.6));
    colour += hue * 0.05 * haze * maze(reach, angle - iTime * 0.001, 17.0, 96.0, 0.12);
    colour += (hue + 0.04) * (0.08 + 0.8 * haze * haze + 0.3 * wave) * ramp(0.05, 0.5, reach) *
              maze(reach, angle + iTime * 0.002, 7.0, 40.0, 0.14);
    colour += (hue + 0.4) * stars(p, 34.0) * 0.6;
    colour =
        0.8 * sqrt(1.0 - exp(-2.6 * colour)); // to the screen's colours, and never as bright as a wall's rim
    fragColor = vec4(colour * (0.7 + 0.3 * min(colour * 2.0, 1.0)), 1.0);
}
