// The maze as one of the app's games: it joins the maze's levels, rules and view.
#pragma once

#include "engine/ui/steering.h"
#include "engine/ui/swipe.h"
#include "game/core/session/game.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/session/dealer.h"
#include "game/maze/session/ghost.h"
#include "game/maze/solver/route.h"
#include "game/maze/view/sound/sound.h"
#include "game/maze/view/view.h"

extern const game_kind MAZE_GAME;

typedef enum { AWARD_FINISH, AWARD_COINS, AWARD_PAR } maze_award;

// The rest is shared by the maze_*.c files and the benchmark.
typedef struct {
    game_session base;
    maze_pack pack;
    maze_dealer dealer; // of the pack, in an endless or a daily run
    maze_state state;
    int moves_before; // the level being played
    bool attracting;
    maze_state demo; // what is shown while attracting
    steering wheel;
    ui_swipe swipe;
    struct {
        maze_action action; // MAZE_WAIT or MAZE_UNDO
        int repeat_in;      // ticks; 0 once its key is let go
    } turn;
    maze_ghost ghost;
    maze_view view;
    maze_sound sound;
} maze_session;

static inline maze_session *maze_session_of(game_session *session) {
    return (maze_session *)session;
}

static inline const maze_session *maze_session_seen(const game_session *session) {
    return (const maze_session *)session;
}

maze_scene maze_session_scene(maze_session *maze); // what is on screen

// Thinking is free under the step clock, so there par counts moves, three to a second. Otherwise 0.
static inline int maze_par_moves(const maze_level *level) {
    return level->step_clock.on ? (level->par_ticks + ROUTE_HUMAN_PACE - 1) / ROUTE_HUMAN_PACE : 0;
}

// Takes the pack, and frees it on failure.
game_session *maze_session_create(maze_pack *pack, run_desc first_run, diag_list *problems);

// Every change to the state on screen goes through these two, so that the view, the sound and the
// recording miss nothing.
void maze_session_act(maze_session *maze, maze_action action);
void maze_session_tick(maze_session *maze);

// Plays the solver's route to the end of this level, or reports why there is none.
bool maze_solve_level(maze_session *maze, diag_list *problems);

// As much of a check as fits between two frames.
void maze_warn_of_obstacles(const maze_pack *pack, diag_list *problems);

// One tick of play by the autopilot, which no wall can crush.
void maze_session_autoplay(maze_session *maze);

// Begins a run, dealing its first levels if they are dealt.
void maze_session_start(game_session *session, run_desc desc);
void maze_session_attract(game_session *session, uint32_t seed);

// The rest of the game's table.
game_session *maze_open(const pack_request *request, diag_list *problems);
void maze_close(game_session *session);
void maze_exchange(game_session *session, game_session *other);
bool maze_check(const char *path, game_findings out, diag_list *problems);
bool maze_solve(game_session *session, diag_list *problems);
void maze_record(const game_session *session, replay *run, buffer *course, buffer *scenery);
game_session *maze_open_replay(const replay *source, const char *art_path, diag_list *problems);
game_request maze_run_sim_command(game_session *session, const char *verb, const char *rest,
                                  diag_list *problems);

// One tick of a scene that nobody plays. Where the autopilot has no move under the step clock, it tries any.
void maze_pose_tick(maze_session *maze);

extern const char *const MAZE_SCREENS[];
void maze_pose(game_session *session, const char *screen);
