// Every draw is a strip of four vertices or a pair of triangles, placed in the canvas's pixels.
uniform mat4 projection;

out float grain; // the linear part of the dither, which is cheaper here than for each pixel

// From (0, 0) at the top left to (1, 1).
vec2 quad_corner() {
    int corner = min(gl_VertexID, 6 - gl_VertexID);
    return vec2(float(corner & 1), float(corner >> 1));
}

void quad_place(vec2 pixel) {
    float height = 2.0 / abs(projection[1][1]);
    grain = dot(vec2(pixel.x, height - pixel.y), vec2(0.06711056, 0.00583715));
    gl_Position = projection * vec4(pixel, 0.0, 1.0);
}

// Where a pixel lies in a picture that was drawn through a projection, and so has its top row last.
vec2 quad_texture_at(vec2 pixel, vec2 scale) {
    return vec2(pixel.x * scale.x, 1.0 - pixel.y * scale.y);
}
