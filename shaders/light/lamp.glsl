// What the lamps with and without shadows share. It needs wall_field.glsl.
uniform sampler2D picture; // the wall field

in vec4 place;
flat in vec4 scale;
flat in vec3 tint;

// A bright core, which falls with the square of the distance, and a long tail that ends at the radius. It
// reaches a little way into a wall, for the rim.
float lamp_falloff(float wall) {
    float far = dot(place.xy, place.xy) * scale.z;
    float window = max(1.0 - far, 0.0);
    return window * window * (0.84 / (1.0 + 40.0 * far) + 0.16) * smoothstep(-0.3, -0.12, wall);
}
