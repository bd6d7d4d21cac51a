// A soft light in the middle of the dark.
in vec2 from_light;
flat in vec3 edge_colour;
flat in vec3 added_colour;

// From 1 at the light's centre to 0 at its reach.
float backdrop_nearness() {
    return max(1.0 - dot(from_light, from_light), 0.0);
}

vec3 backdrop() {
    float nearness = backdrop_nearness();
    return edge_colour + added_colour * (nearness * nearness);
}
