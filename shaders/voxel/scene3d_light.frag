// Lights one large pixel of a 3D scene, fogs it, adds the glow, and dithers it to few levels.
// Light is summed as the squares of the colours shown, which is close to linear and far quicker.
#include "light/glow.glsl"
#include "voxel/scene.glsl"
#include "voxel/shadow.glsl"
#include "voxel/surface.glsl"

uniform sampler2D picture;        // the glow
uniform sampler2D second_picture; // the surfaces' colours
uniform sampler2D normals;
uniform highp sampler2D depths;
uniform sampler2D floor_picture;
uniform vec4 second_source; // xy: pixels to clip space

const float LEVELS = 28.0;
const float SHADOW_LIFT = 0.03; // off the surface, so that it does not shadow itself
const float LAMP_BOUNCE = 0.07;  // the share of its light that gets round corners
const float LAMP_HAZE = 0.006;
const float VIGNETTE = 0.27;

in vec2 uv;

out vec4 result;

struct surface {
    vec3 place, normal, colour;
    float emission, shine;
    float rim; // 1 on a solid's upper outline
    bool found;
};

// The nearer of the solids and the floor, which is no mesh but a plane that the ray meets.
surface surface_here() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, at, 0).r;
    vec4 far = unproject * vec4(gl_FragCoord.xy * second_source.xy - 1.0, depth * 2.0 - 1.0, 1.0);
    vec3 place = far.xyz / far.w;
    bool on_floor = floor_side > 0.0 && place.y < 0.0;
    place = on_floor ? mix(eye.xyz, place, eye.y / (eye.y - place.y)) : place;
    vec3 ground = textureLod(floor_picture, place.xz / max(floor_side, 1.0) + 0.5, 0.0).rgb;
    vec4 colour = on_floor ? vec4(ground, 0.0) : texelFetch(second_picture, at, 0);
    vec4 normal = on_floor ? vec4(0.5, 1.0, 0.5, 0.0) : texelFetch(normals, at, 0);
    // One less the depth is about inverse to the distance.
    float above = textureLod(depths, (gl_FragCoord.xy + vec2(0.0, 1.0)) * second_source.xy * 0.5, 0.0).r;
    float rim = !on_floor && 1.0 - above < 0.93 * (1.0 - depth) ? 1.0 : 0.0;
    return surface(place, normal.xyz * 2.0 - 1.0, colour.rgb * colour.rgb, colour.a * MOST_EMISSION, normal.a,
                   rim, on_floor ? !off_island(place) : depth < 1.0);
}

float eighth_power(float value) {
    value *= value;
    value *= value;
    return value * value;
}

float glint(vec3 mirrored, vec3 toward) {
    return eighth_power(max(dot(mirrored, toward), 0.0));
}

vec3 lit(surface here, vec3 ray, float threshold) {
    vec2 spread = vec2(threshold, fract(threshold * 5.0)) * 2.0 - 1.0;
    vec3 lifted = here.place + here.normal * SHADOW_LIFT;
    vec3 mirrored = reflect(ray, here.normal);

    vec3 sun = sun_colour.rgb * sun_share(lifted, spread);
    vec3 to_lamp = lamp_at.xyz - here.place;
    float apart = dot(to_lamp, to_lamp);
    float fade = max(1.0 - apart * lamp_at.w * lamp_at.w, 0.0);
    vec3 lamp = lamp_colour.rgb * (fade * fade * 3.0 / (2.0 + apart));
    to_lamp *= inversesqrt(apart);
    float reaching = lamp_share(lifted, spread);
    // A flame is wide and tall, so its light wraps a little way round, and most onto what faces up.
    float facing = max(mix(dot(here.normal, to_lamp), 1.0, 0.15 + 0.2 * here.normal.y), 0.0);

    vec3 cold = ambient.rgb * (0.75 + 0.25 * here.normal.y) + sun_colour.rgb * here.rim +
                sun * max(dot(here.normal, sun_toward.xyz), 0.0);
    vec3 warm = lamp * mix(facing * reaching, 1.0, LAMP_BOUNCE);
    // The eye loses the weaker light where the lamp is strong, which keeps the two from mixing to grey.
    vec3 diffuse = cold / (1.0 + 2.5 * warm.r) + warm;
    vec3 gleam = sun * glint(mirrored, sun_toward.xyz) + lamp * (reaching * glint(mirrored, to_lamp));
    return here.colour * diffuse + (here.colour + 0.1) * gleam * here.shine;
}

vec3 sky(vec3 ray) {
    float low = 1.0 - abs(ray.y);
    float near_halo = eighth_power(max(dot(ray, halo_toward.xyz), 0.0));
    vec3 shown = mix(zenith.rgb, horizon.rgb, low * low * low) +
                 halo.rgb * (0.35 * near_halo + 0.65 * eighth_power(near_halo * near_halo));
    return shown * shown;
}

// The air glows where the ray passes near the lamp.
vec3 haze(vec3 ray, float range) {
    vec3 to_lamp = lamp_at.xyz - eye.xyz;
    vec3 miss = to_lamp - ray * clamp(dot(to_lamp, ray), 0.0, range);
    float nearness = 1.0 / (1.0 + 0.7 * dot(miss, miss));
    return lamp_colour.rgb * (LAMP_HAZE * nearness * nearness);
}

void main() {
    float threshold = ordered_threshold();
    surface here = surface_here();
    float range = distance(here.place, eye.xyz);
    vec3 ray = (here.place - eye.xyz) / range;

    float thickness = fog_density * max(range - fog_start, 0.0);
    vec3 light = mix(sky(ray), lit(here, ray, threshold), here.found ? exp(-thickness * thickness) : 0.0);
    vec2 off_centre = gl_FragCoord.xy * second_source.xy - 1.0;
    light = (light + haze(ray, range)) * (1.0 - VIGNETTE * dot(off_centre, off_centre));
    // Bright light rolls off, and only partly toward white.
    vec3 excess = mix(light, vec3(max(light.r, max(light.g, light.b))), 0.6);
    light = min(light * inversesqrt(1.0 + excess * excess), 1.0);
    vec3 shown = sqrt(mix(light, here.colour, min(here.emission, 1.0)));

    vec3 glow = glow_at(picture, uv);
    bool covered = here.found || island_radius <= 0.0;
    shown = covered ? shown + glow * (1.0 - shown) : glow * glow_on_nothing;
    shown = floor(shown * LEVELS + threshold) / LEVELS;
    result = vec4(shown, covered ? 1.0 : max(shown.r, max(shown.g, shown.b)));
}
