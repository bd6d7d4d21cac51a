// The state of the editor while it works on one document. It draws nothing and reads no input.
//
// - The brush is what is painted, and the tool is how: a pen, a rectangle or a fill. The other tools select,
//   link and scroll.
// - A variant is one of the tiles of the brush's kind, such as the red key.
// - A stroke is one press, drag and release; see strokes.h.
// - The viewport is where the board lies on the screen, and how far it is zoomed.
#pragma once

#include "engine/gfx/geometry.h"
#include "game/maze/editor/brushes.h"
#include "game/maze/editor/handles.h"
#include "game/maze/editor/layers.h"
#include "game/maze/editor/links.h"
#include "game/maze/editor/live_check.h"

typedef enum { TOOL_PEN, TOOL_BOX, TOOL_FILL, TOOL_SELECT, TOOL_LINK, TOOL_HAND, TOOL_COUNT } editor_tool;

static inline bool tool_paints(editor_tool tool) {
    return tool <= TOOL_FILL;
}

// For the shortcut that steps through the tools. It skips the hand, which only a pointer needs.
static inline editor_tool tool_after(editor_tool tool) {
    return tool + 1 < TOOL_HAND ? tool + 1 : TOOL_PEN;
}

typedef enum {
    STROKE_NONE,
    // These change the `shown` map, which is written to the document when they end.
    STROKE_PAINT,
    STROKE_TURN,      // of a tile that faces a way
    STROKE_MOVE_MARK, // from one cell to another
    STROKE_LINK,
    // These change the document as they go.
    STROKE_MOVE_HANDLE,
    STROKE_ACTOR, // places one, or draws its path
    STROKE_CLICK, // changes nothing
} stroke_kind;

typedef struct {
    stroke_kind kind;
    bool moved; // the cursor has left its first cell
    cell from;

    map_mark mark;
    char_map before;  // what each step of the stroke starts from
    char_map trace;   // has MARK_UNKNOWN wherever the brush has been
    int tiles_before; // in the document; those after them were added for the stroke

    cell_handle handle; // without a key, for an actor that is new
    cell landing;       // the last cell under the cursor on which it could stand
    value_path path;
} editor_stroke;

// What the player has asked for that only a card can give.
typedef enum {
    QUESTION_NONE,
    QUESTION_KEYS,     // of what is under the cursor
    QUESTION_MAP_FILE, // a change to a map that lives in another file
} editor_question;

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
    os_path came_from;   // the level from which pack.ini was opened; else empty

    int layer;
    char_map map, shown, next; // `next` is the frame after the one shown
    bool all_frames;           // a stroke paints on every layer
    handle_list handles;
    link_list links;
    uint32_t used_tiles; // a bit for each that is on the map

    int brush;
    uint32_t variant; // the character of the one that was chosen; 0 for none
    direction facing;
    int brush_tile; // that the next stroke paints, or turns a copy of; NO_TILE for a new one
    editor_tool tool;
    editor_question question;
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

void edit_choose_brush(edit_state *edit, int index, uint32_t variant);

// Writes a [tile] of this kind, in a new group if it is linked, and commits it. Returns its index, or NO_TILE
// after saying why not.
int edit_add_tile(edit_state *edit, mechanic_id kind);

// Writes an [actor] of this kind, with no cell, and leaves it uncommitted.
section_ref edit_add_actor(edit_state *edit, mechanic_id kind);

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
