// As shape.vert, for a large shape with no fill: a strip that runs round its border and leaves the middle out.
#include "common/quad.glsl"
#include "draw/shape.glsl"

const int POINTS_A_CORNER = 5; // see OUTLINE_VERTICES in instances.c
const float CHORD_ALLOWANCE = 0.02; // of the radius, by which a straight edge cuts into the arc

void main() {
    int point = gl_VertexID / 2 % (4 * POINTS_A_CORNER), corner = point / POINTS_A_CORNER;
    float angle = 1.5707963 * (float(corner) + float(point % POINTS_A_CORNER) / float(POINTS_A_CORNER - 1));
    vec2 quadrant = vec2(corner == 0 || corner == 3 ? 1.0 : -1.0, corner < 2 ? 1.0 : -1.0);
    float radius = corner < 2 ? axis_and_radii.w : axis_and_radii.z;
    float outward = gl_VertexID % 2 == 0 ? soft_margin() + CHORD_ALLOWANCE * (radius + soft_margin())
                                         : -soft_margin() - style.x;
    radius = max(radius + outward, 0.0);
    place_shape(quadrant * (centre_and_half_size.zw + outward - radius) + radius * vec2(cos(angle), sin(angle)));
}
