// How far the player has come: a campaign's stars and wallets, and an endless pack's best depth.
// These go by the names of files, so they outlast an edit to a level.
#pragma once

#include "engine/base/buffer.h"
#include "engine/os/store.h"
#include "game/app/game.h"

enum { PROGRESS_FORMAT = 1 };

typedef struct {
    char name[256];    // "seruven/01.ini", or "sonsuz" for a whole pack
    int stars;         // a bit for each star_kind
    int wallet;        // the most that the level was left with
    int depth;         // levels cleared in one endless run,
    int speed_percent; // at this speed
} progress_entry;

// Ready to use as {.file = {path, PROGRESS_FORMAT}}. With an empty path, progress lasts until the end.
typedef struct {
    store file;
    buffer entries;
    os_path pack_root, pack_name; // of the pack being played
} progress_book;

// As for records, both keep the better of what the file has and what the book has.
void progress_load(progress_book *book, diag_list *problems);
void progress_save(progress_book *book, diag_list *problems);
void progress_free(progress_book *book);

// `root` is the pack's folder, zip or lone level, and `name` is what its progress is filed under.
void progress_choose_pack(progress_book *book, const char *root, const char *name);

// What is known of that pack, or of its level `level_file` unless that is NULL. Zero if nothing.
progress_entry progress_of(const progress_book *book, const char *level_file);

// Takes the better of each thing. Returns whether there was any.
bool progress_merge(progress_book *book, const progress_entry *entry);
