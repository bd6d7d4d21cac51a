// The part of a game's state that the rest of the program may read.
//
//     pack      a folder, a zip or a single file of levels
//     run       one try at a pack, from a seed until it is won, lost or left
//     session   an open pack, and the run being played on it
//
// A game's own session struct begins with a `game_session`, and the rest of it is private to the game. The
// game keeps these members up to date. Others write only those that say so.
#pragma once

#include "engine/assets/pack.h"
#include "engine/audio/cues.h"
#include "engine/ui/medal.h"
#include "engine/ui/view_options.h"
#include "game/core/replay/input_log.h"
#include "game/core/replay/ruleset.h"
#include "game/core/replay/vote_input.h"
#include "game/core/session/request.h"

typedef struct game_kind game_kind;

// How a run begins.
typedef struct {
    uint32_t seed;
    int first_level;
    int carry_over;  // what the player brings from the levels before; only the game knows what it counts
    run_rules rules; // zero for the current ones; see generation.h
} run_desc;

// A run with the same seed and rules that begins somewhere else.
static inline run_desc run_desc_at(run_desc run, int first_level, int carry_over) {
    return (run_desc){run.seed, first_level, carry_over, run.rules};
}

// What the player tries to improve, and so what is kept as the record.
typedef enum {
    RECORD_TIME,   // the fastest win of the whole run; the best one can be raced as a ghost
    RECORD_AWARDS, // the awards earned on each level
    RECORD_DEPTH,  // the most levels cleared in one run
    RECORD_SCORE,  // the highest score on each level
} record_kind;

// How a pack is played. All zero means every level in order, against the clock.
typedef struct {
    record_kind record;
    bool single_level;   // a run stays on the level that it began on
    bool unlocks_levels; // clearing a level opens the next on a map, and a lost run goes back one level only
    bool all_open;       // on that map, no level waits for another
    bool dealt;          // its levels are made from the seed during play
} play_style;

static inline bool same_style(play_style a, play_style b) {
    return a.record == b.record && a.single_level == b.single_level && a.unlocks_levels == b.unlocks_levels &&
           a.all_open == b.all_open && a.dealt == b.dealt;
}

// A level has this many awards, shown as stars. The first is for clearing it; the game names them all.
enum { LEVEL_AWARDS = 3 };

typedef struct {
    unsigned awards; // bit N is set if award N was earned
    int carry_over;  // for the next level
} level_result;

struct game_session {
    const game_kind *kind;
    const char *title, *author; // of the pack; the author may be NULL
    const char *description;    // likewise
    play_style style;
    bool ignores_seed;            // nothing in its levels is random
    int day;                      // of a daily run, counted from 1970-01-01; 0 for any other run
    uint64_t look_id;             // a hash of how the levels look
    int level_count;              // if levels are dealt, so far
    pack_needs needs;             // decides which seed codes can be played on the pack
    int medal_ticks[MEDAL_COUNT]; // the longest win that earns silver, and gold; 0 for no such medal

    run_desc began;
    run_desc checkpoint;         // would begin a run at the level being played
    input_log log;               // what the player has done, for the replay
    int splits[PACK_MAX_LEVELS]; // the tick on which the run cleared its first level, its second, ...
    level_result last_cleared;
    bool has_powers; // the level being played has a use for ACTION_SLAM and ACTION_DASH
    int pace;        // how many times faster than normal the player has made the game; 0 means 1

    // Grows whenever something worth a clip happens: by 1 for an everyday thing, such as a coin, and by about
    // 100 for the best moment of a good run. Only differences count, so it may wrap around.
    unsigned excitement;

    vote_board vote;
    int catches;           // how often in this run a figure has caught the player
    uint32_t last_catcher; // that figure, as name_tags.h counts them

    unsigned requests;    // see request.h
    text_prompt prompt;   // for GAME_REQUEST_ASK_TEXT
    const char *scene;    // for GAME_REQUEST_SHOW_SCENE
    audio_cues cues;      // sounds to play; whoever plays them empties it
    bool game_music_only; // no recordings from the pack; set by whoever plays the cues
    unsigned tips_seen;   // a bit for each of the game's tips; the run tracker adds the stored ones
    view_options look;    // set by whoever draws the session
};

// Whether a run begins with the choice of its one level.
static inline bool session_offers_levels(const game_session *session) {
    return session->style.single_level && session->level_count > 1;
}

// Whether the player is shown the seed and may play it again. A daily run's seed comes from its date, and
// where levels are unlocked a run is only a part of the whole.
static inline bool session_offers_seed(const game_session *session) {
    return !session->day && !session->style.unlocks_levels && !session->ignores_seed;
}

// What a win of this run after so many ticks earns. Where there are medals, any win earns bronze.
medal session_medal_for(const game_session *session, int ticks);
