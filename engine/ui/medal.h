// Medals look the same wherever they are shown: in the HUD, on cards and in the calendar. Each has as many
// chevrons as its rank, so they differ by more than colour.
#pragma once

#include "engine/ui/context.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } medal;

rgba ui_medal_colour(medal kind);
const char *ui_medal_name(const phrasebook *phrases, medal kind);

// MEDAL_NONE is an empty socket.
void ui_medal_draw(canvas *frame, point centre, float radius, medal kind);
