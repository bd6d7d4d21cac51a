// The games that this program has, and which of them a pack is for.
//
// The list itself is GAME_LIST, which the program defines from game/cli/game_list.h. A test may define its
// own. The first game is the default one.
#pragma once

#include "game/core/session/game.h"

enum { MOST_GAMES = 4 };

// A level editor is a screen, so the shell defines this.
typedef struct game_editor game_editor;

typedef struct {
    const game_kind *game;
    const game_editor *editor; // NULL if it has none
} game_entry;

extern const game_entry GAME_LIST[]; // ends with an empty entry

const game_kind *games_at(int index);           // NULL just after the last
int games_index(const game_kind *game);         // of a game in the list; for NULL, how many there are
const game_kind *games_find(const char *name);  // NULL for no such game; the first one for a NULL name
const ruleset *games_ruleset(const char *name); // NULL for no such game, and for a scene
const game_editor *games_editor(const game_kind *game);

typedef enum { ALL_GAMES, GAMES_WITH_PACKS } games_filter;
phrase games_names(games_filter filter); // between commas

// The game that the pack names, or else the one that recognises its levels, or else the first. NULL, with an
// error, if the pack names a game that does not exist or that its levels are not for.
const game_kind *games_for_pack(const char *path, diag_list *problems);

// The name of the first game whose levels this one resembles, or NULL.
const char *games_guess_for_level(const ini_file *level);

// False, with an error, if the pack is plainly for another game than the one that the player asked for.
bool games_suits_pack(const game_kind *game, const char *path, diag_list *problems);

// Opens a pack in whichever game it is for.
game_session *games_open_pack(const pack_request *request, diag_list *problems);
