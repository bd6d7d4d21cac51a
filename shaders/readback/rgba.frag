// A frame as a PNG or a GIF takes it.
#include "readback/sample.glsl"

out vec4 result;

void main() {
    result = straightened(pixel_at(ivec2(gl_FragCoord.xy)));
}
