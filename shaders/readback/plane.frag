// A video's plane of brightness or of alpha, which has a sample for each pixel.
#include "readback/sample.glsl"

out vec4 result;

void main() {
    result = vec4(plane_sample(own_pixel()));
}
