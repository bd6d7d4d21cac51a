// The wall field holds the signed distance to the nearest wall, in cells, as a byte.
const float FIELD_DEEPEST = -0.5;
const float FIELD_RANGE = 1.5;

float field_encode(float distance) {
    return (distance - FIELD_DEEPEST) / FIELD_RANGE;
}

float field_at(sampler2D field, vec2 uv) {
    return textureLod(field, uv, 0.0).r * FIELD_RANGE + FIELD_DEEPEST;
}
