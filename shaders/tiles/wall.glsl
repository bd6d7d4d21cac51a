// The outline of one cell's wall, in cells from its centre; see walls.h. It needs box.glsl.
flat in vec4 wall_size;    // half the width, the corners' radius, the height
flat in vec4 side_links;   // left, right, up, down: 1 where it joins that neighbour
flat in vec4 corner_links; // up left, up right, down left, down right: 1 where four walls meet

const float LINK_LENGTH = 0.7; // it ends inside the neighbour

float in_quadrant(vec4 corners, vec2 at) {
    vec2 pair = at.y < 0.0 ? corners.xy : corners.zw;
    return at.x < 0.0 ? pair.x : pair.y;
}

// Signed, and negative inside. A quadrant is a box stretched toward its links, less the notch between two.
float wall_distance(vec2 at, vec2 half_size, float linked) {
    vec2 links = linked * vec2(at.x < 0.0 ? side_links.x : side_links.y, at.y < 0.0 ? side_links.z : side_links.w);
    float radius = min(wall_size.y, half_size.y);
    float body = box_distance(at, half_size + links * LINK_LENGTH, radius);
    vec2 notch_corner = half_size + in_quadrant(corner_links, at) * LINK_LENGTH;
    float notch = box_distance(abs(at) - notch_corner - 2.0, vec2(2.0), min(radius, 0.5 - half_size.x));
    return max(max(body, -notch), -half_size.y);
}
