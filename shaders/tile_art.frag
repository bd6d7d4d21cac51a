// Paints the sheet of tile art, once for each cell size. It holds no colour, only how much of each:
// r the block's shade, g its highlight, b the hatched mark, a the block's cover.
#include "box.glsl"
#include "tile_sheet.glsl"

uniform vec4 light; // x: pixels to a cell

out vec4 result;

float inside(float distance) {
    return saturate(0.5 - distance * light.x);
}

float mark_ink(vec2 at) {
    float edge = box_distance(at, vec2(0.41), 0.11);
    float outline = inside(abs(edge) - 0.014);
    float stripes = inside((abs(fract((at.x + at.y) * 4.5) - 0.5) - 0.2) * 0.157);
    return max(outline, inside(edge) * (0.09 + 0.27 * stripes));
}

void main() {
    vec2 on_sheet = gl_FragCoord.xy / light.x;
    vec2 at = fract(on_sheet) - 0.5;
    float height = (floor(on_sheet.x) + floor(on_sheet.y) * SHEET_COLUMNS) / FRAMES_TO_FULL_HEIGHT;

    float half_width = min(mix(0.16, 0.468, height), 0.495);
    float radius = half_width * 0.27;
    float body = box_distance(at, vec2(half_width), radius);
    // The top is the body less its side, which shows below it.
    float top = max(body, box_distance(at + vec2(0.0, 0.105 * height), vec2(half_width), radius));

    float down = at.y + 0.5;
    float rim = saturate(1.0 + top * 9.0);
    float face = 1.16 - 0.52 * down + 0.26 * rim * rim;
    float side = 0.5 - 0.2 * saturate(top * 9.0);
    float shade = mix(side, face, inside(top)) * mix(0.55, 1.0, height);

    float edge_light = inside(-top - 0.016) * (0.5 - 0.3 * down);
    vec2 from_line = vec2(max(abs(at.x) - half_width * 0.62, 0.0), at.y + half_width * 0.76);
    float line = inside(length(from_line) - 0.017) * 0.92;
    float sheen = 0.07 * saturate(1.0 - length(at - vec2(-0.3, -0.4)) * 1.6);
    float highlight = (max(line, edge_light) + sheen) * inside(top);

    result = vec4(shade / BRIGHTEST_SHADE, highlight, mark_ink(at), inside(body) * saturate(height * 4.0));
}
