// One backdrop that gives way to another along a line.
uniform sampler2D picture;
uniform sampler2D second_picture;
uniform vec4 light; // xy: where the second begins; zw: how much of it each pixel adds

in vec2 pixel;
in vec2 uv;

out vec4 result;

void main() {
    float share = smoothstep(0.0, 1.0, dot(pixel - light.xy, light.zw));
    result = vec4(mix(texture(picture, uv).rgb, texture(second_picture, uv).rgb, share), 1.0);
}
