// Where the interface goes, in cells of one pixel grid, in a window of any shape.
#pragma once

#include "engine/ui/context.h"
#include "engine/ui/pixel/pixel_text.h"
#include "game/campfire/hud/buttons.h"

enum { CAMP_MARGIN = 5, CAMP_GAP = 2, CAMP_PADDING = 4, CAMP_ICON_GAP = 3 };

typedef struct {
    pixel_box box;
    pixel_box icon, label; // with no width where there is no room
} camp_place;

typedef struct {
    pixel_board grid;
    pixel_box gauges;
    camp_place buttons[CAMP_BUTTON_NONE];
    pixel_box free; // what is left for the knight
} camp_layout;

camp_layout camp_layout_of(const ui_context *ui);

// The nearest button in that direction, or `from` if there is none.
camp_button camp_layout_neighbour(const camp_layout *layout, camp_button from, input_action direction);
