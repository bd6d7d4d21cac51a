// A spiral galaxy that turns slowly about the middle of the screen.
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

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 at = (pixel - 0.5 * iResolution.xy) / max(iResolution.x, iResolution.y) * 1.8;
    vec2 disc = mat2(0.94, -0.45, 0.34, 1.25) * at;
    float radius = length(disc), twist = 3.4 * log(radius + 0.05) - 0.04 * iTime;
    vec2 wound = mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * disc;
    float broad = noise(5.0 * wound);
    float cloud = 0.6 * broad + 0.4 * noise(11.0 * wound + 16.0 * at);
    float arms = wound.x * wound.x / (radius * radius + 0.01);
    float gas = (0.15 + arms * arms) * cloud * cloud * 1.7 * exp(-0.7 * radius);
    vec3 sum = vec3(0.025, 0.01, 0.07) + gas * mix(vec3(0.16, 0.2, 0.85), vec3(0.8, 0.14, 0.7), smoothstep(-0.9, 0.7, wound.x + broad - 0.5));
    sum += gas * gas * vec3(0.35, 0.25, 0.2) + exp(-6.0 * radius) * vec3(0.8, 0.55, 0.45);
    sum += stars(20.0 * at) + stars(37.0 * at + 50.0) * (0.3 + 1.5 * gas);
    colour = vec4(sum, 1.0);
}
