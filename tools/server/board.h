// A leaderboard, and a verified result for one.
#pragma once

#include "game/lang/lang.h"
#include "tools/server/digest.h"

#define DAILY_BOARD "gunluk"

typedef enum { BOARD_RUN, BOARD_DAILY, BOARD_ENDLESS, BOARD_LEVEL, BOARD_MAP, BOARD_KIND_COUNT } board_kind;

typedef struct {
    char id[128]; // "klasik", "gunluk-2026-03-09", "seruven-07"
    // What the database knows it by. It covers the levels too, so an edited level starts a fresh board.
    int64_t key;
    board_kind kind;
    const char *game;
    const char *pack[LANG_COUNT];
    const char *level[LANG_COUNT]; // NULL unless the board is of one level
    int number;                    // of that level, from 1
    int day;                       // of a daily; see days.h
} board;

// Whether the score is a time, of which less is better. Otherwise more is, and the time settles ties.
static inline bool board_is_timed(const board *which) {
    return which->kind != BOARD_ENDLESS && which->kind != BOARD_MAP;
}

typedef struct {
    board board;
    int score, ticks;
    digest fingerprint; // the same for runs that differ only in what has no effect
} board_entry;

// Sets the id to PACK or PACK-PART, and the key.
void board_name(board *which, const char *pack, const char *part, byte_span levels);

// The same for the level in this file.
void board_name_level(board *which, const char *pack, const char *file, byte_span levels);

const char *board_kind_name(board_kind kind);    // "run", "daily", "endless", "level", "map"
const char *board_unit_name(const board *which); // of its score: "ticks", "levels" or "waves"
phrase board_title(const board *which, lang_id language);
