// Colours and lights one pixel of a tile; tile_art.frag says what the sheet holds. It needs glow.glsl.
// This is half of a software rasteriser's frame, so whatever can be is done in tile.vert or on the sheet.
uniform sampler2D picture;        // the glow and the light
uniform sampler2D second_picture; // the sheet

in vec4 uv;
in float gleam;
flat in vec3 floor_colour;
flat in float floor_albedo;
flat in vec3 mark;
flat in vec4 block;
flat in vec3 rim;

// Light above the knee is squeezed under 1, and what is squeezed out turns it white. The hue stays.
vec3 roll_off(vec3 light) {
    const float KNEE = 0.7;
    float over = max(brightest(light) - KNEE, 0.0);
    float kept = 1.0 / (1.0 + over);
    float white = over * kept;
    return light * (kept * (1.0 - 0.3 * white)) + white * white;
}

// Premultiplied: where the backdrop shows, all the amounts are 0.
vec4 tile_shaded(vec3 ground, vec3 albedo, vec3 body) {
    vec4 art = texture(second_picture, uv.zw);
    vec3 light = glow_at(picture, uv.xy);
    light *= light;
    vec3 amount = art.rgb * art.rgb;
    float cover = art.a * block.a;
    float on_wall = amount.b * cover;
    // A lit rim gives up some of its own colour for the lamp's.
    float glow = amount.g * gleam * (1.0 - 0.33 * (light.r + light.g + light.b) * cover);
    vec3 sum = (ground + light * albedo) * (amount.r - amount.r * cover) + body * (amount.r * cover) +
               mark * (amount.b - on_wall) + light * (6.0 * on_wall) + rim * glow;
    return vec4(sqrt(roll_off(sum)), min(art.a + 12.0 * art.r + 2.0 * art.g, 1.0));
}
