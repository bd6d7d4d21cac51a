// The open sea at night, from above: a net of light on slow swells, and glowing plankton.
float random(vec2 at) {
    vec3 mixed = fract(at.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 at) {
    vec2 square = floor(at), own = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(random(square), random(square + vec2(1.0, 0.0)), own.x),
               mix(random(square + vec2(0.0, 1.0)), random(square + 1.0), own.x), own.y);
}

float stars(vec2 at) {
    float chance = random(floor(at));
    vec2 own = fract(at) - 0.2 - 0.6 * fract(chance * vec2(17.0, 59.0));
    return smoothstep(0.6, 1.0, chance) * (1.0 - smoothstep(0.0, 0.007, dot(own, own))) * (0.6 + abs(fract(0.2 * iTime + 90.0 * chance) - 0.5));
}

// Bright where the noise crosses its middle.
float threads(vec2 at) {
    float ridge = 1.0 - abs(2.0 * noise(at) - 1.0);
    float cubed = ridge * ridge * ridge;
    return cubed * cubed * cubed;
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 at = (pixel - 0.5 * iResolution.xy) / iResolution.y;
    vec2 bent = at + 0.035 * sin(9.0 * at.yx + vec2(0.5, 0.4) * iTime) + 0.012 * sin(23.0 * at.yx - 0.7 * iTime);
    float swell = noise(2.2 * bent + vec2(0.05, 0.03) * iTime);
    float moon = exp(-1.1 * length(at - vec2(-0.7, 0.45)));
    vec3 sum = mix(vec3(0.0, 0.025, 0.09), vec3(0.01, 0.15, 0.34), swell * (0.55 + moon));
    float net = threads(8.0 * bent + 0.11 * iTime) + 0.7 * threads(mat2(9.0, 7.0, -7.0, 9.0) * bent - 0.14 * iTime);
    sum += net * net * (0.1 + 0.5 * swell) * (0.35 + moon) * vec3(0.1, 0.5, 0.7);
    sum += stars(24.0 * bent + vec2(0.0, -0.15 * iTime)) * vec3(0.3, 0.9, 0.9);
    colour = vec4(sum, 1.0);
}
