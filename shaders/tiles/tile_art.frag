// Paints one cell on the sheet, whenever its shape changes. The sheet holds no colour, only amounts:
// r: half the shade, and 0 where the backdrop shows; g: the glow of the rim; a: the wall's cover;
// b: on a wall how much light it takes, and on the floor the hatched mark.
#include "common/box.glsl"
#include "tiles/wall.glsl"
#include "tiles/pattern.glsl"
#include "tiles/floor_materials.glsl"
#include "tiles/wall_materials.glsl"

const float FRONT_HEIGHT = 0.15; // of the face that shows below a wall's top
const float RIM_WIDTH = 0.058;

in vec2 in_cell;
flat in vec4 place;   // xy: the cell; zw: how far its block has slid
flat in vec4 visitor; // a block that slides in: its centre, half its width, and its height
flat in vec4 holes;   // the quadrants that have no floor
flat in vec4 state;   // opening, dissolve, low

out vec4 result;

float mark_ink(vec2 at) {
    float edge = box_distance(at, vec2(0.41), 0.1);
    float stripes = inside((abs(fract((at.x + at.y) * 3.5) - 0.5) - 0.2) * 0.2);
    float hatch = inside(edge + 0.06) * stripes * (0.3 + 0.2 * fade(-edge, 0.5));
    return max(stroke(edge + 0.01, 0.036), 0.16 * inside(edge) + 0.22 * fade(abs(edge), 0.09) + hatch);
}

// Small cells have no room for a pattern.
float detail() {
    return smoothstep(8.0, 26.0, light.x);
}

// As the sheet's r, g and b. `top` is the distance to the top's outline.
vec3 wall_art(vec2 at, vec2 own, float top, float grain) {
    float opening = state.x, low = state.z, depth = -top;
    vec2 face = light.y > 0.0 ? vec2(0.9, 0.0)
                              : mix(vec2(0.6, 0.0), wall_top(at, own, depth, grain), detail());
    face *= 0.85 + 0.3 * fade(depth, 0.4); // the rim lights the top near it
    float stripes = inside((abs(fract(own.y * 6.0 + 0.3) - 0.5) - 0.13) / 6.0);
    face = mix(face, vec2(0.5 + 0.11 * stripes, 0.11 * stripes), opening);

    float dashes = mix(1.0, inside((abs(fract((own.x + own.y) * 4.0) - 0.5) - 0.3) / 5.6), opening * detail());
    float width = max(RIM_WIDTH, min(2.7 / light.x, 0.13)), off_rim = abs(depth - 0.5 * width);
    float tube = inside(off_rim - 0.5 * width) * dashes;
    float rim = max(tube * (1.0 - 0.45 * off_rim / width), (0.36 * fade(off_rim, 0.11) + 0.26 * fade(off_rim, 0.33)) * (0.5 + 0.5 * dashes));

    float on_top = inside(top);
    float front = (0.7 - 2.4 * top) * (0.8 + 0.2 * face.x);
    float shade = mix(max(front, 0.15), face.x, on_top);
    float glow = length(vec2(rim * (1.0 - 0.72 * low), face.y * on_top * (1.0 - 0.6 * low)));
    float response = mix(0.6 * front, 0.1 * face.x + 0.3 * fade(depth, 0.16), on_top);
    return vec3(0.5 * shade, glow, mix(max(response, tube), 0.34 * shade + 0.2 * tube, low));
}

void main() {
    vec2 at = place.xy + 0.5 + in_cell;
    float grain = noise(at * 17.0);
    float has_floor = 1.0 - in_quadrant(holes, in_cell);
    float ground = light.z > 0.0 ? 1.0 : mix(1.0, floor_shade(at, in_cell, grain), detail());
    result = vec4(0.5 * ground, 0.0, mark_ink(in_cell), 0.0) * has_floor;

    vec2 own = in_cell - place.zw;
    bool visited = visitor.z > 0.0 && (wall_size.z <= 0.0 || distance(in_cell, visitor.xy) < length(own));
    own = visited ? in_cell - visitor.xy : own;
    float half_width = visited ? visitor.z : wall_size.x;
    float height = visited ? visitor.w : wall_size.z;
    if (height <= 0.0) {
        return;
    }
    float linked = visited ? 0.0 : 1.0;
    float lift = 0.5 * FRONT_HEIGHT * height * (1.0 - 0.4 * state.z);
    float body = wall_distance(own, vec2(half_width), linked);
    float top = wall_distance(own + vec2(0.0, lift), vec2(half_width, half_width - lift), linked);
    at = visited || place.zw != vec2(0.0) ? own + 0.5 : at; // a sliding block takes its pattern along
    vec3 wall = wall_art(at, own, top, grain);

    // It burns away in flakes, from the outside in.
    float fuel = 0.45 * random(floor(at * 9.0)) + 0.3 * noise(at * 3.0) - 0.6 * body + 0.1 - 1.12 * state.y;
    float left = step(0.0, fuel) * saturate(height * 4.0);
    wall.g = max(wall.g, fade(fuel, 0.25) * saturate(state.y * 8.0));

    float beside = fade(body, max(0.5 - half_width, 0.02)) * left;
    result.rb *= 1.0 - 0.6 * beside;
    result.g = 0.45 * beside * fade(top, 0.16) * (1.0 - state.z);
    float cover = inside(body) * left;
    wall.r *= max(has_floor, cover * cover * cover); // any shade is opaque, which would leave a dark fringe
    result = mix(result, vec4(wall, 1.0), cover);
}
