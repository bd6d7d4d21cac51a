// How much one patch of a backdrop shader's fresh picture differs from the one that is shown.
uniform sampler2D picture;        // the fresh one
uniform sampler2D second_picture; // the one shown
uniform vec4 light;               // xy: the size of a patch, in texture coordinates
uniform vec4 colour;              // the corners of the part that is hidden, and so is not painted

in vec2 uv;

out vec4 result;

const int SAMPLES = 32;

// A hidden place takes the change of the nearest one that shows.
vec2 in_sight(vec2 at) {
    vec4 depths = vec4(at - colour.xy, colour.zw - at);
    float least = min(min(depths.x, depths.y), min(depths.z, depths.w));
    vec4 way_out = step(depths, vec4(least)) * max(least, 0.0);
    return at - way_out.xy + way_out.zw;
}

void main() {
    vec2 size = vec2(textureSize(picture, 0));
    float sum = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        // Evenly spread but on no grid, so that no regular pattern slips between them.
        vec2 offset = fract(float(i) * vec2(0.7548777, 0.5698403) + 0.3) - 0.5;
        ivec2 at = ivec2(min(in_sight(uv + offset * light.xy) * size, size - 1.0));
        vec3 change = abs(texelFetch(picture, at, 0).rgb - texelFetch(second_picture, at, 0).rgb);
        sum += max(change.r, max(change.g, change.b));
    }
    result = vec4(sum / float(SAMPLES));
}
