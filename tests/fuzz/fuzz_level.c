// The input is one level file.
#include "tests/fuzz/fuzz.h"

#include "game/maze/level/board/level_map.h"
#include "game/maze/level/level_read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    arena memory = {0};
    diag_list problems = {0};
    ini_file file;
    const bool parsed =
        ini_parse(&(ini_desc){"level.ini", {data, size}, maze_map_has_rows}, &memory, &file, &problems);

    maze_draft defaults;
    maze_draft_preset(&defaults);
    level_assets files = level_assets_of(&(asset_pack){.memory = &memory}, &memory, false);
    maze_level level;
    maze_scenery scenery;
    maze_places places;
    const bool read =
        maze_level_read(&(maze_level_desc){&file, &defaults, &files}, &level, &scenery, &places, &problems);
    expect_explained(parsed && read, &problems);
    expect(!read || maze_level_is_valid(&level), "a level that reads is sound");
    diag_free(&problems);
    arena_free(&memory);
    return 0;
}
