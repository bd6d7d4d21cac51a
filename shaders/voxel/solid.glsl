// One corner of one instance of a mesh.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 row_x;
layout(location = 2) in vec4 row_y;
layout(location = 3) in vec4 row_z;

uniform mat4 projection;

vec3 solid_corner() {
    vec4 local = vec4(corner, 1.0);
    return vec3(dot(row_x, local), dot(row_y, local), dot(row_z, local));
}
