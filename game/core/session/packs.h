// The table of a game that has levels: which packs ship with it, and how to describe, check, solve and record
// them.
//
//     shipped pack   a folder in levels/ that comes with the program
//     daily run      dealt levels that are the same for everyone on one date
//     course         the levels of a run as the rules see them; a replay carries its own copy
//     scenery        their names and colours, which do not affect play
#pragma once

#include "engine/assets/starter.h"
#include "engine/base/json.h"
#include "engine/os/files/path.h"
#include "engine/ui/cards/card_view.h"
#include "game/core/replay/replay.h"
#include "game/core/session/session.h"

// What the menus know about a level.
typedef struct {
    const char *name, *hint; // the hint may be NULL
    uint64_t id;             // the same for levels that play the same
    uint64_t earlier_id;     // its id under the earlier rules, if they played it differently; otherwise 0
    phrase outline;          // a few facts, for the list of levels
    const char *file;        // NULL when it has none
    const char *world;       // the group that it is in on the map; NULL for none
    rgba colour;
    float aspect; // its preview's width over its height; 0 if that may vary
    backdrop backdrop;
} level_facts;

// Where a check puts what it finds, apart from problems. Either may be NULL.
typedef struct {
    json_writer *json; // gets the game's own members of `check --json`, in an object that is already open
    buffer *text;      // gets lines for people
} game_findings;

typedef struct {
    const char *default_pack, *campaign_pack, *endless_pack; // shipped packs; the last two may be NULL
    const char *score_pack;            // a shipped pack that is played for points; may be NULL
    const starter_pack *starter;       // what `labirent new` writes
    const starter_pack *tiled_starter; // and with --tiled; NULL if the game reads no Tiled maps
    play_style usual_style;            // of a pack that asks for no other; replays are listed by its `record`
    uint32_t (*daily_seed)(int day);   // needed with `endless_pack`

    // May be NULL. Whether a level that another game was asked to read looks like this game's, so that the
    // error can say which game to name.
    bool (*resembles_own_level)(const ini_file *level);
    // May be NULL. Returns a level of the pack that can only be this game's, or NULL. It claims a pack that
    // names no game, which is otherwise the default game's.
    const pack_file *(*find_own_level)(const asset_pack *pack);
    level_facts (*describe_level)(const game_session *session, int level, const phrasebook *phrases);
    // What the player must do to earn that award. Needed if any pack has RECORD_AWARDS.
    phrase (*describe_award)(const game_session *session, int level, int award, const phrasebook *phrases);
    // May be NULL. The score that earns a medal on that level, or 0 if none does. For RECORD_SCORE.
    int (*medal_score)(const game_session *session, int level, medal kind);
    // For hot reload: swaps two sessions' packs, unless their levels are dealt. A run can go on only if its
    // levels so far are the same; otherwise the caller starts another.
    void (*exchange)(game_session *session, game_session *other);

    // Reads a pack and proves that it can be played. Returns false if it reported an error.
    bool (*check)(const char *path, game_findings out, diag_list *problems);
    // Plays a run that has just started to a win, or some way into one that has no end, or reports why it
    // cannot.
    bool (*solve)(game_session *session, diag_list *problems);

    // Encodes the run's levels as the replay's rules version plays them, and sets the replay's final hash.
    void (*record)(const game_session *session, replay *run, buffer *course, buffer *scenery);
    // Opens a session at the start of a verified replay, on the replay's own levels. These take their
    // pictures and names from the pack at `art_path`, if that is not NULL and has the same levels.
    game_session *(*open_replay)(const replay *source, const char *art_path, diag_list *problems);
    // May be NULL. Whether a replay was played for points, although the usual style is not to.
    bool (*is_scored_replay)(const replay *run);
} game_packs;

// Where the shipped pack of that name is.
os_path game_shipped_pack(const char *folder);

// The folder of each of the game's own packs in turn, and then NULL.
const char *game_shipped_pack_at(const game_packs *packs, int index);
