// The input is a map, and then perhaps SEPARATOR and its tileset. It is read as a Tiled map if it begins with
// <, and otherwise as a spreadsheet.
#include "tests/fuzz/zipped.h"

#include "engine/assets/maps/tiled_map.h"
#include "engine/base/ini/ini_rows.h"
#include "game/maze/level/map_file/map_file.h"

static void ignore_file(const pack_file *named, buffer *out) {
    (void)named, (void)out;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const tile_palette PALETTE = {1, {{'a'}}};
    if (size == 0) {
        return 0;
    }
    byte_span tileset = {data, size};
    const byte_span map = take_until(&tileset, SEPARATOR);
    const bool is_tiled = data[0] == '<';
    const char *name = is_tiled ? "room.tmx" : "room.csv";
    pack_file files[] = {{name, name, map.size, map.data},
                         {"ground.tsx", "ground.tsx", tileset.size, tileset.data}};
    arena memory = {0};
    diag_list problems = {0};
    const asset_pack pack = {.source = {files, COUNT_OF(files)}, .memory = &memory};
    ini_file rows;
    const bool read =
        map_file_read(&(map_file_desc){&pack, name, NOWHERE, &PALETTE}, &memory, &rows, &problems);
    expect_explained(read, &problems);
    expect(!read || rows.sections->count <= GRID_MAX_SIDE, "a map that reads fits a board");
    if (read && is_tiled) {
        expect(ini_usual_row_width(rows.sections) >= GRID_MIN_SIDE, "every cell has a mark");
        tiled_map_visit_files(&pack, &files[0], ignore_file, NULL);
    }
    diag_free(&problems);
    arena_free(&memory);
    return 0;
}
