// What the passes that prepare a frame for reading back have in common.
uniform sampler2D picture;
uniform vec4 light; // x: 1 if the picture is premultiplied by its alpha

// Counts rows from the top, which turns the frame over: OpenGL reads the bottom row first.
vec4 pixel_at(ivec2 place) {
    return texelFetch(picture, ivec2(place.x, textureSize(picture, 0).y - 1 - place.y), 0);
}

vec4 straightened(vec4 drawn) {
    float factor = light.x == 0.0 ? 1.0 : drawn.a > 0.0 ? 1.0 / drawn.a : 0.0;
    return vec4(min(drawn.rgb * factor, 1.0), drawn.a);
}
