// What shape.vert and outline.vert share. It needs quad.glsl.
layout(location = 0) in vec4 centre_and_half_size;
layout(location = 1) in vec4 axis_and_radii;
layout(location = 2) in vec4 style; // border, softness, taper, width scale
layout(location = 3) in vec4 top;
layout(location = 4) in vec4 bottom;
layout(location = 5) in vec4 border_in;

out vec2 at;
out vec4 fill;
flat out vec4 size_and_radii;
flat out vec3 edge; // border, 1 / width of the soft edge, slope of the sides
flat out vec4 border_colour;

// How far the soft edge reaches to each side.
float soft_margin() {
    return style.y + 1.0;
}

// `from_centre` is a vertex before the shape is turned and flattened.
void place_shape(vec2 from_centre) {
    vec2 half_size = centre_and_half_size.zw;
    vec2 axis = axis_and_radii.xy;
    at = from_centre;
    fill = mix(top, bottom, at.y / (2.0 * half_size.y) + 0.5);
    size_and_radii = vec4(half_size, axis_and_radii.zw);
    edge = vec3(style.x, 1.0 / (1.3 + 2.0 * style.y), style.z * half_size.x / (2.0 * half_size.y));
    border_colour = border_in;

    vec2 flattened = vec2(at.x * style.w, at.y);
    quad_place(centre_and_half_size.xy + flattened.x * axis + flattened.y * vec2(-axis.y, axis.x));
}
