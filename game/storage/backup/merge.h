// Takes another version of one of the player's files into the user's folder, and loses nothing of either.
//
// Records and progress keep the better of each entry. A setting is taken only where the player still has the
// default. Of two saved runs, the one that is not continued goes among the replays. Any other file is added,
// as NAME-2 if a different one has its name. Merging the same file again changes nothing.
#pragma once

#include "game/storage/saved_game.h"

// `name` is the file's path inside the user's folder. Returns false if it could not be kept.
bool merge_user_file(run_files *files, const char *name, byte_span bytes, diag_list *problems);
