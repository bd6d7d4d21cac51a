// The run tracker watches the run that is being played, and stores what comes of it: its replay, its saved
// game, the records that it sets and the player's progress. It also picks the ghost.
//
// - A run is one attempt, from its start until it is won, lost or left. It is open while it is being tracked.
// - A course is the levels that it is played on. Records and ghosts go by a hash of that, the course id.
// - A split is the tick on which one of its levels was cleared.
// - A ghost is an earlier run that is shown beside it; a rival is a ghost that the player chose.
//
//     runs_open(&runs, &disk, &chosen, true);
//     runs_begin(&runs, session, desc);
//     runs_follow(&runs, session); // after ticks have passed
//     runs_end(&runs, session);
//     runs_close(&runs);
#pragma once

#include "game/storage/packs/pack_index.h"
#include "game/storage/progress/daily.h"
#include "game/storage/progress/progress.h"
#include "game/storage/progress/records.h"
#include "game/storage/progress/rewards.h"
#include "game/storage/replays/replay_file.h"
#include "game/storage/saved_game.h"
#include "game/storage/settings.h"

#define RUNS_OUTBOX "outbox" // in the user's folder

typedef struct {
    run_files files;
    const settings *settings;
    os_path outbox;    // where runs are marked to be sent; empty while the game is offline
    int queued;        // how many times a run has been marked so
    bool save_retired; // a run of a game with snapshots has been played to its end
    record_book records;
    progress_book progress;
    pack_index packs;
    replay_file rival; // one that the player chose to race

    int begun; // how many runs

    // Of the latest run.
    bool open; // it is still being tracked
    const game_kind *game;
    run_notes notes;
    uint64_t course_id;
    uint64_t earlier_course_id; // of the same levels under the rules before the run's, if those differ; or 0
    int cleared;                // levels whose times have been offered as records
    int score;                  // as last noted, for RECORD_SCORE
    int old_splits[PACK_MAX_LEVELS]; // of the record that stood when it began
    int old_count;
    bool broke_record;
    bool has_unsaved_score; // a new best, which is only in memory
    const reward *unlocked; // by the level that was last cleared, or NULL
    unsigned tips_kept;     // those of the session's that are in the progress
    int streak;             // of days, if it is a daily run that was won on its day
    os_path save_path;      // its slot in saves/; empty for none
    uint64_t saved_length;  // of its input log, when it was last saved or resumed
    os_path saved_as;       // its replay's file, once that is written
} run_tracker;

// Without `keep_files`, nothing is read from the user's folder or written to it.
void runs_open(run_tracker *runs, storage *disk, const settings *chosen, bool keep_files);
void runs_close(run_tracker *runs);

// Saves the run that is open, if there is one, and starts this. A timed run that has been won before may have
// a ghost.
void runs_begin(run_tracker *runs, game_session *session, run_desc desc);

// Moves a run that has just begun on to the end of `part`. A game with snapshots takes the state from
// `snapshot`; any other plays the inputs again, and fails if its levels lead somewhere else.
bool runs_resume(run_tracker *runs, game_session *session, const replay *part, byte_span snapshot);

// What stands for a pack in the names of its saved runs. All have the same length.
typedef struct {
    char text[17];
} slot_tag;

slot_tag runs_slot_tag(const char *progress_name);

// For a run that was resumed from the slot at `path`: it is saved there again, but only once it moves on.
void runs_mark_saved(run_tracker *runs, const game_session *session, const char *path);

// Where this session's unfinished run is saved. Empty for runs that are too short to need it.
os_path runs_save_path(const run_tracker *runs, const game_session *session);

// Whether the open run is saved when it is left.
bool runs_can_save(const run_tracker *runs, const game_session *session);

// Saves such a run, if it has moved on since the last time, and leaves it open. Of any run, it saves a new
// best score.
void runs_save(run_tracker *runs, const game_session *session);

// Call after time has passed.
void runs_follow(run_tracker *runs, const game_session *session);

// Saves the run as it stands, unless the player never did anything.
void runs_end(run_tracker *runs, const game_session *session);

daily_history runs_daily_history(const run_tracker *runs, const game_session *session);

// Sets both course ids, for a session whose run has started.
void runs_identify_course(run_tracker *runs, const game_session *session);

// Whether the level that the run cleared as number `split`, from 0, is kept. A campaign's levels stand alone.
static inline bool runs_level_counts(const run_tracker *runs, const game_session *session, int split) {
    return !session->vote.has_steered &&
           (!runs->notes.practice || (session->style.unlocks_levels && split > 0));
}
