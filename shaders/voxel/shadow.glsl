// How much of each light reaches a place. Neighbouring pixels look a little apart, by `spread`, so that one
// filtered tap gives a wide, dithered penumbra. The lamp's numbers are as in shadows.c.
uniform highp sampler2DShadow sun_shadows;
uniform highp sampler2DShadow lamp_shadows;

const float SUN_PENUMBRA = 0.045; // metres
const float LAMP_PENUMBRA = 0.014; // radians
const float LAMP_NEAREST = 0.2;
const vec2 LAMP_SPREAD = vec2(1.05, 1.5);

float sun_share(vec3 place, vec2 spread) {
    vec3 seen = (to_sun * vec4(place, 1.0)).xyz;
    vec2 moved = seen.xy + spread * (SUN_PENUMBRA / max(sun_shadow_reach, 1.0));
    float share = textureLod(sun_shadows, vec3(moved, seen.z) * 0.5 + 0.5, 0.0);
    float outside = smoothstep(0.85, 1.0, max(abs(seen.x), abs(seen.y)));
    return sun_shadow_reach > 0.0 ? max(share, outside) : 1.0;
}

float lamp_share(vec3 place, vec2 spread) {
    vec3 ray = place - lamp_at.xyz;
    bool along_x = abs(ray.x) > abs(ray.z);
    float forward = along_x ? ray.x : ray.z;
    float depth = max(abs(forward), LAMP_NEAREST);
    float view = (along_x ? 0.0 : 2.0) + (forward > 0.0 ? 0.0 : 1.0);
    vec2 slope = vec2((along_x ? ray.z : -ray.x) * sign(forward), ray.y) / depth;
    vec2 seen = (slope + spread * LAMP_PENUMBRA) / LAMP_SPREAD * 0.5 + 0.5;
    float stored = (1.0 - LAMP_NEAREST / depth) * lamp_shadow_reach / (lamp_shadow_reach - LAMP_NEAREST);
    float share = textureLod(lamp_shadows, vec3((view + seen.x) * 0.25, seen.y, min(stored, 1.0)), 0.0);
    return lamp_shadow_reach > 0.0 ? share : 1.0;
}
