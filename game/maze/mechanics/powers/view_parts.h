// What the files of the powers' view share.
#pragma once

#include "game/maze/view/mechanic_view.h"

static const rgba DASH_COLOUR = RGBA_HEX(0x7df3ff, 1);

rect powers_fit_buttons(rect directions, rect room);
void powers_draw_buttons(ui_context *ui, const view_context *ctx, hud_buttons buttons);
