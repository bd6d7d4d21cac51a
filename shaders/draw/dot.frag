// As sprite.frag, for a point.

uniform sampler2D picture;

flat in vec4 on_atlas;
flat in vec4 tint;

out vec4 result;

void main() {
    result = texture(picture, on_atlas.xy + on_atlas.zw * gl_PointCoord) * tint;
}
