// A picture, at any size. Keep it this plain: llvmpipe runs a shader that only reads one picture in 8-bit
// arithmetic, several times as fast. It must not rearrange channels, which Mesa 22 then gets wrong.
uniform sampler2D picture;

in vec2 uv;

out vec4 result;

void main() {
    result = texture(picture, uv);
}
