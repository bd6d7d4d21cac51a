// Colours and lights one pixel of a tile; tile_art.frag says what the sheet holds. It needs dither.glsl and
// glow.glsl.
uniform sampler2D picture;        // the glow and the light
uniform sampler2D second_picture; // the sheet

in vec4 uv;
in float gleam;
flat in vec3 floor_colour;
flat in vec3 floor_albedo;
flat in vec3 mark;
flat in vec4 block;
flat in vec3 rim;
flat in vec3 core;

// Light above the knee is squeezed under 1, and what is squeezed out turns it white. The hue stays.
vec3 roll_off(vec3 light) {
    const float KNEE = 0.7;
    float over = max(brightest(light) - KNEE, 0.0);
    float kept = 1.0 / (1.0 + over);
    float white = over * kept;
    return light * (kept * (1.0 - 0.3 * white)) + white * white;
}

// Premultiplied.
vec4 tile_shaded(vec3 ground, vec3 albedo, vec3 body) {
    vec4 art = texture(second_picture, uv.zw);
    vec3 light = glow_at(picture, uv.xy);
    light *= light;
    vec3 amount = art.rgb * art.rgb;
    float cover = art.a * block.a;
    float floor_share = 4.0 * amount.r * (1.0 - cover);
    // A lit rim gives up some of its own colour for the lamp's.
    float glow = amount.g * gleam * max(1.0 - 1.6 * brightest(light) * cover, 0.3);
    vec3 sum = ground * floor_share + body * (4.0 * amount.r * cover) + mark * (amount.b * (1.0 - cover)) +
               light * (albedo * floor_share + 6.0 * amount.b * cover) +
               (rim + core * amount.g) * glow;
    float opacity = min(art.a + 12.0 * art.r, 1.0);
    return vec4(sqrt(roll_off(sum)) + dither(), 1.0) * opacity;
}
