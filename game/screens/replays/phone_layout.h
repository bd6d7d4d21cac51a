// A tall video, such as 9:16, is watched on a phone, where the app lays its own tabs over the top and its
// caption over the bottom. The game keeps between them, and its sign fills the band below.
#pragma once

#include "game/shell/screen.h"

// Whether a video of the canvas's shape is laid out so. A stream layout that the player chose stays as it is.
bool phone_layout_applies(const screen_context *context);

rect phone_layout_room(rect picture);

// The game's name in neon, over the pack's title and the seed code that plays the same run.
void phone_layout_draw_sign(const ui_context *ui, const game_session *session);
