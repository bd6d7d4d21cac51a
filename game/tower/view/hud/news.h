// The strip beside the board that shows what the wave holds, or the bosses' health.
#pragma once

#include "game/tower/view/stage.h"

// `reserved` pixels at its right end are left empty.
void tower_news_draw(const tower_stage *on, float reserved);
