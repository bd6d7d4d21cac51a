// What the passes that prepare a frame for reading back have in common. They turn it over, since OpenGL reads
// the bottom row first.
uniform sampler2D picture;
uniform vec4 colour; // how much of each channel goes into a plane
uniform vec4 light;  // x, y: a plane's offset and range, in steps of a byte; z: 1 if the picture is premultiplied

vec4 straightened(vec4 drawn) {
    float factor = light.z == 0.0 ? 1.0 : drawn.a > 0.0 ? 1.0 / drawn.a : 0.0;
    return vec4(min(drawn.rgb * factor, 1.0), drawn.a);
}

vec4 own_pixel() {
    ivec2 place = ivec2(gl_FragCoord.xy);
    return straightened(texelFetch(picture, ivec2(place.x, textureSize(picture, 0).y - 1 - place.y), 0));
}

// Rounds by a 4x4 ordered dither, so that the narrower range adds no bands to dark gradients. The pattern is the
// same in every frame, which costs an encoder little.
float plane_sample(vec4 straight) {
    ivec2 place = ivec2(gl_FragCoord.xy);
    int mixed = place.x ^ place.y;
    int rank = (mixed & 1) << 3 | (place.y & 1) << 2 | (mixed & 2) | (place.y & 2) >> 1;
    return floor(light.x + light.y * dot(colour, straight) + (float(rank) + 0.5) / 16.0) / 255.0;
}
