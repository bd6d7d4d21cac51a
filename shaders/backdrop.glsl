// A soft light in the middle of the dark.
uniform vec4 light;         // xy: centre; z: 1 / reach
uniform vec4 colour;        // at the edge
uniform vec4 second_colour; // at the centre

in vec2 pixel;

// From 1 at the light's centre to 0 at its reach.
float backdrop_nearness() {
    vec2 offset = (pixel - light.xy) * light.z;
    return max(1.0 - dot(offset, offset), 0.0);
}

vec3 backdrop() {
    float nearness = backdrop_nearness();
    return mix(colour.rgb, second_colour.rgb, nearness * nearness);
}
