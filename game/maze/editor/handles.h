// A handle is a cell that a key of the document names, by which that key can be dragged: a plate's `cell`, an
// actor's, or a point of a `path`.
//
// Each change is left uncommitted, with the document parsed again.
#pragma once

#include "game/maze/editor/fields.h"

typedef struct {
    field place;
    int point; // of a path
    cell at;
    bool is_anchor; // it is where its section stands: its `cell`, or without one the first point of its path
} cell_handle;

enum { HANDLES_MOST = 1200 };

typedef struct {
    int count;
    cell_handle items[HANDLES_MOST];
} handle_list;

void handles_find(const document *doc, handle_list *out);

// NULL for none. An anchor comes before any other.
const cell_handle *handles_at(const handle_list *handles, cell at);

// An anchor takes its path along, as far as the board lets it.
void handle_move(document *doc, const cell_handle *handle, cell to, const char_map *map);

// Takes a point out of its path. For an anchor, or one of a path's last two points, it removes the section.
void handle_remove(document *doc, const cell_handle *handle);

// Brings those that a smaller board has left outside back within its border.
void handles_move_inside(document *doc, const char_map *map);

// The first field of the section that has this type. False for none.
bool section_field_of_type(const document *doc, section_ref which, key_type type, field *out);

// Walks the end of a path toward a cell, in straight steps that keep off walls. Walking back shortens it.
void path_extend(value_path *path, cell to, const char_map *map);

// The longest straight walk from a cell.
value_path path_straight_from(cell from, const char_map *map);

void path_write(document *doc, const field *place, const value_path *path);
