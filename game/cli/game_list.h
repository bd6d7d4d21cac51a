// The one list of games. Nothing else outside a game's folder names that game.
//
// This file includes nothing, so that the server can read it without linking any graphics. To use it, define
// these macros and include it. The first game is the default one.
//
//     GAME(kind)                        a game_kind; see game/core/session/game.h
//     GAME_WITH_EDITOR(kind, editor)    and its game_editor
//     RANKING(ranking)                  a game_ranking, for the server; see game/core/ranking/ranking.h

GAME_WITH_EDITOR(MAZE_GAME, MAZE_EDITOR)
GAME(TOWER_GAME)
GAME(CAMPFIRE_GAME)

RANKING(MAZE_RANKING)
RANKING(TOWER_RANKING)
