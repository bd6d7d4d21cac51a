// The input is a zip. Its checksums would stop nearly every change to a file, so an input that does not begin
// with PK is a list to be zipped first: each file is a name, a line end, the content and SEPARATOR.
#include "tests/fuzz/fuzz.h"

#include "engine/assets/zip_write.h"
#include "engine/os/file.h"
#include "game/maze/level/maze_pack.h"

#include <unistd.h>

static const char SEPARATOR[] = "\n-- 8< --\n";

enum { MOST_FILES = 8 };

// Steps past the next `end`, and returns what came before it.
static byte_span take_until(byte_span *rest, const char *end) {
    const size_t length = strlen(end);
    size_t at = 0;
    while (at + length <= rest->size && memcmp(rest->data + at, end, length) != 0) {
        at++;
    }
    const bool found = at + length <= rest->size;
    const byte_span taken = {rest->data, found ? at : rest->size};
    const size_t used = found ? at + length : rest->size;
    *rest = (byte_span){rest->data + used, rest->size - used};
    return taken;
}

static bool zip_list(byte_span list, buffer *zip) {
    arena names = {0};
    zip_item items[MOST_FILES];
    int count = 0;
    for (; list.size > 0 && count < MOST_FILES; count++) {
        const byte_span name = take_until(&list, "\n");
        items[count].name = arena_copy_span(&names, (const char *)name.data, name.size);
        items[count].bytes = take_until(&list, SEPARATOR);
    }
    const bool zipped = zip_write(items, count, zip);
    arena_free(&names);
    return zipped;
}

static void load(byte_span zip) {
    const os_path path = path_with_suffix(NUMERAL(getpid()), ".zip");
    diag_list problems = {0};
    expect(file_write(path.text, zip, FILE_QUICK, &problems), "the working folder can be written to");
    maze_pack pack;
    const bool loaded =
        maze_pack_load_as(&pack, &(maze_pack_desc){path.text, .keep_good_levels = true}, &problems);
    unlink(path.text);
    expect_explained(loaded, &problems);
    expect(!loaded || (pack.count > 0 && pack.left_out == 0), "a pack that loads has all its levels");
    for (int i = 0; i < pack.count; i++) {
        expect(maze_level_is_sound(&pack.levels[i]), "a level that is kept is sound");
    }
    maze_pack_free(&pack);
    diag_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer zip = {0};
    if (size < 2 || memcmp(data, "PK", 2) == 0) {
        load((byte_span){data, size});
    } else if (zip_list((byte_span){data, size}, &zip)) {
        load(buffer_span(&zip));
    }
    buffer_free(&zip);
    return 0;
}
