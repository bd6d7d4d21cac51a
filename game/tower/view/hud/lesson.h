// Before the first wave, shows how to build, merge and start. It follows the board, and blocks nothing.
#pragma once

#include "game/tower/view/hud/controls.h"

typedef enum { LESSON_NONE, LESSON_BUILD, LESSON_SECOND, LESSON_MERGE, LESSON_START } tower_lesson;

tower_lesson tower_lesson_of(const tower_state *state);
void tower_lesson_draw(const tower_hands *hands, const tower_stage *on);

// The free cell from which a new tower of the first kind sees most of the road.
tower_cell tower_lesson_cell(const tower_state *state);
