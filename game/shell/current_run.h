// The pack that is open and the run that is being played on it. Screens read it, and change it by requests.
//
// - The HOME pack is the one that the title screen plays. Other screens open other packs for a while.
// - The PLAN is what the player asked to play, which a retry repeats.
// - To ATTRACT is to have the game play itself behind the menus.
//
// There is always a session. Whatever replaces it, or begins a run, first ends and saves the run before.
#pragma once

#include "engine/assets/watch.h"
#include "game/shell/notices.h"
#include "game/storage/runs.h"

typedef struct {
    run_desc run;
    bool keeps_seed; // otherwise each retry draws a new one
} run_plan;

typedef struct {
    ui_painter previews; // draws the level whose index is the item's id; a card may use it while it eases out
    app *program;
    run_tracker *runs;
    notice_board *notices;
    bool steady; // the same seed every time, even when none was asked for

    game_session *session;
    os_path pack_path; // the session's; empty for a scene, and when the levels came from a replay
    watcher pack_watch;
    os_path home_path;
    int home_day;
    run_plan plan;
} current_run;

// Takes the session of the pack or scene that the program was launched with. The caller has filled in the
// members from `program` to `steady`.
void current_run_open(current_run *run, game_session *session);
void current_run_close(current_run *run);

bool current_run_is_at_home(const current_run *run);

// The pack whose pictures the replay is shown with; empty for none.
os_path current_run_find_art(const current_run *run, const replay *source);

// Changing the pack. Those that can fail report why, and change nothing.
void current_run_adopt(current_run *run, game_session *session, const char *path); // `path` may be ""
bool current_run_use_pack(current_run *run, const pack_request *wanted);           // and attracts
bool current_run_switch_game(current_run *run, const game_kind *game);             // to its default pack
void current_run_make_home(current_run *run);
void current_run_go_home(current_run *run);

void current_run_plan_afresh(current_run *run); // the first level, with a new seed
void current_run_attract(current_run *run);

// How a run would begin.
run_plan current_run_plan_level(const current_run *run, int level); // with the plan's seed
run_desc current_run_retry(const current_run *run); // in a campaign, at the level being played
run_desc current_run_retry_seed(const current_run *run);

void current_run_play(current_run *run, run_plan plan);

// Runs that begin from a replay; see current_run_replays.c. Each returns whether a run began.
bool current_run_race(current_run *run, replay_file *rival, const char *path); // takes the file
bool current_run_resume_replay(current_run *run, const char *path);
bool current_run_resume_saved(current_run *run, const char *path);
