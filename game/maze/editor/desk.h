// The editor at work on a document: the brush, the cursor, the stroke under way and the view. It draws
// nothing.
#pragma once

#include "engine/gfx/geometry.h"
#include "game/maze/editor/judge.h"
#include "game/maze/editor/sheets.h"

enum { BRUSH_COUNT = 7 };
extern const sketch_mark BRUSHES[BRUSH_COUNT];

typedef enum { TOOL_PEN, TOOL_BOX, TOOL_FILL, TOOL_HAND, TOOL_COUNT } desk_tool;

typedef struct {
    bool on;
    sketch_mark mark;
    cell from;
    sketch before;
} desk_stroke;

// Where the board lies on the screen.
typedef struct {
    float zoom;   // pixels to a cell; 0 fits the whole board
    point centre; // in cells
    rect room;
    float largest; // cell, in pixels
} desk_view;

typedef struct {
    document doc;
    judge court;
    diag_list *problems; // for what cannot be done; the document has its own

    int sheet;
    sketch map, shown, next; // `next` is the frame after the one shown
    int brush;
    desk_tool tool;
    cell cursor;
    desk_stroke stroke;
    desk_view view;
} desk;

// Close it even after a failure.
bool desk_open(desk *work, const char *path, diag_list *problems);
void desk_close(desk *work);

// Call after changing the document: the first commits the change.
void desk_commit(desk *work);
void desk_follow(desk *work);

void desk_show_sheet(desk *work, int index); // around the ends
bool desk_add_frame(desk *work);             // false when there is no room for one

// A stroke begins at the cursor, follows it, and ends as one step of the history. Erasing paints floor.
void desk_begin_stroke(desk *work, bool erasing);
void desk_move_cursor(desk *work, cell to);
void desk_end_stroke(desk *work);

// Of the board as the view shows it, in whole pixels.
typedef struct {
    point origin;
    float size;
    rect window;
} desk_place;

desk_place desk_placed(const desk *work);
cell desk_cell_at(const desk *work, point at); // perhaps outside the board

void desk_zoom(desk *work, float notches, point about);
void desk_pan(desk *work, point pixels);
void desk_reveal_cursor(desk *work);
