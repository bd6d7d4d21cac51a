// The state of the editor while it works on one document. It draws nothing and reads no input.
//
// - The brush is what is painted, and the tool is how: a pen, a rectangle or a fill.
// - A stroke is one press, drag and release. It changes only the `shown` map until it ends, and is then
//   written to the document as one step that can be undone.
// - The viewport is where the board lies on the screen, and how far it is zoomed.
#pragma once

#include "engine/gfx/geometry.h"
#include "game/maze/editor/brushes.h"
#include "game/maze/editor/fields.h"
#include "game/maze/editor/layers.h"
#include "game/maze/editor/live_check.h"

typedef enum { TOOL_PEN, TOOL_BOX, TOOL_FILL, TOOL_HAND, TOOL_COUNT } editor_tool;

typedef struct {
    bool on;
    map_mark mark;
    cell from;
    char_map before;
} editor_stroke;

// Where the board lies on the screen.
typedef struct {
    float zoom;   // pixels to a cell; 0 fits the whole board
    point centre; // in cells
    rect room;
    float largest; // cell, in pixels
} editor_viewport;

typedef struct {
    document doc;
    live_check check;
    diag_list *problems; // for what cannot be done; the document has its own

    int layer;
    char_map map, shown, next; // `next` is the frame after the one shown
    tile_set tiles;            // the document's, and the new one that a stroke may be painting
    int brush;
    editor_tool tool;
    cell cursor;
    editor_stroke stroke;
    editor_viewport view;
} edit_state;

// Close it even after a failure.
bool edit_open(edit_state *edit, const char *path, diag_list *problems);
void edit_close(edit_state *edit);

// Call after changing the document: the first commits the change.
void edit_commit(edit_state *edit);
void edit_sync(edit_state *edit);

void edit_show_layer(edit_state *edit, int index); // around the ends
bool edit_add_frame(edit_state *edit);             // false when there is no room for one

// Commits the change. A [tile] takes its cells along, unless the pack gives their mark a meaning too.
void edit_remove_section(edit_state *edit, section_ref which);

// A stroke begins at the cursor, follows it, and ends as one step of the history. Erasing paints floor. A
// single mark (see char_map.h) is dragged to its place, whatever the tool.
void edit_begin_stroke(edit_state *edit, bool erasing);
void edit_move_cursor(edit_state *edit, cell to);
void edit_end_stroke(edit_state *edit);

// Of the board as the view shows it, in whole pixels.
typedef struct {
    point origin;
    float size;
    rect window;
} board_placement;

board_placement edit_placement(const edit_state *edit);
cell edit_cell_at(const edit_state *edit, point at); // perhaps outside the board

void edit_zoom(edit_state *edit, float notches, point about);
void edit_pan(edit_state *edit, point pixels);
void edit_reveal_cursor(edit_state *edit);
