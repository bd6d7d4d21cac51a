// The backdrop is another game's scene, which the game on show names and the shell shows in its place. The
// game keeps its card and its input; the scene is only seen and heard.
#pragma once

#include "game/shell/shell.h"

// Ready to use when zeroed.
typedef struct {
    game_session *scene; // NULL while none is asked for
    float age;           // seconds
} shell_backdrop;

// Opens or closes it, as `shown` asks now, and moves it on.
void backdrop_advance(shell_backdrop *behind, app *program, const game_session *shown, float seconds);
void backdrop_close(shell_backdrop *behind);

// One step of real time. The scene's sounds are added to `cues`.
void backdrop_tick(shell_backdrop *behind, audio_context context, audio_cues *cues);

// Fills the frame, with what matters most within `look.area`.
void backdrop_draw(shell_backdrop *behind, ui_context *ui, view_options look);
