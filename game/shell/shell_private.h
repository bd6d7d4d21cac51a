// What the shell is made of. Only the C files of game/shell include this.
#pragma once

#include "engine/ui/input_display.h"
#include "game/shell/audience/strip.h"
#include "game/shell/backdrop.h"
#include "game/shell/shell.h"

// The controls that the player is holding down.
typedef struct {
    input_action by_pointer; // the on-screen button that the pointer is pressing, or ACTION_COUNT
    input_action repeating;  // the direction that is held on a card, or ACTION_COUNT
    float repeat_in;         // seconds
} held_controls;

// The retry control, on a run that is too long to give up by a slip.
typedef struct {
    bool is_held;
    float progress, presence; // from 0 to 1: toward starting over, and of the hint that says so
    float hint_left;          // seconds
} retry_hold;

// What is left over when real time is turned into steps, and steps into ticks.
typedef struct {
    double unspent_steps; // less than one
    int tick_percent;     // how far the game is toward its next tick
} frame_clock;

// Requests that wait for the window, oldest first. There is at most one of each kind.
typedef struct {
    request waiting[REQUEST_KINDS - FIRST_WINDOW_REQUEST];
    int count;
} window_queue;

// What the player was last told about saving.
typedef struct {
    int store_revisions_seen;
    bool showed_failure;
    double next_draft;
} save_watch;

struct shell {
    app *program;
    const shell_screens *given;
    cue_listener *listener;
    screen_context context; // points at the members below

    current_run run;
    run_tracker runs;
    online net;
    audience *chat;
    background_task task;
    save_watch saving;
    buffer delayed_drops; // paths, each with its NUL

    screen_stack screens;
    int last_chosen_in_game; // as in open_screen, for the game's own card
    bool top_was_uncovered;  // and has not been told yet
    bool paused_by_focus;    // the window lost the focus, and the player has not been back since

    ui_context ui;
    ui_card_view card_view;
    shell_backdrop behind;
    notice_board notices;
    ui_input_display input_display;
    audience_strip strip;
    device_status devices;
    held_controls held;
    retry_hold retry;

    frame_clock clock;
    float still_seconds;              // since anything but decoration last changed
    render_quality automatic_quality; // high, unless a window finds that too slow
    bool muted;                       // no music, as while minimised
    window_queue for_window;
};

static inline bool shell_at_title(const shell *host) {
    return host->screens.depth > 0 && host->screens.open[0].kind == host->given->title;
}

// There must be a screen.
static inline void *shell_top_state(const shell *host) {
    return host->screens.open[host->screens.depth - 1].state;
}

// Keeps the shell from resting, so that a change gets drawn.
static inline void shell_wake(shell *host) {
    host->still_seconds = 0;
}

// shell_screens.c
void shell_push(shell *host, request push); // without pausing the run first
void shell_pop(shell *host);
void shell_close_screens(shell *host);
void shell_refresh_card(shell *host);             // describes whichever card should be in front now
int *shell_last_chosen(shell *host);              // on that card
const replay *shell_watched(const shell *host);   // the replay on screen, or NULL
const open_screen *shell_work(const shell *host); // the screen that `holds_work`, or NULL

// shell_requests.c
void shell_play(shell *host, run_desc run); // closes the screens and begins it; leaves the plan as it is
void shell_hand_to_player(shell *host);     // once a run has begun
void shell_go_to_title(shell *host);
void shell_start(shell *host); // the title screen of the pack that is open, or its scene
request shell_request_of_game(shell *host, game_request asked);

// shell_input.c
void shell_point_in_game(shell *host, const input_event *event);
void shell_repeat_input(shell *host, float seconds);
void shell_take_delayed_drops(shell *host);
// Names the bound controls as the window's keyboard layout and pad do; with no window, as a US keyboard does.
void shell_label_controls(shell *host, const window *win);

// shell_retry.c
bool shell_offers_retry(const shell *host);
void shell_press_retry(shell *host);
void shell_advance_retry(shell *host, float seconds);
void shell_draw_retry(const shell *host); // after the game, whose button it points at

// shell_reload.c
void shell_set_language(shell *host, lang_id language);

// shell_saving.c
void shell_poll_store(shell *host, double now);
