// A 3D scene's camera, lights and air; see scene3d.h.
layout(std140) uniform scene {
    mat4 unproject; // clip space to the world
    mat4 to_sun;
    vec4 eye, sun_toward;
    vec4 lamp_at; // w: 1 / reach
    vec4 halo_toward;
    vec4 sun_colour, lamp_colour, ambient, zenith, horizon, halo;
    float fog_density, fog_start, floor_side, wind_phase;
    float sun_shadow_reach, lamp_shadow_reach;
    float island_radius; // 0 unless a stream's background shows
    float glow_on_nothing;
};

bool off_island(vec3 place) {
    return island_radius > 0.0 && dot(place.xz, place.xz) > island_radius * island_radius;
}
