#include "tools/server/judge/judge.h"

#include "engine/os/days.h"
#include "engine/os/file.h"
#include "game/maze/rules/codec.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/codec.h"
#include "tools/server/judge/maze_judge.h"
#include "tools/server/judge/tower_judge.h"

#include <stdlib.h>
#include <string.h>

struct judge {
    buffer boards;
    maze_shelf mazes;
    tower_shelf towers;
};

static bool is_game(const char *game, const char *name) {
    return strcmp(game, name) == 0;
}

bool judge_knows_game(const char *game) {
    return is_game(game, "maze") || is_game(game, "tower");
}

bool judge_resumes(const char *game) {
    return is_game(game, "tower");
}

// The pack's own reader reports whatever is wrong with it.
static bool add_pack(judge *court, const char *path, const lang_set *languages, diag_list *problems) {
    return tower_pack_is_meant(path)
               ? tower_shelf_add(&court->towers, path, languages, &court->boards, problems)
               : maze_shelf_add(&court->mazes, path, languages, &court->boards, problems);
}

static const board *boards_of(const judge *court) {
    return (const board *)(const void *)court->boards.data;
}

static void sort_by_kind(judge *court) {
    buffer sorted = {.failed = court->boards.failed};
    for (board_kind kind = 0; kind < BOARD_KIND_COUNT; kind++) {
        for (int i = 0; i < judge_board_count(court); i++) {
            if (boards_of(court)[i].kind == kind) {
                buffer_append(&sorted, &boards_of(court)[i], sizeof(board));
            }
        }
    }
    buffer_free(&court->boards);
    court->boards = sorted;
}

static bool add_packs(judge *court, const char *folder, const lang_set *languages, diag_list *problems) {
    arena memory = {0};
    folder_listing listing;
    bool added = folder_list(folder, &memory, &listing, problems);
    for (int i = 0; added && i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        if (listing.names[i][0] != '.' && file_inspect(path.text).kind == FILE_FOLDER) {
            added = add_pack(court, path.text, languages, problems);
        }
    }
    arena_free(&memory);
    if (court->mazes.daily_recipes) {
        buffer_append(&court->boards, &court->mazes.daily, sizeof(board));
    }
    sort_by_kind(court);
    return added && (!court->boards.failed || DIAG_FAIL(problems, NOWHERE, "diag.no_memory")) &&
           (court->boards.size > 0 || DIAG_FAIL(problems, IN_FILE(folder), "server.no_packs"));
}

judge *judge_open(const char *levels_folder, const lang_set *languages, diag_list *problems) {
    judge *court = calloc(1, sizeof *court);
    if (!court) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    maze_shelf_open(&court->mazes);
    if (!add_packs(court, levels_folder, languages, problems)) {
        judge_close(court);
        return NULL;
    }
    return court;
}

void judge_close(judge *court) {
    if (court) {
        maze_shelf_close(&court->mazes);
        tower_shelf_close(&court->towers);
        buffer_free(&court->boards);
        free(court);
    }
}

int judge_board_count(const judge *court) {
    return (int)(court->boards.size / sizeof(board));
}

board judge_board_at(const judge *court, int index, int today) {
    const board *listed = &boards_of(court)[index];
    return listed->kind == BOARD_DAILY ? maze_shelf_daily_board(&court->mazes, today) : *listed;
}

// Tomorrow's board opens a little early.
static bool read_daily_id(const char *id, int today, int *day) {
    static const char DATED[] = DAILY_BOARD "-";
    *day = today;
    return strcmp(id, DAILY_BOARD) == 0 ||
           (strncmp(id, DATED, strlen(DATED)) == 0 && day_read(id + strlen(DATED), day) && *day <= today + 1);
}

bool judge_find_board(const judge *court, const char *id, int today, board *out) {
    int day = 0;
    if (court->mazes.daily_recipes && read_daily_id(id, today, &day)) {
        *out = maze_shelf_daily_board(&court->mazes, day);
        return true;
    }
    for (int i = 0; i < judge_board_count(court); i++) {
        *out = boards_of(court)[i];
        if (out->kind != BOARD_DAILY && strcmp(out->id, id) == 0) {
            return true;
        }
    }
    return false;
}

static bool play(judge *court, hearing *heard) {
    const replay *run = heard->run;
    if (is_game(run->game, "maze") && run->rules_version == MAZE_RULES_VERSION) {
        return maze_judge(&court->mazes, heard);
    }
    if (is_game(run->game, "tower") && run->rules_version == TOWER_RULES_VERSION) {
        return tower_judge(&court->towers, heard);
    }
    return DIAG_FAIL(heard->problems, NOWHERE, "refusal.unknown_rules", run->game,
                     NUMERAL(run->rules_version));
}

bool judge_hear(judge *court, hearing *heard) {
    const replay *run = heard->run;
    if (!heard->for_save && run->speed_percent != 100) {
        return DIAG_FAIL(heard->problems, NOWHERE, "refusal.slowed", NUMERAL(run->speed_percent));
    }
    if (!play(court, heard)) {
        return false;
    }
    return heard->for_save || heard->entry_count > 0 ||
           DIAG_FAIL(heard->problems, NOWHERE,
                     run->practice ? "refusal.practice" : "refusal.nothing_cleared");
}
