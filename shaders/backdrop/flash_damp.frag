// A backdrop shader's fresh picture, to be blended into the one shown: fully where little has changed, and
// only as far as is allowed where much has.
uniform sampler2D picture;
uniform sampler2D second_picture; // the change in each patch
uniform vec4 light;               // x: the change that is allowed

in vec2 uv;

out vec4 result;

void main() {
    float change = texture(second_picture, uv).r;
    result = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, light.x / max(change, light.x));
}
