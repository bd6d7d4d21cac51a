#include "game/core/ranking/board.h"

#include "engine/base/hash.h"
#include "engine/base/utf8.h"
#include "engine/os/files/file.h"
#include "engine/os/time/days.h"

#include <stdio.h>
#include <string.h>

// What matters to this board in a generation. Dealing does only if its levels are dealt.
static generation_row row_of(const board *which, int generation) {
    const generation_row row = which->rules->generations[generation];
    return (generation_row){pack_rules_version(which->needs, row.rules),
                            which->needs.dealing ? row.dealing : 0};
}

static bool is_same_row(generation_row a, generation_row b) {
    return a.rules == b.rules && a.dealing == b.dealing;
}

// The first release's keys had no version in them, and its databases must still be read.
static void set_generation(board *which, int generation) {
    const generation_row row = row_of(which, generation);
    uint64_t hash = which->level_id;
    if (row.rules > 1 || row.dealing > 1) {
        hash = hash_number(hash_number(hash, (uint64_t)row.rules), (uint64_t)row.dealing);
    }
    if (row.rules > 1 && which->later_keys_id != 0) {
        hash = hash_number(hash, which->later_keys_id);
    }
    which->generation = generation;
    const bool had_other_levels = generation == GENERATION_A && which->first_release_key != 0;
    which->key = had_other_levels ? which->first_release_key : (int64_t)(hash >> 1);
}

os_path board_pack_id(const char *path) {
    const os_path name = path_name(path);
    return file_inspect(path).kind == FILE_FOLDER ? name : path_without_ending(name.text);
}

void board_name(board *which, const char *pack, const char *part, byte_span levels) {
    const os_path id = part ? path_with_suffix(path_with_suffix(pack, "-").text, part) : path_of(pack);
    utf8_copy(which->id, sizeof which->id, id.text);
    which->level_id = hash_bytes(hash_text(HASH_START, id.text), levels);
    which->is_earlier = false;
    set_generation(which,
                   generation_oldest_alike(which->rules->generations, which->needs, GENERATION_LATEST));
}

void board_name_level(board *which, const char *pack, const char *file, byte_span levels) {
    board_name(which, pack, path_without_ending(path_name(file).text).text, levels);
}

board board_on_day(const board *daily, int day) {
    board dated = *daily;
    dated.day = day;
    board_name(&dated, DAILY_BOARD, day_text(day).text, (byte_span){0});
    return dated;
}

bool board_earlier(const board *current, int generation, board *out) {
    const int first = max_int(GENERATION_A, current->needs.generation);
    if (generation < first || generation >= current->generation ||
        is_same_row(row_of(current, generation), row_of(current, current->generation)) ||
        (generation > first && is_same_row(row_of(current, generation), row_of(current, generation - 1)))) {
        return false;
    }
    const char suffix[] = {BOARD_EARLIER_MARK, generation_letter(generation), 0};
    *out = *current;
    utf8_copy(out->id, sizeof out->id - strlen(suffix), current->id);
    memcpy(out->id + strlen(out->id), suffix, sizeof suffix);
    out->is_earlier = true;
    set_generation(out, generation);
    return true;
}

bool board_for_version(const board *current, int rules_version, board *out) {
    const generation_row wanted = {pack_rules_version(current->needs, rules_version), current->needs.dealing};
    if (is_same_row(wanted, row_of(current, current->generation))) {
        *out = *current;
        return true;
    }
    for (int generation = GENERATION_A; generation < current->generation; generation++) {
        if (is_same_row(wanted, row_of(current, generation)) && board_earlier(current, generation, out)) {
            return true;
        }
    }
    return false;
}

phrase board_title(const board *which, const lang_set *languages, lang_id language) {
    const char *pack = which->pack[language], *level = which->level[language];
    phrase title;
    if (which->kind->daily) {
        snprintf(title.text, sizeof title.text, "%s %s", pack, day_text(which->day).text);
    } else if (which->kind->numbered) {
        snprintf(title.text, sizeof title.text, "%s %d · %s", pack, which->number, level);
    } else {
        snprintf(title.text, sizeof title.text, "%s%s%s", pack, level ? " · " : "", level ? level : "");
    }
    return which->is_earlier ? PHRASE(&languages->books[language], "rules.earlier_mark", title.text) : title;
}
