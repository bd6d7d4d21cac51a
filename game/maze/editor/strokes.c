#include "game/maze/editor/strokes.h"

#include "engine/base/utf8.h"
#include "game/maze/editor/tile_sections.h"

#include <stdlib.h>
#include <string.h>

static const direction CLOCKWISE[DIRECTION_COUNT] = {[DIRECTION_UP] = DIRECTION_RIGHT,
                                                     [DIRECTION_RIGHT] = DIRECTION_DOWN,
                                                     [DIRECTION_DOWN] = DIRECTION_LEFT,
                                                     [DIRECTION_LEFT] = DIRECTION_UP};

static direction way_toward(cell from, cell to) {
    if (abs(to.x - from.x) >= abs(to.y - from.y)) {
        return to.x < from.x ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    return to.y < from.y ? DIRECTION_UP : DIRECTION_DOWN;
}

static bool changes_the_map(stroke_kind kind) {
    return kind >= STROKE_PAINT && kind <= STROKE_LINK;
}

static bool is_object(map_mark mark) {
    return mark != MARK_WALL && mark != MARK_FLOOR && mark != MARK_SHIFTING;
}

static bool faces_a_way(const edit_state *edit, map_mark mark) {
    return tile_of_mark(mark) != NO_TILE &&
           tile_kind_facing_key(edit->doc.tiles.tiles[tile_of_mark(mark)].kind);
}

// The tile of this kind that is like the other but faces as the brush does.
static int find_turned(edit_state *edit, mechanic_id kind, int like) {
    tile_desired desired = {kind, like, tile_kind_facing_key(kind)};
    utf8_copy(desired.value.text, sizeof desired.value.text, DIRECTION_NAMES[edit->facing]);
    return tile_sections_find_or_add(&edit->doc, &desired);
}

// Where the set has no room for it, the stroke goes on with the tile that it has.
static void turn_stroke(edit_state *edit, direction way) {
    const int like = tile_of_mark(edit->stroke.mark);
    edit->facing = way;
    const int tile = find_turned(edit, edit->doc.tiles.tiles[like].kind, like);
    edit->stroke.mark = mark_of_tile(tile == NO_TILE ? like : tile);
}

// Each cell faces the way in which the pen entered it, and the first the way in which it left.
static void lay_lane(edit_state *edit, cell at) {
    for (bool first = !edit->stroke.moved; !cell_equal(at, edit->cursor); first = false) {
        turn_stroke(edit, way_toward(at, edit->cursor));
        if (first) {
            char_map_put(&edit->shown, at, edit->stroke.mark);
        }
        at = cell_step(at, edit->facing);
        char_map_put(&edit->shown, at, edit->stroke.mark);
        char_map_put(&edit->stroke.trace, at, MARK_UNKNOWN);
    }
}

static void use_tool(const edit_state *edit, char_map *board, cell from, map_mark mark) {
    const editor_stroke *stroke = &edit->stroke;
    if (char_map_is_single(&stroke->before, stroke->mark)) {
        // It leaves the cells of its own kind alone, or a stray click would break up another pair.
        const int tile = tile_of_mark(stroke->mark);
        *board = stroke->before;
        if (tile == NO_TILE ||
            tile_set_kind_at(&edit->doc.tiles, board, edit->cursor) != edit->doc.tiles.tiles[tile].kind) {
            char_map_put(board, edit->cursor, mark);
        }
    } else if (edit->tool == TOOL_BOX) {
        *board = stroke->before;
        char_map_box(board, stroke->from, edit->cursor, mark);
    } else if (edit->tool == TOOL_FILL) {
        *board = stroke->before;
        char_map_fill(board, edit->cursor, mark);
    } else {
        char_map_line(board, from, edit->cursor, mark);
    }
}

static void paint(edit_state *edit, cell from) {
    if (edit->tool == TOOL_PEN && faces_a_way(edit, edit->stroke.mark) && !cell_equal(from, edit->cursor)) {
        lay_lane(edit, from);
    } else {
        use_tool(edit, &edit->shown, from, edit->stroke.mark);
        use_tool(edit, &edit->stroke.trace, from, MARK_UNKNOWN);
    }
}

static void turn_tile(edit_state *edit, direction way) {
    turn_stroke(edit, way);
    char_map_put(&edit->shown, edit->stroke.from, edit->stroke.mark);
}

static void move_mark(edit_state *edit) {
    edit->shown = edit->stroke.before;
    if (!is_object(char_map_at(&edit->shown, edit->cursor))) {
        edit->shown.cells[edit->stroke.from.y][edit->stroke.from.x] = MARK_FLOOR;
        char_map_put(&edit->shown, edit->cursor, edit->stroke.mark);
    }
}

static bool actor_can_begin(const char_map *map, cell at) {
    const map_mark mark = char_map_at(map, at);
    return mark != MARK_WALL && mark != MARK_START && mark != MARK_DOOR;
}

static void place_actor(edit_state *edit) {
    editor_stroke *stroke = &edit->stroke;
    const bool is_new = !stroke->handle.place.key;
    const section_ref which =
        is_new ? edit_add_actor(edit, brush_at(edit->brush).kind) : stroke->handle.place.in;
    field own_cell, path;
    const bool has_path = section_field_of_type(&edit->doc, which, KEY_PATH, &path);
    if (section_field_of_type(&edit->doc, which, KEY_CELL, &own_cell) && (is_new || !has_path)) {
        field_write(&edit->doc, &own_cell, field_spell_cell(has_path ? stroke->from : stroke->landing).text);
    }
    path_extend(&stroke->path, edit->cursor, &edit->map);
    if (has_path && stroke->path.count > 1) {
        path_write(&edit->doc, &path, &stroke->path);
    } else if (has_path && is_new) {
        const value_path straight = path_straight_from(stroke->from, &edit->map);
        path_write(&edit->doc, &path, &straight);
    }
}

// Brings the stroke up to the cursor, which was at `from`.
static void follow(edit_state *edit, cell from) {
    editor_stroke *stroke = &edit->stroke;
    if (!changes_the_map(stroke->kind)) {
        document_revert(&edit->doc);
        const bool fits = !stroke->handle.is_anchor && stroke->kind == STROKE_MOVE_HANDLE
                              ? char_map_at(&edit->map, edit->cursor) != MARK_WALL
                              : actor_can_begin(&edit->map, edit->cursor);
        stroke->landing = fits ? edit->cursor : stroke->landing;
    }
    if (stroke->kind == STROKE_PAINT) {
        paint(edit, from);
    } else if (stroke->kind == STROKE_TURN && !cell_equal(stroke->from, edit->cursor)) {
        turn_tile(edit, way_toward(stroke->from, edit->cursor));
    } else if (stroke->kind == STROKE_MOVE_MARK) {
        move_mark(edit);
    } else if (stroke->kind == STROKE_LINK) {
        edit->shown = stroke->before;
        links_make(&edit->doc, &edit->shown, stroke->from, edit->cursor);
    } else if (stroke->kind == STROKE_MOVE_HANDLE) {
        handle_move(&edit->doc, &stroke->handle, stroke->landing, &edit->map);
    } else if (stroke->kind == STROKE_ACTOR) {
        place_actor(edit);
    }
    if (!changes_the_map(stroke->kind) || edit->doc.tiles.count > stroke->tiles_before) {
        document_preview(&edit->doc);
        handles_find(&edit->doc, &edit->handles);
    }
    if (edit->layer == 0) {
        edit->map = edit->shown;
        edit->used_tiles = tile_set_used(&edit->map);
        links_find(&edit->doc.tiles, &edit->map, &edit->links);
    } else {
        char_map_conform(&edit->shown, &edit->map);
    }
}

// Gives the stroke a tile that may have just been added.
static bool take_tile(edit_state *edit, int tile) {
    edit->stroke.mark = mark_of_tile(tile);
    edit->variant = tile == NO_TILE ? edit->variant : edit->doc.tiles.tiles[tile].character;
    edit->shown.counted_tiles = tile_set_counted(&edit->doc.tiles);
    return tile != NO_TILE || DIAG_FAIL(edit->problems, NOWHERE, "editor.no_tile_room");
}

static stroke_kind begin_tile(edit_state *edit, mechanic_id kind) {
    const tile_set *tiles = &edit->doc.tiles;
    int tile = tile_set_choose(tiles, &edit->map, kind, edit->variant);
    if (tile_kind_facing_key(kind)) {
        if (edit->tool == TOOL_PEN && tile_set_kind_at(tiles, &edit->map, edit->cursor) == kind) {
            edit->stroke.mark = char_map_at(&edit->map, edit->cursor);
            return STROKE_TURN;
        }
        tile = find_turned(edit, kind, tile);
    } else if (tile == NO_TILE) {
        tile = tile_sections_add_fresh(&edit->doc, kind, true);
    }
    return take_tile(edit, tile) ? STROKE_PAINT : STROKE_NONE;
}

static stroke_kind begin_link(edit_state *edit, editor_brush brush) {
    const tile_set *tiles = &edit->doc.tiles;
    if (tile_kind_partner(tile_set_kind_at(tiles, &edit->map, edit->cursor)) != MECHANIC_COUNT) {
        return STROKE_LINK;
    }
    const map_mark under = char_map_at(&edit->map, edit->cursor);
    if (brush.type != BRUSH_TILE || tile_kind_partner(brush.kind) == MECHANIC_COUNT || under == MARK_START ||
        under == MARK_DOOR) {
        DIAG_FAIL(edit->problems, NOWHERE, "editor.nothing_to_link");
        return STROKE_NONE;
    }
    int tile = tile_set_choose(tiles, &edit->map, brush.kind, edit->variant);
    if (tile == NO_TILE || char_map_count(&edit->map, mark_of_tile(tile)) > 0) {
        tile = tile_sections_add_fresh(&edit->doc, brush.kind, false);
    }
    if (!take_tile(edit, tile)) {
        return STROKE_NONE;
    }
    char_map_put(&edit->shown, edit->cursor, edit->stroke.mark);
    return STROKE_LINK;
}

static bool is_of_an_actor(const cell_handle *handle) {
    return handle && section_is_actor(handle->place.in.name);
}

static stroke_kind begin_actor(edit_state *edit, const cell_handle *handle) {
    if (is_of_an_actor(handle)) {
        edit->stroke.handle = *handle;
        return handle->is_anchor ? STROKE_ACTOR : STROKE_MOVE_HANDLE;
    }
    if (edit->doc.actors.count >= ACTORS_MOST) {
        DIAG_FAIL(edit->problems, NOWHERE, "editor.no_actor_room");
        return STROKE_NONE;
    }
    return actor_can_begin(&edit->map, edit->cursor) ? STROKE_ACTOR : STROKE_NONE;
}

static stroke_kind begin_selection(edit_state *edit, const cell_handle *handle) {
    if (handle) {
        edit->stroke.handle = *handle;
        return STROKE_MOVE_HANDLE;
    }
    edit->stroke.mark = char_map_at(&edit->shown, edit->cursor);
    const bool movable =
        is_object(edit->stroke.mark) && edit->stroke.mark != MARK_UNKNOWN && layers_are_editable(&edit->doc);
    return movable ? STROKE_MOVE_MARK : STROKE_CLICK;
}

static stroke_kind begin(edit_state *edit, bool erasing) {
    const editor_brush brush = brush_at(edit->brush);
    const bool paints = erasing || tool_paints(edit->tool);
    if (!erasing && !(paints && (brush.mark == MARK_WALL || brush.mark == MARK_FLOOR))) {
        edit_show_layer(edit, 0); // only the map says where the rest are
    }
    const cell_handle *handle = handles_at(&edit->handles, edit->cursor);
    if (edit->doc.is_pack || (!erasing && edit->tool == TOOL_SELECT)) {
        return erasing ? STROKE_NONE : begin_selection(edit, handle);
    }
    if (erasing && is_of_an_actor(handle)) {
        handle_remove(&edit->doc, handle);
        edit_commit(edit);
        return STROKE_NONE;
    }
    if (!erasing && (paints ? brush.type == BRUSH_ACTOR : is_of_an_actor(handle))) {
        return begin_actor(edit, handle);
    }
    if (!layers_are_editable(&edit->doc) && (edit->layer == 0 || edit->all_frames)) {
        edit->question = QUESTION_MAP_FILE;
        return STROKE_NONE;
    }
    if (!paints) {
        return begin_link(edit, brush);
    }
    edit->stroke.mark = erasing ? MARK_FLOOR : brush.mark;
    return !erasing && brush.type == BRUSH_TILE ? begin_tile(edit, brush.kind) : STROKE_PAINT;
}

void edit_begin_stroke(edit_state *edit, bool erasing) {
    edit_end_stroke(edit);
    editor_stroke *stroke = &edit->stroke;
    *stroke = (editor_stroke){.from = edit->cursor,
                              .landing = edit->cursor,
                              .tiles_before = edit->doc.tiles.count,
                              .path = {1, {{edit->cursor.x, edit->cursor.y}}}};
    const stroke_kind kind = begin(edit, erasing);
    stroke->kind = kind;
    stroke->before = stroke->trace = edit->shown;
    if (kind != STROKE_NONE) {
        follow(edit, edit->cursor);
    }
}

void edit_move_cursor(edit_state *edit, cell to) {
    const cell from = edit->cursor;
    edit->cursor = char_map_nearest(&edit->map, to);
    if (edit->stroke.kind != STROKE_NONE && !cell_equal(from, edit->cursor)) {
        follow(edit, from);
        edit->stroke.moved = true;
    }
}

// In a frame, whatever is not wall is an opening.
static void copy_trace(const edit_state *edit, char_map *board, int layer) {
    const editor_stroke *stroke = &edit->stroke;
    for (cell at = {0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            if (char_map_at(&stroke->trace, at) == MARK_UNKNOWN &&
                char_map_at(&edit->shown, at) != MARK_UNKNOWN) {
                char_map_put(board, at, layer == 0 || stroke->mark == MARK_WALL ? stroke->mark : MARK_FLOOR);
            }
        }
    }
}

// The map goes first, since frames conform to it.
static void write_layers(edit_state *edit) {
    const bool on_all = edit->all_frames && edit->stroke.kind == STROKE_PAINT;
    for (int layer = 0; layer < layers_count(&edit->doc); layer++) {
        char_map old;
        layers_read(&edit->doc, layer, &old);
        char_map board = old;
        if (layer == edit->layer && !(on_all && layer > 0)) {
            board = edit->shown;
        } else if (on_all) {
            copy_trace(edit, &board, layer);
        }
        for (int y = 0; y < board.height; y++) {
            if (memcmp(board.cells[y], old.cells[y], (size_t)board.width) != 0) {
                layers_write(&edit->doc, layer, &board);
                break;
            }
        }
    }
}

// Of the tiles that were added on the way, only those that ended on the map stay.
static void write_map(edit_state *edit) {
    document *doc = &edit->doc;
    uint32_t unused[TILES_MOST];
    int count = 0;
    for (int tile = edit->stroke.tiles_before; tile < doc->tiles.count; tile++) {
        if (char_map_count(&edit->map, mark_of_tile(tile)) == 0) {
            unused[count++] = doc->tiles.tiles[tile].character;
        }
    }
    write_layers(edit);
    for (int i = 0; i < count; i++) {
        section_remove(doc, section_of_tile(doc, tile_set_find(&doc->tiles, unused[i])));
    }
}

static bool adds_a_tile_too_many(const edit_state *edit) {
    char_map old;
    layers_read(&edit->doc, 0, &old);
    return tile_set_is_overused(&edit->doc.tiles, &edit->map) &&
           !tile_set_is_overused(&edit->doc.tiles, &old);
}

void edit_end_stroke(edit_state *edit) {
    const editor_stroke *stroke = &edit->stroke;
    if (stroke->kind == STROKE_NONE) {
        return;
    }
    const int tile = tile_of_mark(stroke->mark);
    if (stroke->kind == STROKE_TURN && !stroke->moved && tile != NO_TILE) {
        const direction facing = edit->doc.tiles.tiles[tile].facing;
        turn_tile(edit, facing == DIRECTION_COUNT ? DIRECTION_UP : CLOCKWISE[facing]);
        edit->map = edit->shown;
    }
    const bool takes_hold = edit->tool == TOOL_SELECT
                                ? stroke->kind != STROKE_PAINT && stroke->kind != STROKE_TURN
                                : stroke->handle.place.key != NULL;
    if (takes_hold && !stroke->moved) {
        edit->question = QUESTION_KEYS;
    }
    if (changes_the_map(stroke->kind) && adds_a_tile_too_many(edit)) {
        DIAG_FAIL(edit->problems, NOWHERE, "editor.no_tile_room");
        document_revert(&edit->doc);
    } else if (changes_the_map(stroke->kind)) {
        write_map(edit);
    }
    edit_commit(edit);
}

void edit_turn(edit_state *edit) {
    const map_mark mark = char_map_at(&edit->map, edit->cursor);
    if (!faces_a_way(edit, mark) || !layers_are_editable(&edit->doc)) {
        edit->facing = CLOCKWISE[edit->facing];
        return;
    }
    edit_show_layer(edit, 0);
    edit->stroke = (editor_stroke){STROKE_TURN, .from = edit->cursor, .mark = mark,
                                   .tiles_before = edit->doc.tiles.count};
    edit_end_stroke(edit);
}
