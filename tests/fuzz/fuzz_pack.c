// The input is a maze pack, as zipped.h takes it.
#include "tests/fuzz/zipped.h"

#include "game/maze/level/maze_pack.h"

static void load(const char *path) {
    diag_list problems = {0};
    maze_pack pack;
    const bool loaded =
        maze_pack_load_as(&pack, &(maze_pack_desc){path, .keep_good_levels = true}, &problems);
    expect_explained(loaded, &problems);
    expect(!loaded || (pack.count > 0 && pack.left_out == 0), "a pack that loads has all its levels");
    for (int i = 0; i < pack.count; i++) {
        expect(maze_level_is_valid(&pack.levels[i]), "a level that is kept is sound");
    }
    maze_pack_free(&pack);
    diag_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    load_as_zip((byte_span){data, size}, load);
    return 0;
}
