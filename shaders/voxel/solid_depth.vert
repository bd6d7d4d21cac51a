// A solid as a light sees it.
#include "voxel/solid.glsl"

void main() {
    gl_Position = projection * vec4(solid_corner(), 1.0);
}
