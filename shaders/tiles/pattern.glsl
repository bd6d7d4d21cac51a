// Tools for the materials' patterns. Lengths are in cells. It needs box.glsl.
uniform vec4 light; // x: pixels to a cell; y, z: 1 if an image replaces the wall's pattern, and the floor's

// The renderer builds a program for each material, and defines this.
#ifndef MATERIAL
#define MATERIAL 0
#endif

// In the order of tile_material.
const int BLOCKS = 0, NEON = 1, CIRCUIT = 2, CRYSTAL = 3, ICE = 4, MAGMA = 5, HEDGE = 6, BRICK = 7, METAL = 8,
          SLIME = 9, STARS = 10;

float inside(float distance) {
    return saturate(0.5 - distance * light.x);
}

// A line along the zero of `distance`. One thinner than a pixel is drawn fainter instead.
float stroke(float distance, float width) {
    return inside(abs(distance) - 0.5 * max(width, 1.0 / light.x)) * min(width * light.x, 1.0);
}

// From 1 at a distance of 0, softly to 0 at `reach`.
float fade(float distance, float reach) {
    float near = saturate(1.0 - distance / reach);
    return near * near;
}

vec2 random2(vec2 seed) {
    vec3 mixed = fract(seed.xyx * vec3(0.1031, 0.1030, 0.0973) + 0.37);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.xx + mixed.yz) * mixed.zy);
}

float random(vec2 seed) {
    return random2(seed).x;
}

float noise(vec2 at) {
    vec2 corner = floor(at), share = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(random(corner), random(corner + vec2(1.0, 0.0)), share.x),
               mix(random(corner + vec2(0.0, 1.0)), random(corner + 1.0), share.x), share.y);
}

// One stone of a crazy paving: a Voronoi cell.
struct stone {
    vec2 offset; // from its centre
    vec2 chance; // two random numbers of its own
    float edge;  // the distance to its border
};

stone stone_at(vec2 at, float per_cell) {
    at *= per_cell;
    vec2 nearest = vec2(9.0), second = vec2(9.0), chance = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 corner = floor(at) + vec2(float(i % 3 - 1), float(i / 3 - 1));
        vec2 own = random2(corner);
        vec2 offset = at - corner - 0.1 - 0.8 * own;
        bool wins = dot(offset, offset) < dot(nearest, nearest);
        second = wins ? nearest : dot(offset, offset) < dot(second, second) ? offset : second;
        nearest = wins ? offset : nearest;
        chance = wins ? own : chance;
    }
    float edge = dot(0.5 * (nearest + second), normalize(second - nearest));
    return stone(nearest / per_cell, fract(chance * 17.3), edge / per_cell);
}

// At most one point in each square of a grid. xy: the offset from it; z: its own random number.
vec3 scattered(vec2 at, float per_cell) {
    vec2 own = random2(floor(at * per_cell) + 7.0);
    return vec3((fract(at * per_cell) - 0.3 - 0.4 * own) / per_cell, fract(own.x * 31.7 + own.y * 11.3));
}

// A raised slab, lit from above: 1 on its face, darker in the joint round it.
float slab(vec2 at, vec2 half_size, float radius) {
    float edge = box_distance(at, half_size, radius);
    float above = box_distance(at + vec2(0.012, 0.024), half_size, radius);
    return mix(0.55, 1.0 + 15.0 * (edge - above) * fade(-edge, 0.07), inside(edge));
}
