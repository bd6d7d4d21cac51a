// One wall's distances. Blending keeps the least.
#include "common/box.glsl"
#include "tiles/wall.glsl"
#include "light/wall_field.glsl"

in vec2 at;

out vec4 result;

void main() {
    result = vec4(field_encode(wall_distance(at, wall_size.xx, 1.0)));
}
