// Northern lights over a valley of firs, with mist between the ridges.
float random(vec2 at) {
    vec3 mixed = fract(at.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

// From -1 to 1 and back, like a sine but much cheaper on a software rasteriser.
float wave(float turns) {
    return 2.0 * smoothstep(0.0, 0.5, abs(fract(turns) - 0.5)) - 1.0;
}

float stars(vec2 at) {
    float chance = random(floor(at));
    vec2 own = fract(at) - 0.2 - 0.6 * fract(chance * vec2(17.0, 59.0));
    return smoothstep(0.6, 1.0, chance) * (1.0 - smoothstep(0.0, 0.007, dot(own, own))) * (0.8 + 0.2 * wave(0.2 * iTime + 90.0 * chance));
}

vec3 curtain(float x, float above) {
    above -= 0.07 * wave(0.41 * x + 0.02 * iTime) + 0.03 * wave(1.1 * x - 0.03 * iTime);
    float slant = x + 0.12 * above;
    float rays = 0.66 + 0.2 * wave(7.0 * slant + 0.05 * iTime) + 0.14 * wave(17.3 * slant - 0.08 * iTime);
    float left = max(1.0 - 2.2 * max(above, 0.0), 0.0);
    return smoothstep(-0.03, 0.015, above) * left * left * left * rays *
           mix(vec3(0.04, 0.5, 0.32), vec3(0.32, 0.1, 0.58), smoothstep(0.0, 0.2, above));
}

// A ridge of firs over what is `behind` it. `near` is from 0 to 1.
vec3 ridge(vec3 behind, vec2 at, float near, float mist) {
    float x = at.x * mix(42.0, 13.0, near) + 9.0 * near;
    float above = at.y - mix(0.45, 0.0, near) - 0.16 * at.x * at.x - 0.03 * wave(0.8 * at.x + 1.3 * near);
    float height = mix(0.04, 0.17, near), tree = 0.5 + 0.5 * fract(floor(x) * floor(x) * 0.618);
    float top = height * tree * max(1.0 - 2.0 * abs(fract(x) - 0.5) - 0.14 * fract(above * (6.0 / height)), 0.0);
    vec3 land = mix(vec3(0.015, 0.13, 0.15), vec3(0.0, 0.02, 0.03), near);
    land += smoothstep(0.0, 0.24, -above) * mist * vec3(0.02, 0.13, 0.11);
    return mix(behind, land, smoothstep(-0.002, 0.002, top - above));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    vec2 at = vec2((pixel.x - 0.5 * iResolution.x) / iResolution.y, uv.y);
    vec3 sum = mix(vec3(0.03, 0.26, 0.25), vec3(0.01, 0.03, 0.09), smoothstep(0.3, 0.9, uv.y));
    sum += stars(at * 26.0) * 0.8;
    sum += curtain(at.x, at.y - 0.68) + curtain(at.x + 3.3, at.y - 0.85);
    float mist = 1.0 + 0.4 * wave(0.6 * at.x + 1.5 * at.y + 0.015 * iTime);
    colour = vec4(ridge(ridge(ridge(sum, at, 0.0, mist), at, 0.5, mist), at, 1.0, mist), 1.0);
}
