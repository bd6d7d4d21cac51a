// A leaderboard, and a verified result for one.
//
//   kind           what a board ranks and how; each game defines its own kinds
//   id             the board's name in URLs: "klasik", "seruven-07", "gunluk-2026-03-09"
//   key            its number in the database: a hash of its id, its levels and its rules. So an edited level
//                  or a new rules version starts an empty board, and the old scores stay under the old key
//   earlier board  the same levels under an earlier generation's rules; its id ends in that letter:
//   "kule-01~A"
#pragma once

#include "engine/os/files/path.h"
#include "game/core/ranking/digest.h"
#include "game/core/replay/ruleset.h"
#include "game/lang/lang.h"

#define DAILY_BOARD "gunluk"

enum { BOARD_EARLIER_MARK = '~' };

typedef struct {
    const char *name;         // in JSON, and the page's CSS class
    const char *unit;         // of the score, in JSON
    const char *description;  // the key of a phrase that says who wins
    const char *score_phrase; // the key of the score column's heading; NULL if the score is the time
    bool numbered;            // its levels are known by number rather than by name
    bool daily;               // there is one for each date
} board_kind;

typedef struct {
    const board_kind *kind;
    int64_t key;
    char id[128];
    const ruleset *rules;
    pack_needs needs;
    int generation;            // whose rules it ranks, and the letter of its seed codes
    bool is_earlier;           // than the current rules
    uint64_t level_id;         // a hash of the id and the levels, which is the same in every generation
    uint64_t later_keys_id;    // a hash that also covers what the levels set and rules 1 ignore; may be 0
    int64_t first_release_key; // of its board in generation A, if the pack then had other levels; otherwise 0

    const char *pack[LANG_COUNT];
    const char *level[LANG_COUNT]; // NULL unless the board is of one level
    int number;                    // of that level, from 1
    int day;                       // of a daily; see days.h
} board;

// Whether the score is a time, of which less is better. Otherwise more is, and the time settles ties.
static inline bool board_is_timed(const board *which) {
    return !which->kind->score_phrase;
}

static inline int board_rules_version(const board *which) {
    return pack_rules_version(which->needs, which->rules->generations[which->generation].rules);
}

typedef struct {
    board board;
    int score, ticks;
    digest fingerprint; // the same for runs that differ only in what has no effect
} board_entry;

// The PACK in the ids of its boards: the name of its folder, or of its zip without the ending.
os_path board_pack_id(const char *path);

// Makes it the current board of these levels, with the id PACK or PACK-PART. `levels` are as rules 1 play
// them. `rules`, `needs` and `later_keys_id` are already set.
void board_name(board *which, const char *pack, const char *part, byte_span levels);

// The same for the level in this file.
void board_name_level(board *which, const char *pack, const char *file, byte_span levels);

// The current daily board of another date.
board board_on_day(const board *daily, int day);

// Gives the earlier board that ends in this generation's letter. False if there is none, because that
// generation ranks on `current` itself, shares an older one's board, or cannot play the pack.
bool board_earlier(const board *current, int generation, board *out);

// Gives the board, `current` or an earlier one, for a run of these levels under that rules version.
bool board_for_version(const board *current, int rules_version, board *out);

// The title of an earlier board says that it is one.
phrase board_title(const board *which, const lang_set *languages, lang_id language);
