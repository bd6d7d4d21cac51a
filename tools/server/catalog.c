#include "tools/server/catalog.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/os/files/file.h"
#include "engine/os/time/days.h"
#include "game/core/replay/vote_input.h"

#include <stdlib.h>
#include <string.h>

#define GAME(kind)
#define GAME_WITH_EDITOR(kind, editor)
#define RANKING(ranking) extern const game_ranking ranking;
#include "game/cli/game_list.h"
#undef RANKING

static const game_ranking *const GAMES[] = {
#define RANKING(ranking) &(ranking),
#include "game/cli/game_list.h"
};

enum { GAME_COUNT = COUNT_OF(GAMES), NO_GAME = -1 };

struct board_catalog {
    void *games[GAME_COUNT]; // each one's own catalog
    buffer boards;
};

static int find_game(const char *name) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (strcmp(GAMES[i]->rules->game, name) == 0) {
            return i;
        }
    }
    return NO_GAME;
}

const ruleset *catalog_rules(const char *game) {
    const int index = find_game(game);
    return index == NO_GAME ? NULL : GAMES[index]->rules;
}

// A pack that no game claims goes to the first, whose reader reports whatever is wrong with it.
static bool add_pack(board_catalog *catalog, const char *path, diag_list *problems) {
    int owner = GAME_COUNT - 1;
    while (owner > 0 && !(GAMES[owner]->owns_pack && GAMES[owner]->owns_pack(path))) {
        owner--;
    }
    return GAMES[owner]->add_pack(catalog->games[owner], path, problems);
}

// A zip beside a folder of its name is taken for an export of it, whose boards would have the same ids.
static bool is_pack(const char *path) {
    return file_inspect(path).kind == FILE_FOLDER ||
           (PATH_ENDS_IN(path, ".zip") && file_inspect(path_without_ending(path).text).kind != FILE_FOLDER);
}

static bool add_packs(board_catalog *catalog, const char *folder, diag_list *problems) {
    arena memory = {0};
    folder_listing listing;
    bool added = folder_list(folder, &memory, &listing, problems);
    for (int i = 0; added && i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        if (listing.names[i][0] != '.' && is_pack(path.text)) {
            added = add_pack(catalog, path.text, problems);
        }
    }
    arena_free(&memory);
    for (int i = 0; added && i < GAME_COUNT; i++) {
        GAMES[i]->list_boards(catalog->games[i], &catalog->boards);
    }
    return added && (!catalog->boards.failed || DIAG_FAIL(problems, NOWHERE, "diag.no_memory")) &&
           (catalog->boards.size > 0 || DIAG_FAIL(problems, IN_FILE(folder), "server.no_packs"));
}

board_catalog *catalog_open(const char *levels_folder, const lang_set *languages, diag_list *problems) {
    board_catalog *catalog = calloc(1, sizeof *catalog);
    bool allocated = catalog != NULL;
    for (int i = 0; allocated && i < GAME_COUNT; i++) {
        catalog->games[i] = GAMES[i]->open(languages);
        allocated = catalog->games[i] != NULL;
    }
    if (!allocated) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    } else if (add_packs(catalog, levels_folder, problems)) {
        return catalog;
    }
    catalog_close(catalog);
    return NULL;
}

void catalog_close(board_catalog *catalog) {
    if (catalog) {
        for (int i = 0; i < GAME_COUNT && catalog->games[i]; i++) {
            GAMES[i]->close(catalog->games[i]);
        }
        buffer_free(&catalog->boards);
        free(catalog);
    }
}

int catalog_board_count(const board_catalog *catalog) {
    return (int)(catalog->boards.size / sizeof(board));
}

board catalog_board_at(const board_catalog *catalog, int index, int today) {
    const board *listed = (const board *)(const void *)catalog->boards.data + index;
    return listed->kind->daily ? board_on_day(listed, today) : *listed;
}

board catalog_current_board(const board_catalog *catalog, const board *any) {
    for (int i = 0; i < catalog_board_count(catalog); i++) {
        const board listed = catalog_board_at(catalog, i, any->day);
        if (listed.level_id == any->level_id) {
            return listed;
        }
    }
    return *any;
}

bool catalog_has_title(const board_catalog *catalog, const replay *run) {
    bool found = false;
    for (int i = 0; i < catalog_board_count(catalog) && !found; i++) {
        const board listed = catalog_board_at(catalog, i, 0);
        for (lang_id language = 0; language < LANG_COUNT; language++) {
            found |=
                strcmp(listed.rules->game, run->game) == 0 && strcmp(listed.pack[language], run->title) == 0;
        }
    }
    return found;
}

// The date in "gunluk-2026-03-09" or "gunluk-2026-03-09~A", or else today. Tomorrow's board opens a little
// early, so its date is allowed too.
static int day_in_id(const char *id, int today) {
    static const char DATED[] = DAILY_BOARD "-";
    char date[sizeof "2026-03-09"] = "";
    if (text_starts_with(id, DATED)) {
        utf8_copy(date, sizeof date, id + strlen(DATED));
    }
    int day = 0;
    return day_read(date, &day) && day <= today + 1 ? day : today;
}

bool catalog_find_board(const board_catalog *catalog, const char *id, int today, board *out) {
    const int day = day_in_id(id, today);
    for (int i = 0; i < catalog_board_count(catalog); i++) {
        const board current = catalog_board_at(catalog, i, day);
        if (strcmp(current.id, id) == 0 || (current.kind->daily && strcmp(id, DAILY_BOARD) == 0)) {
            *out = current;
            return true;
        }
        for (int generation = GENERATION_A; generation < GENERATION_LATEST; generation++) {
            if (board_earlier(&current, generation, out) && strcmp(out->id, id) == 0) {
                return true;
            }
        }
    }
    return false;
}

bool catalog_verify(board_catalog *catalog, run_check *check) {
    const replay *run = check->run;
    const int game = find_game(run->game);
    if (!check->for_save && run->speed_percent != 100) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.slowed", NUMERAL(run->speed_percent));
    }
    if (!check->for_save && replay_is_steered(run)) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.steered");
    }
    if (game == NO_GAME || !ruleset_has_version(GAMES[game]->rules, run->rules_version)) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.unknown_rules", run->game,
                         NUMERAL(run->rules_version));
    }
    if (!GAMES[game]->score(catalog->games[game], check)) {
        return false;
    }
    return check->for_save || check->entry_count > 0 ||
           DIAG_FAIL(check->problems, NOWHERE,
                     run->practice ? "refusal.practice" : "refusal.nothing_cleared");
}
