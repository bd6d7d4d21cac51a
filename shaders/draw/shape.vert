// A turned quad around a rounded box, with room for its soft edge.
#include "common/quad.glsl"
#include "draw/shape.glsl"

void main() {
    place_shape((quad_corner() * 2.0 - 1.0) * (centre_and_half_size.zw + soft_margin()));
}
