// A backdrop shader's fresh picture, to be blended into the one shown. It is plain for the reason that
// stretch.frag gives.
uniform sampler2D picture;
uniform sampler2D second_picture; // from flash_limit.frag

in vec2 uv;

out vec4 result;

void main() {
    result = texture(picture, uv) * texture(second_picture, uv);
}
