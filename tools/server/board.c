#include "tools/server/board.h"

#include "engine/base/hash.h"
#include "engine/base/utf8.h"
#include "engine/os/days.h"
#include "engine/os/path.h"

#include <stdio.h>

void board_name(board *which, const char *pack, const char *part, byte_span levels) {
    const os_path id = part ? path_with_suffix(path_with_suffix(pack, "-").text, part) : path_of(pack);
    utf8_copy(which->id, sizeof which->id, id.text);
    which->key = (int64_t)(hash_bytes(hash_text(HASH_START, id.text), levels) >> 1);
}

void board_name_level(board *which, const char *pack, const char *file, byte_span levels) {
    board_name(which, pack, path_without_ending(path_name(file).text).text, levels);
}

const char *board_kind_name(board_kind kind) {
    static const char *const NAMES[BOARD_KIND_COUNT] = {[BOARD_RUN] = "run",
                                                        [BOARD_DAILY] = "daily",
                                                        [BOARD_ENDLESS] = "endless",
                                                        [BOARD_LEVEL] = "level",
                                                        [BOARD_MAP] = "map"};
    return NAMES[kind];
}

const char *board_unit_name(const board *which) {
    return board_is_timed(which) ? "ticks" : which->kind == BOARD_ENDLESS ? "levels" : "waves";
}

phrase board_title(const board *which, lang_id language) {
    const char *pack = which->pack[language], *level = which->level[language];
    phrase title;
    if (which->kind == BOARD_DAILY) {
        snprintf(title.text, sizeof title.text, "%s %s", pack, day_text(which->day).text);
    } else if (which->kind == BOARD_LEVEL) {
        snprintf(title.text, sizeof title.text, "%s %d · %s", pack, which->number, level);
    } else {
        snprintf(title.text, sizeof title.text, "%s%s%s", pack, level ? " · " : "", level ? level : "");
    }
    return title;
}
