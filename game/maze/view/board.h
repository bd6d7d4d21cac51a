// The floor and the walls, which rise, sink and are marked as the rules' layouts change.
#pragma once

#include "game/maze/rules/marks.h"
#include "game/maze/view/stage.h"

typedef struct {
    float height;  // 0 to 1, before easing
    float mark;    // it is about to close
    float opening; // it is about to open, or has
} cell_motion;

// Ready to use when zeroed: the first walls then rise out of an empty floor.
typedef struct {
    cell_motion cells[GRID_MAX_SIDE][GRID_MAX_SIDE];
    maze_marks marks;
    cell_range live; // only the cells that were last drawn move; empty for all
    point ripple_centre;
    float ripple_age;
    float alarm; // from 0 to 1, while a shift is near
} board_view;

void board_begin(board_view *board, cell start);

// From now the walls follow the rules in a wave that spreads from `centre`.
void board_ripple(board_view *board, cell centre);

// `shift_in` is the rules' countdown in ticks, less the part of a tick that has passed.
void board_advance(board_view *board, const stage *on, float shift_in, float seconds);
void board_draw(board_view *board, const stage *on, float shift_in);
