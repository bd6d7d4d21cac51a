// How much of a backdrop shader's fresh picture may show: all of it where little has changed, and only as
// much as is allowed where much has.
uniform sampler2D picture; // the change in each patch
uniform vec4 light;        // x: the change that is allowed

in vec2 uv;

out vec4 result;

void main() {
    result = vec4(light.x / max(texture(picture, uv).r, light.x));
}
