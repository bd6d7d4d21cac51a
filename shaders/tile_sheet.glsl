// Where a cell's art lies on the sheet, in slots; see tile_sheet.h.
uniform vec4 second_source; // xy: the cells in sight, across and down; z: the slots in a strip

vec2 sheet_slot(vec2 cell) {
    vec2 wrapped = cell - second_source.xy * floor((cell + 0.5) / second_source.xy);
    float index = wrapped.y * second_source.x + wrapped.x;
    float strip = floor((index + 0.5) / second_source.z);
    return vec2(strip, index - strip * second_source.z);
}
