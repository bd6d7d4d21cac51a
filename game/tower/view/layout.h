// Where the board and the controls go. A wide window has a column at the side, and a low one has two; a tall
// one has rows below a board that is turned on its end.
//
//   control    anything beside the board that can be pressed
//   tray       the towers that can be bought, one control for each kind
//   stepper    the two buttons that set the level at which the tray sells
//   capsules   the row of figures over the board: wave, lives, gold and towers
//   details    the panel that describes a tower or a cell
//   prompts    the line that says what the keys or buttons do
#pragma once

#include "engine/gfx/geometry.h"
#include "game/tower/rules/course.h"

typedef enum {
    CONTROL_TRAY, // and one more for each further kind of tower
    CONTROL_LEVEL_DOWN = CONTROL_TRAY + TOWER_MAX_KINDS,
    CONTROL_LEVEL_UP,
    CONTROL_UPGRADE, // this and the next two are for the selected tower
    CONTROL_AIM,
    CONTROL_SELL,
    CONTROL_LOCK,
    CONTROL_AUTO,
    CONTROL_SPEED,
    CONTROL_START,
    CONTROL_COUNT,
} tower_control;

static inline bool tower_control_needs_tower(tower_control control) {
    return control >= CONTROL_UPGRADE && control <= CONTROL_SELL;
}

typedef struct {
    rect area;
    float scale;       // of the interface
    int columns, rows; // of the map
    int kinds;
    bool without_controls, without_prompts;
} tower_layout_desc;

typedef struct {
    bool tall;
    bool turned; // the map's x runs down the screen
    float cell;  // in whole pixels
    float scale; // less than was asked for, where the controls would not fit
    rect board;
    rect capsules, wave_preview, details, stepper, pause, prompts;
    rect sell_area; // where a dragged tower is dropped to sell it
    rect controls[CONTROL_COUNT];
} tower_layout;

tower_layout tower_layout_place(const tower_layout_desc *desc);

// Places on the map are in cells, from its corner.
point tower_layout_turn(const tower_layout *layout, point place); // the same, along the screen's axes
point tower_layout_pixel(const tower_layout *layout, point place);
point tower_layout_place_at(const tower_layout *layout, point pixel);

rect tower_layout_cell(const tower_layout *layout, tower_cell cell);

static inline point tower_place_of(tower_point at) {
    return (point){(float)at.x / TOWER_CELL_FINE, (float)at.y / TOWER_CELL_FINE};
}

static inline point tower_cell_place(tower_cell at) {
    return tower_place_of(tower_cell_centre(at));
}
