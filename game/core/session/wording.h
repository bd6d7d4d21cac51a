// A game's own words for the menus and messages that all games share. Each is a phrase key, and the phrases
// are in the game's lang folder. A game leaves out the groups that do not apply to it.
#pragma once

typedef struct {
    const char *title;
    const char *sim_commands; // one line of `sim --help`

    // For a game with packs.
    const char *blurb;                  // under the title
    const char *same_seed, *seed_hint;  // the link that plays a seed again; the seed card, {0} the code
    const char *won, *lost;             // how a replay ended; a game that cannot be won has no `won`
    const char *score;                  // the label under a score
    const char *resume;                 // the button for a saved run; {0} is its stage (see run_stage)
    const char *one_level, *levels;     // the size of a pack, {0}
    const char *solved, *solved_so_far; // `solve`: {0} title, {1} seconds, {2} file, {3} stages cleared

    // For a game with an endless pack.
    const char *endless_text, *daily_text; // on the card before such a run
    const char *share; // a daily result: {0} title, {1} squares, {2} time, {3} score, {4} version

    // For RECORD_SCORE.
    const char *one_point, *points; // a score, {0}, with its unit
    const char *score_unit;         // no phrase: the name of that unit in the server's answers

    // For `single_level`.
    const char *choose_level, *choose_level_replaces; // over the list; the second if a saved run will be lost
    const char *levels_link;                          // on the end card

    // For a game with snapshots, whose saved run is kept in the cloud. {0} is the stage of the run there.
    struct {
        const char *about, *recover_hint;  // on the account card; when asking for a recovery code
        const char *same, *other;          // how the two runs stand
        const char *taken, *conflict;      // notices
        const char *choice, *there, *here; // the card that chooses between them, and its two labels
    } cloud;
} game_wording;
