// A game is a table of functions. The app knows games only through it, and lists them in games.c.
#pragma once

#include "engine/assets/pack.h"
#include "engine/assets/starter.h"
#include "engine/audio/cues.h"
#include "engine/base/json.h"
#include "engine/os/folders.h"
#include "engine/ui/cards/deck.h"
#include "engine/ui/view_options.h"
#include "game/core/replay/replay.h"
#include "game/core/replay/script.h"

typedef struct app app;
struct shell;
typedef struct game_kind game_kind;

// How a run begins.
typedef struct {
    uint32_t seed;
    int first_level;
    int wallet; // brought from the levels before it
} run_desc;

typedef enum {
    MODE_RUN,
    MODE_CAMPAIGN,
    MODE_ENDLESS,
    MODE_DAILY,
    MODE_SURVIVAL, // a run stays on one level until it is lost, and its score is what counts
} game_mode;

typedef enum { STAR_FINISH, STAR_COINS, STAR_PAR, STAR_COUNT } star_kind;

typedef struct {
    unsigned stars; // a bit for each star_kind
    int wallet;
} level_result;

// A loaded pack and the run being played on it. Each game's own session begins with this, and keeps it true.
typedef struct {
    const game_kind *kind;
    const char *title, *author; // of the pack; the author may be NULL
    game_mode mode;
    int day;          // of a daily run, from 1970-01-01
    uint64_t look_id; // a hash of how the levels look
    int level_count;  // in an endless run, so far

    run_desc began;
    run_desc checkpoint; // would begin a run at the level being played
    script_recorder script;
    int splits[PACK_MAX_LEVELS]; // the tick on which the run cleared its first level, its second, ...
    level_result last_cleared;
    int pace; // ticks in the time of one, while the player has sped the game up; 0 means 1
    struct {
        bool settings;                      // it has changed them
        const struct screen *menu;          // to be opened
        void (*errand)(struct shell *host); // to be run
    } wishes;                               // the app clears these
    audio_cues cues;                        // to be heard; the app empties it
    view_options look;                      // set by the app
} game_session;

typedef struct {
    const char *name, *hint; // the hint may be NULL
    uint64_t id;             // the same for levels that play the same
    phrase outline;          // a few facts, for the browser
    const char *file;        // NULL when it has none
    const char *world;       // NULL for none
    int par_ticks;           // 0 for none
    int par_moves;           // in place of that, where time stands still
    rgba colour;
    backdrop backdrop;
} level_facts;

typedef struct {
    const char *path;
    bool glance;  // only to be listed: pictures need not be decoded
    int day;      // if set, an endless pack gives that date's daily run
    bool judge;   // warn of levels that plainly cannot be won
    app *program; // given to a scene, which has its options and settings in place of a pack
} pack_request;

// What a game asks of the app when one of its cards is answered.
typedef enum { GAME_REQUEST_NOTHING, GAME_REQUEST_NEW_RUN } game_request;

// The ids of a game's card items are below this. The app adds items of its own to the cards that end a run.
enum { GAME_CARD_IDS = 1 << 16 };

typedef enum { AUDIO_IN_PLAY, AUDIO_AT_TITLE, AUDIO_PAUSED, AUDIO_MUTED } audio_context;

// Where a check puts what it finds, apart from problems. Either may be NULL.
typedef struct {
    json_writer *json; // gets the game's own members of `check --json`, in an object that is already open
    buffer *text;      // gets lines for people
} game_findings;

// A game with no default pack is a scene: it starts at once, and has no levels, records or replays. It leaves
// out the functions for those, and `attract`.
struct game_kind {
    const char *name;                 // for --game
    const char *icon, *title, *blurb; // an emoji and two phrase keys, for the start card
    const char *default_pack, *campaign_pack, *endless_pack; // folders in levels/; NULL for none
    const starter_pack *starter;                             // what `new` writes
    bool has_editor;
    input_mode mode; // while no menu is open

    // May be NULL. Returns a level of the pack that can only be this game's, or NULL.
    const pack_file *(*find_own_level)(const asset_pack *pack);
    // A session has a run from the moment it opens. Returns NULL if the pack has errors.
    game_session *(*open)(const pack_request *request, diag_list *problems);
    void (*close)(game_session *session);
    level_facts (*describe_level)(const game_session *session, int index, const phrasebook *phrases);
    // Swaps two sessions' packs, unless their levels are dealt. A run goes on only if its levels so far are
    // the same; else start another.
    void (*exchange)(game_session *session, game_session *other);

    // Reads a pack and proves that it can be played. Returns false if it reported an error.
    bool (*check)(const char *path, game_findings out, diag_list *problems);
    // Plays a run that has just started through to a win, or an endless one some way, or reports why it
    // cannot.
    bool (*solve)(game_session *session, diag_list *problems);

    // Playing. None of these needs a window.
    void (*start)(game_session *session, run_desc desc);
    void (*tick)(game_session *session);
    bool (*clock_runs)(const game_session *session);
    run_summary (*summarise)(const game_session *session);
    // The members of the state's JSON. `phase`, unless NULL, replaces the game's own.
    void (*report)(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json);
    // Carries out a line of `sim`, given as a verb and the rest.
    game_request (*run_sim_command)(game_session *session, const char *verb, const char *rest,
                                    diag_list *problems);

    // Replays. `record` encodes the levels, and sets the rules' version and the final hash.
    void (*record)(const game_session *session, replay *run, buffer *course, buffer *scenery);
    // A session at the start of a verified replay's run, on the replay's own levels. These take their
    // pictures and names from the pack at `art_path`, if that is not NULL and has the same levels.
    game_session *(*open_replay)(const replay *source, const char *art_path, diag_list *problems);
    void (*perform)(game_session *session, uint32_t action);
    // Until the next `start`, shows the ghost of a verified replay of the run that has just started. May be
    // NULL.
    void (*race)(game_session *session, const replay *rival);
    // A game whose runs can be left and resumed has these two, which use its ruleset's encoding. `restore`
    // follows `start`; the app then fills in the script.
    void (*snapshot)(const game_session *session, buffer *out);
    bool (*restore)(game_session *session, byte_span snapshot);

    // The player. Releases always arrive; presses only while no menu of the app's is open.
    void (*input)(game_session *session, const input_event *event);
    // May be NULL. Gets the pointer's events that no card or target with an action took, and every
    // INPUT_POINTER_UP. At INPUT_POINTER_CANCEL, which also comes when a menu opens, whatever is held
    // should be put back.
    void (*point)(game_session *session, const ui_context *ui, const input_event *event);
    // May be NULL. Is offered the keyboard's menu key first; true if that left something, so that no pause is
    // wanted.
    bool (*escape)(game_session *session);
    bool (*show_card)(const game_session *session, ui_deck *deck, const phrasebook *phrases);
    game_request (*choose)(game_session *session, ui_choice choice);

    // Adds the music to `cues`; called for each 1/120 s of real time.
    void (*sound)(game_session *session, audio_context hearing, int speed_percent);

    // The picture. Until the next `start`, `attract` has the game play itself behind the menus.
    void (*attract)(game_session *session, uint32_t seed);
    void (*animate)(game_session *session, float between_ticks, float seconds);
    void (*draw)(game_session *session, ui_context *ui);
    void (*draw_preview)(const game_session *session, int level, canvas *frame, rect box);

    // For `shot`: plays a started run up to one of `screens`, a list that ends with NULL.
    const char *const *screens;
    void (*pose)(game_session *session, const char *screen);
};

const game_kind *games_find(const char *name); // NULL for no such game; the first one for a NULL name
const game_kind *games_at(int index);          // NULL after the last
// The game that the pack names, or else the one that recognises its levels, or else the first. NULL, with an
// error, if the pack names a game that does not exist or that its levels are not for.
const game_kind *games_for_pack(const char *path, diag_list *problems);
// False, with an error, if the pack is plainly for another game than the one that the player asked for.
bool games_suits_pack(const game_kind *game, const char *path, diag_list *problems);
game_session *games_open_pack(const pack_request *request, diag_list *problems);

typedef enum { ALL_GAMES, GAMES_WITH_PACKS } games_filter;
phrase games_names(games_filter filter); // "maze, tower"

static inline bool game_is_scene(const game_kind *game) {
    return !game->default_pack;
}

static inline os_path game_shipped_pack(const char *folder) {
    return path_join(path_join(folders_data("labirent").text, "levels").text, folder);
}

static inline void session_close(game_session *session) {
    if (session) {
        session->kind->close(session);
    }
}

// Whether its levels are made as it is played.
static inline bool session_is_dealt(const game_session *session) {
    return session->mode == MODE_ENDLESS || session->mode == MODE_DAILY;
}

// Whether a run begins with the choice of its one level.
static inline bool session_offers_maps(const game_session *session) {
    return session->mode == MODE_SURVIVAL && session->level_count > 1;
}

// How the run that takes the place of this one begins, if it keeps the seed.
run_desc session_retry(const game_session *session);
