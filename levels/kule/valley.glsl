// Northern lights over a valley of firs, with mist between the ridges.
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
    vec2 square = floor(at), own = fract(at) - 0.2 - 0.6 * vec2(random(square + 7.0), random(square + 19.0));
    float chance = random(square);
    return smoothstep(0.6, 1.0, chance) * (1.0 - smoothstep(0.0, 0.11, length(own))) * (0.8 + 0.2 * sin(iTime + 90.0 * chance));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    vec2 at = vec2((pixel.x - 0.5 * iResolution.x) / iResolution.y, uv.y);
    vec3 sum = mix(vec3(0.03, 0.26, 0.25), vec3(0.01, 0.03, 0.09), smoothstep(0.3, 0.9, uv.y));
    sum += stars(at * 26.0) * 0.8;

    for (int i = 0; i < 2; i++) {
        float curtain = float(i), x = at.x + 3.0 * curtain;
        float above = uv.y - 0.68 - 0.17 * curtain - 0.07 * sin(2.6 * x + 0.13 * iTime) - 0.03 * sin(7.0 * x - 0.2 * iTime);
        float rays = 0.35 + 0.65 * noise(vec2(34.0 * (x + 0.12 * uv.y), 0.3 * iTime));
        float light = smoothstep(-0.03, 0.015, above) * exp(-7.0 * max(above, 0.0)) * rays;
        sum += light * mix(vec3(0.04, 0.5, 0.32), vec3(0.32, 0.1, 0.58), smoothstep(0.0, 0.2, above));
    }

    for (int i = 0; i < 4; i++) {
        float near = float(i) / 3.0, x = at.x * mix(46.0, 13.0, near) + 9.0 * near;
        float ridge = mix(0.42, -0.04, near) + 0.16 * at.x * at.x + 0.09 * noise(vec2(2.5 * at.x, 5.0 * float(i)));
        float height = mix(0.035, 0.17, near) * (0.5 + 0.5 * random(vec2(floor(x), float(i))));
        float boughs = 0.14 * fract((uv.y - ridge) / height * 5.0);
        float top = ridge + height * max(1.0 - 2.0 * abs(fract(x) - 0.5) - boughs, 0.0);
        float mist = smoothstep(0.0, 0.2, ridge - uv.y) * (0.5 + noise(vec2(3.0 * at.x + 0.06 * iTime, 9.0 * uv.y)));
        vec3 land = mix(vec3(0.015, 0.13, 0.15), vec3(0.0, 0.02, 0.03), near) + mist * vec3(0.02, 0.13, 0.11);
        sum = mix(sum, land, smoothstep(-0.002, 0.002, top - uv.y));
    }
    colour = vec4(sum, 1.0);
}
