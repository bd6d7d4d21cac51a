// Signed distance from the edge of a rounded box around the origin; negative inside.
float box_distance(vec2 at, vec2 half_size, float radius) {
    vec2 beyond = abs(at) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}
