// The maze as one of the app's games: it joins the maze's levels, rules and view.
#pragma once

#include "engine/ui/steering.h"
#include "game/app/game.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/view/view.h"

extern const game_kind MAZE_GAME;

// The rest is shared by the maze_*.c files and the benchmark.
typedef struct {
    game_session base;
    maze_pack pack;
    maze_state state;
    bool attracting;
    maze_state demo; // what is shown while attracting
    steering wheel;
    maze_view view;
} maze_session;

static inline maze_session *maze_session_of(game_session *session) {
    return (maze_session *)session;
}

// Every change to the state on screen goes through these two, so that the view misses nothing.
void maze_session_act(maze_session *maze, maze_action action);
void maze_session_tick(maze_session *maze);

// One tick of play by the autopilot, which no wall can crush.
void maze_session_autoplay(maze_session *maze);

bool maze_check(const char *path, game_findings out, diag_list *problems);
bool maze_solve(game_session *session, diag_list *problems);
game_wish maze_obey(game_session *session, const char *verb, const char *rest, diag_list *problems);

extern const char *const MAZE_SCREENS[];
void maze_pose(game_session *session, const char *screen);
