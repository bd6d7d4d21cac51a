// How far the player has come: a campaign's stars and what its levels carry over, and an endless pack's best
// depth. These go by the names of files, so they outlast an edit to a level.
#pragma once

#include "engine/base/buffer.h"
#include "engine/os/store/store.h"
#include "game/core/session/game.h"

typedef struct {
    char name[256];    // "seruven/01.ini", or "sonsuz" for a whole pack
    int stars;         // a bit for each award
    int carry_over;    // the most that the level was left with
    int depth;         // levels cleared in one endless run,
    int speed_percent; // at this speed
    int medal;         // of a daily run,
    int on_day;        // and 1 if that was won on its own date
    int tips;          // a bit for each tip that has been shown
} progress_entry;

// Ready to use when zeroed.
typedef struct {
    store_file file;
    buffer entries;
    os_path pack_root, pack_name; // of the pack being played
} progress_book;

extern const store_file_kind PROGRESS_FILE; // a merge keeps the better of each thing

void progress_free(progress_book *book);

// `root` is the pack's folder, zip or lone level, and `name` is what its progress is filed under.
void progress_choose_pack(progress_book *book, const char *root, const char *name);

// What is known of that pack, or of its level `level_file` unless that is NULL. Zero if nothing.
progress_entry progress_of(const progress_book *book, const char *level_file);

// The same under one generation's rules. After the first generation, the name ends in its letter:
// "kule/01.ini/B".
progress_entry progress_in_generation(const progress_book *book, const char *level_file, int generation);

// Which of a game's tips the player has seen. It is filed as "tips/GAME".
progress_entry progress_of_tips(const progress_book *book, const char *game);

// Whether anything is filed under the pack `name`, or under a level of it.
bool progress_has_pack(const progress_book *book, const char *name);

int progress_count(const progress_book *book);
const progress_entry *progress_at(const progress_book *book, int index);

// If the entry is filed as `from` or below it, puts `to` in that place and returns true.
bool progress_move_entry(progress_entry *entry, const char *from, const char *to);

// Takes the better of each thing. Returns whether there was any.
bool progress_merge(progress_book *book, const progress_entry *entry);
