// The shell is the frame loop: input goes in, time passes, and a canvas and sounds come out. It holds the
// current run and the stack of screens over it, and carries out what they request.
//
// It knows no game, no particular screen and no window, so play, `shot`, `render`, the benchmark and the
// tests all run the very same thing:
//
//     shell *host = shell_open(program, &SCREENS, &(shell_desc){frame});
//     ...then for each frame:
//     shell_input(host, &event);
//     shell_poll(host, now);
//     shell_advance(host, seconds);
//     shell_draw(host, width, height);
//
// Real time passes in STEPS of 1/120 s. A step runs one tick of the game at the usual speed, none while it is
// paused, and several when it is sped up.
#pragma once

#include "game/shell/screen.h"

typedef struct shell shell;

// The screens that the shell opens by itself. The first three begin with a zeroed state.
typedef struct {
    const screen *title; // at the bottom of the stack between runs
    const screen *pause;
    const screen *pad_setup; // while the window asks for an unknown pad's controls

    request (*choose_level)(const screen_context *context); // of the open pack
    request (*take_drop)(const screen_context *context,
                         const char *path);     // a file that was dropped on the window
    request (*ask_text)(game_session *session); // for GAME_REQUEST_ASK_TEXT
    request (*show_scene)(const screen_context *context, const char *name); // for GAME_REQUEST_SHOW_SCENE
    void (*save_clip)(const screen_context *context); // for ACTION_CLIP, while the player's run is on screen

    // Adds items to the game's own card, with ids from MENU_FIRST_FREE_ID, and answers them.
    void (*extend_card)(const screen_context *context, ui_card *card);
    request (*choose_on_card)(const screen_context *context, ui_choice choice);
} shell_screens;

// Gets the sounds of each step. Its owner's struct begins with this.
typedef struct cue_listener cue_listener;

struct cue_listener {
    void (*on_cues)(cue_listener *self, const audio_cues *cues);
};

typedef struct {
    canvas *frame;
    cue_listener *listener; // may be NULL
    bool steady;            // the same seed every time, even when none was asked for
    bool keep_files;        // replays and records are read from and saved to the user's folder
    bool goes_online;       // if the player has named a server
    bool reads_chat;        // if the player has named a source; a preview needs none
} shell_desc;

// Opens what `program->launch` names: a pack at the title screen, or a scene. NULL if the pack has errors.
shell *shell_open(app *program, const shell_screens *screens, const shell_desc *desc);
void shell_close(shell *host);

// Whether a level with powers is being played, with nothing over it.
bool shell_takes_powers(shell *host);

void shell_input(shell *host, const input_event *event);
void shell_set_pad_setup(shell *host, const pad_setup *setup); // how far the window has got with a pad

// Runs as many steps as fit, then moves the picture on. A long stall counts as a short one.
void shell_advance(shell *host, double seconds);

// Moves only the picture on.
void shell_animate(shell *host, float seconds);

// Looks at the world outside: changed files, the server and the background task. Shows any problems.
void shell_poll(shell *host, double now);

// Reads the open pack again, as shell_poll does when one of its files has changed.
void shell_reload_pack(shell *host);

// Puts all that the player has on the disk, as when the window is hidden and may never come back.
void shell_save(shell *host);

void shell_draw(shell *host, int width, int height);

// Whether only decoration would move, so that the last frame can stay on screen.
bool shell_is_at_rest(const shell *host);

// The object that --status keeps.
void shell_report(const shell *host, buffer *out);

// Commands and tests drive the shell as a screen does: they read its context and make requests.
const screen_context *shell_context(const shell *host);
void shell_handle(shell *host, request asked);

// Takes the oldest request that only a window can carry out. Returns false when there is none.
bool shell_take_window_request(shell *host, request *out);

game_session *shell_shown(const shell *host); // the stage's session, or else the player's
void shell_answer_card(shell *host, ui_choice choice);

// Presses the item that --status calls `target` on the card in front, opening its tabs in turn to find it.
// Returns false if it has none.
bool shell_press(shell *host, const char *target);
