// Gives the lower layers the games of game_list.h.
#include "game/core/session/games.h"

#define RANKING(ranking)
#define GAME(kind) extern const game_kind kind;
#define GAME_WITH_EDITOR(kind, editor) GAME(kind) extern const game_editor editor;
#include "game/cli/game_list.h"
#undef GAME
#undef GAME_WITH_EDITOR

#define GAME(kind) {&(kind)},
#define GAME_WITH_EDITOR(kind, editor) {&(kind), &(editor)},
const game_entry GAME_LIST[] = {
#include "game/cli/game_list.h"
    {NULL},
};

_Static_assert(COUNT_OF(GAME_LIST) - 1 <= MOST_GAMES, "raise MOST_GAMES");
