// A game with the app's menus around it: input goes in, time passes, a canvas and sounds come out.
// It knows no window, so play, `shot`, `render`, the benchmark and tests all run the very same thing.
#pragma once

#include "engine/platform/window.h"
#include "engine/ui/input_display.h"
#include "engine/ui/notice.h"
#include "game/online/online.h"
#include "game/shell/app.h"
#include "game/shell/export_job.h"
#include "game/shell/menu_state.h"
#include "game/shell/viewer.h"
#include "game/storage/runs.h"

// Hears one audio_cues for each 1/120 s. Its owner's struct begins with this.
typedef struct cue_listener cue_listener;

struct cue_listener {
    void (*hear)(cue_listener *self, const audio_cues *cues);
};

typedef enum { NOTICE_PACK, NOTICE_SHADERS, NOTICE_NEWS, NOTICE_SAVING, NOTICE_COUNT } notice_slot;

// What the shell asks of the window, which clears each when it is done.
typedef struct {
    bool quit;
    bool settings;         // they have changed,
    bool keeps_fullscreen; // but in another window, whose switch to or from full screen is its own
    bool screenshot, toggle_fullscreen, paste;
    phrase clipboard;
} window_wishes;

typedef struct {
    input_action pointer_holds; // the button that the pointer is pressing, or ACTION_COUNT
    input_action repeating;     // the direction that is held on a card, or ACTION_COUNT
    float repeat_in;            // seconds
} shell_hands;

// What the player asked to play, which a retry repeats.
typedef struct {
    run_desc run;
    bool keeps_seed; // otherwise each retry draws a new one
} run_plan;

enum { SHELL_DEPTH = 8 };

struct shell {
    app *program;
    cue_listener *listener;

    // From the window, if there is one.
    bool hushed; // no music, as while minimised
    input_label control_labels[BINDING_DEVICES][ACTION_COUNT][BINDING_SLOTS];
    pad_setup pad_setup;
    window_wishes wishes;

    game_session *session;
    os_path pack_path; // the session's; empty when its levels came from a replay
    os_path home_path; // of the pack that the start card plays
    int home_day;
    watcher pack_watch;
    run_plan plan;
    run_tracker runs;
    online net;
    int store_revisions_seen;
    bool steady;
    bool showed_unsaved;
    double next_draft;

    const screen *screens[SHELL_DEPTH];
    int last_chosen[SHELL_DEPTH + 1]; // the item to come back to, at each depth
    int depth;
    bool paused_unasked; // by a loss of focus
    menu_state menus;
    viewer viewer;
    export_job export;

    ui_context ui;
    ui_deck deck;
    ui_notice notices[NOTICE_COUNT];
    ui_input_display input_display;
    shell_hands hands;
    float still_seconds; // since the player, or the world outside, last did something
    double unspent;      // real time that has not made a whole 1/120 s yet, in such beats
    int tick_percent;    // how far the game is toward its next tick
};

typedef struct {
    canvas *frame;
    cue_listener *listener; // may be NULL
    bool steady;            // the same seed every time, even when none was asked for
    bool keep_files;        // replays and records are read from and saved to the user's folder
    bool goes_online;       // if the player has named a server
} shell_desc;

// Opens the game and pack that `program->launch` names, at the start card. NULL if the pack has errors.
shell *shell_open(app *program, const shell_desc *desc);
void shell_close(shell *host);

void shell_input(shell *host, const input_event *event);

// Runs as many ticks as fit, then moves the picture on. A long stall counts as a short one.
void shell_advance(shell *host, double seconds);

// Moves only the picture on.
void shell_animate(shell *host, float seconds);

// Looks at the world outside: files that were saved, and the video that is being made. Shows any problems.
void shell_poll(shell *host, double now);

// Puts all that the player has on the disk, as when the window is hidden and may never come back.
void shell_save(shell *host);

void shell_draw(shell *host, int width, int height);

// Whether only decoration would move, so that the last frame can stay on screen.
bool shell_is_at_rest(const shell *host);

// Names the bound controls as the window's keyboard layout and pad do; with no window, as a US keyboard does.
void shell_label_controls(shell *host, const window *win);

// The object that --status keeps.
void shell_report(const shell *host, buffer *out);

// The rest is for the screens and the other shell_*.c files.

static inline const screen *shell_top(const shell *host) {
    return host->depth > 0 ? host->screens[host->depth - 1] : NULL;
}

static inline bool shell_at_title(const shell *host) {
    return host->depth > 0 && host->screens[0] == &TITLE_SCREEN;
}

const screen_stage *shell_stage(const shell *host); // of the highest screen that has one, or NULL
game_session *shell_shown(const shell *host);       // the stage's session, or else the player's

static inline const char *shell_words(const shell *host, const char *key) {
    return phrase_text(app_phrases(host->program), key);
}

static inline void shell_stir(shell *host) {
    host->still_seconds = 0;
}

void shell_push(shell *host, const screen *menu);
void shell_push_over_run(shell *host, const screen *menu); // leaves a run that was going on paused
void shell_pop(shell *host);
void shell_refresh_card(shell *host); // describes whichever card should be in front now
void shell_answer_card(shell *host, ui_choice choice);
void shell_point_in_game(shell *host, const input_event *event);
void shell_grant_wishes(shell *host); // the session's
void shell_repeat_input(shell *host, float seconds);
void shell_tell(shell *host, const char *text);
phrase shell_saved_text(const shell *host,
                        const char *path); // without its folders, which a stream would show

// Pins the program's problems to the screen and prints them; with no error among them, takes the last down.
void shell_pin_problems(shell *host, notice_slot slot);

void shell_poll_store(shell *host, double now);
phrase shell_unsaved_text(const shell *host); // what could not be saved, and why; empty when all is
void shell_read_saved_game(shell *host);      // that of the open pack, into menus.saved

void shell_set_language(shell *host, lang_id language);

void shell_close_screens(shell *host);

// Each of these ends the run and begins another.
void shell_play(shell *host, run_plan plan);
void shell_play_level(shell *host, int level);   // of the open pack, with the seed on show
void shell_play_once(shell *host, run_desc run); // leaves the plan as it is
void shell_retry(shell *host);                   // in a campaign, the level being played

void shell_race(shell *host, replay_file *rival, const char *path); // takes the file
void shell_resume_replay(shell *host, const replay *part);
void shell_resume_saved_game(shell *host);

void shell_switch_game(shell *host, const game_kind *game); // to its start card, or into a scene
void shell_go_to_title(shell *host);
void shell_go_to_levels(shell *host); // of the pack being played
void shell_go_back(shell *host);
void shell_attract(shell *host); // has the session play itself, behind the menus

// Ends the run and makes this the session. `path` is where its pack lies, or "".
void shell_adopt(shell *host, game_session *session, const char *path);
void shell_enter_scene(shell *host, game_session *scene);
bool shell_use_pack(shell *host, const pack_request *request);   // on failure nothing changes
void shell_push_levels(shell *host);                             // whichever screen begins a run of this pack
os_path shell_find_art(const shell *host, const replay *source); // empty for none
void shell_reload_pack(shell *host);
void shell_take_drop(shell *host, const char *path);
void shell_take_waiting_drops(shell *host); // once the question about an earlier zip has closed
