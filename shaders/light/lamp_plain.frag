// A lamp without shadows.
#include "light/wall_field.glsl"
#include "light/lamp.glsl"

out vec4 result;

void main() {
    result = vec4(tint * lamp_falloff(field_at(picture, place.zw)), 0.0);
}
