// Gives each texel the exact share of it that the source covers. With less care, a small moving
// source would flicker as it crosses texels.

in vec2 offset;
flat in vec2 half_size;
flat in vec4 tint; // alpha: 1 for a disc

out vec4 result;

float box_coverage(vec2 half_box) {
    vec2 overlap = max(min(offset + 0.5, half_box) - max(offset - 0.5, -half_box), 0.0);
    return overlap.x * overlap.y;
}

void main() {
    // A disc of a texel or so is lit as the square of the same area, whose coverage is exact.
    float as_square = box_coverage(half_size * mix(1.0, 0.8862269, tint.a));
    float as_disc = clamp(half_size.x - length(offset) + 0.5, 0.0, 1.0);
    float roundness = tint.a * clamp(half_size.x - 1.25, 0.0, 1.0);
    result = vec4(tint.rgb * mix(as_square, as_disc, roundness), 0.0);
}
