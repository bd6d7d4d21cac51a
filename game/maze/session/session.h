// The maze as a game_kind. A session joins the maze's levels, rules and view; the general terms are explained
// in game/core/session.
//
//     game.c       the tables, and the short functions in them
//     open.c       opening, exchanging and closing a pack
//     session.c    every change to the state
//     autoplay.c   play without a player, for the title screen and the poses
//     console.c    what a level's script prints
//     controls.c   the player's keys and swipes, turned into actions
//     check.c      `check` and `solve`
//     sim.c        `sim`
//     poses.c      `shot`
//     excitement.c what is worth a clip
//     story.c      the cards before and after a level
//     votes.c      what a stream's audience votes on
//     medals.c     the times that earn medals
//     replay.c     the levels in a replay
//
// Between the levels of a campaign, the maze carries over the coins in the wallet.
#pragma once

#include "engine/ui/steering.h"
#include "engine/ui/swipe.h"
#include "game/core/session/game.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/session/console.h"
#include "game/maze/session/dealer.h"
#include "game/maze/session/excitement.h"
#include "game/maze/session/ghost.h"
#include "game/maze/session/story.h"
#include "game/maze/solver/autopilot/hunt.h"
#include "game/maze/solver/route.h"
#include "game/maze/view/sound/sound.h"
#include "game/maze/view/view.h"

extern const game_kind MAZE_GAME;

// The three stars of a level: reaching the door, taking every coin, and finishing within the par.
typedef enum { AWARD_FINISH, AWARD_COINS, AWARD_PAR } maze_award;

typedef struct {
    game_session base;
    maze_pack pack;
    buffer earlier_levels; // the pack's levels as the run plays them, if that is under earlier rules
    maze_dealer dealer;    // of the pack, in an endless or a daily run
    maze_state state;
    int moves_before; // made before the level being played began
    maze_excitement excitement;
    bool has_player;  // a person plays this run, and so gets tips and a clock that waits
    bool has_moved;   // in this run
    int last_touched; // the id of the actor that the player last met
    bool attracting;
    maze_state demo; // what is shown while attracting
    steering steering;
    ui_swipe swipe;
    struct {
        maze_action action; // MAZE_WAIT or MAZE_UNDO
        int repeat_in;      // ticks; 0 once its key is let go
    } turn;                 // the held key that waits or undoes, on a turn-based level
    maze_console console;
    hunt_pilot pilot;
    maze_ghost ghost;
    maze_story story;
    maze_view view;
    maze_sound sound;
} maze_session;

static inline maze_session *maze_session_of(game_session *session) {
    return (maze_session *)session;
}

static inline const maze_session *maze_session_of_const(const game_session *session) {
    return (const maze_session *)session;
}

static inline maze_state *maze_session_shown(maze_session *maze) {
    return maze->attracting ? &maze->demo : &maze->state;
}

static inline bool maze_session_tells_story(const maze_session *maze) {
    return maze_story_is_open(&maze->story, &maze->pack, &maze->state);
}

// The clock stands still until a person's first move. The rules know nothing of it, since no tick passes.
static inline bool maze_session_waits_for_move(const maze_session *maze) {
    return maze->has_player && !maze->has_moved && maze->state.tick == 0 && maze->state.phase == MAZE_PLAYING;
}

theme_music maze_session_music(const maze_session *maze); // of the level being played, as the settings allow
maze_scene maze_session_scene(maze_session *maze);        // what is on screen

// Earlier rules play a copy of the levels, without the keys that they lacked. If there is no memory for it,
// the run takes the current rules.
maze_course maze_session_course(maze_session *maze);

// Takes the pack, and frees it on failure.
game_session *maze_session_create(maze_pack *pack, run_desc first_run, diag_list *problems);

// Every change to the state on screen goes through these two, so that the view, the sound and the
// recording miss nothing.
void maze_session_act(maze_session *maze, maze_action action);
void maze_session_tick(maze_session *maze);

void maze_session_vote(maze_session *maze, vote_input input); // records it, and acts on an outcome

// Plays the level's proof, or else the solver's route, to the end of this level, or reports why there is
// none.
bool maze_solve_level(maze_session *maze, diag_list *problems);

// Warns of levels that plainly cannot be won. It is quick enough to run between two frames.
void maze_warn_of_obstacles(const maze_pack *pack, diag_list *problems);

// One tick of play by the autopilot, which no wall can crush unless the level is played for points.
void maze_session_autoplay(maze_session *maze);

// The same, but the player only wanders near the start, and steps on no tile.
void maze_session_stroll(maze_session *maze);

// Begins a run, dealing its first levels if they are dealt.
void maze_session_start(game_session *session, run_desc desc);
void maze_session_attract(game_session *session, uint32_t seed);

// One tick of repeating the keys that are held.
void maze_repeat_held_keys(maze_session *maze);

// The other functions in the game's tables.
void maze_input(game_session *session, const input_event *event);
void maze_swipe(game_session *session, const ui_context *ui, const input_event *event);
game_session *maze_open(const pack_request *request, diag_list *problems);
void maze_close(game_session *session);
void maze_exchange(game_session *session, game_session *other);
bool maze_resembles_level(const ini_file *level);
bool maze_check(const char *path, game_findings out, diag_list *problems);
bool maze_solve(game_session *session, diag_list *problems);
void maze_record(const game_session *session, replay *run, buffer *course, buffer *scenery);
game_session *maze_open_replay(const replay *source, const char *art_path, diag_list *problems);
bool maze_ballot(const game_session *session, const phrasebook *phrases, game_ballot *out);
void maze_run_sim_vote(maze_session *maze, const char *number, diag_list *problems);
bool maze_is_scored_replay(const replay *run);
game_request maze_run_sim_command(game_session *session, const char *verb, const char *rest,
                                  diag_list *problems);

// One tick of a pose or of the attract mode. On a turn-based level, a stuck autopilot moves at random.
void maze_pose_tick(maze_session *maze);

extern const char *const MAZE_POSES[];
void maze_pose(game_session *session, const char *name);
