// Adds the glow to a backdrop shader's picture while both are small. That picture can be busy, so the walls
// also cast a shadow on it.
#include "light/glow.glsl"
#include "light/wall_field.glsl"

uniform sampler2D picture;        // the glow
uniform sampler2D second_picture; // the backdrop
uniform sampler2D third_picture;  // the wall field
uniform vec4 colour;              // xy: pixels to the field
uniform vec4 second_colour;       // the corners of the box in which shadows fall

const float SHADOW = 0.45;

in vec2 from_light; // here, pixels from the field's corner
in vec2 uv;
in vec2 art_uv;

out vec4 result;

void main() {
    vec2 within = step(second_colour.xy, from_light) - step(second_colour.zw, from_light);
    float near = 1.0 - smoothstep(0.0, 0.75, field_at(third_picture, from_light * colour.xy));
    float shadow = SHADOW * near * within.x * within.y;
    result = vec4(texture(second_picture, art_uv).rgb * (1.0 - shadow) + glow_at(picture, uv), 1.0);
}
