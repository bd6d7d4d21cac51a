// One rectangle of the backdrop. Its settings travel as vertex outputs, because a software rasteriser
// fetches a uniform afresh for every few pixels.
#include "common/quad.glsl"

uniform vec4 area;
uniform vec4 source;
uniform vec4 second_source; // pixels to a picture's texture coordinates: xy scale, zw offset
uniform vec4 light;         // xy: centre; z: 1 / reach
uniform vec4 colour;        // at the edge
uniform vec4 second_colour; // at the centre

out vec2 from_light;
out vec2 uv;
out vec2 art_uv;
flat out vec3 edge_colour;
flat out vec3 added_colour;

void main() {
    vec2 pixel = area.xy + area.zw * quad_corner();
    from_light = (pixel - light.xy) * light.z;
    uv = quad_texture_at(pixel, source.xy);
    art_uv = pixel * second_source.xy + second_source.zw;
    edge_colour = colour.rgb;
    added_colour = second_colour.rgb - colour.rgb;
    quad_place(pixel);
}
