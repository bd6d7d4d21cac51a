#include "game/maze/editor/commands.h"

#include "game/maze/view/style.h"

static void zoom_about_cursor(edit_state *edit, float notches) {
    const board_placement place = edit_placement(edit);
    const point cursor = point_add(place.origin, point_scale(cell_centre(edit->cursor), place.size));
    edit_zoom(edit, notches, rect_contains(place.window, cursor) ? cursor : rect_centre(place.window));
}

// The tiles of a kind that is counted or faces a way choose themselves, so they are not stepped through.
static int next_variant(const edit_state *edit, editor_brush brush, int from, int step) {
    const tile_set *tiles = &edit->doc.tiles;
    if (brush.type != BRUSH_TILE || tile_kind_cells_needed(brush.kind) > 0 ||
        tile_kind_facing_key(brush.kind)) {
        return NO_TILE;
    }
    for (int tile = from + step; tile >= 0 && tile < tiles->count; tile += step) {
        if (tiles->tiles[tile].kind == brush.kind) {
            return tile;
        }
    }
    return NO_TILE;
}

static void choose_tile(edit_state *edit, int brush, int tile) {
    edit_choose_brush(edit, brush, tile == NO_TILE ? 0 : edit->doc.tiles.tiles[tile].character);
}

static void step_brush(edit_state *edit, int step) {
    int brush = edit->brush;
    int tile = next_variant(edit, brush_at(brush), edit->brush_tile, step);
    if (tile == NO_TILE) {
        brush = (brush + step + brush_count()) % brush_count();
        tile = next_variant(edit, brush_at(brush), step > 0 ? -1 : edit->doc.tiles.count, step);
    }
    choose_tile(edit, brush, tile);
}

// From the red key, the lock's brush is the red lock, even if there is none yet.
static void choose_brush(edit_state *edit, int brush) {
    const tile_set *tiles = &edit->doc.tiles;
    const mechanic_id kind = brush_at(brush).kind;
    const editor_tile *now = edit->brush_tile == NO_TILE ? NULL : &tiles->tiles[edit->brush_tile];
    const bool is_partner =
        now && now->kind != kind && tile_kind_link_key(kind) && tile_kind_partner(now->kind) == kind;
    uint32_t variant = brush == edit->brush ? edit->variant : is_partner ? NEW_TILE_WANTED : 0;
    for (const editor_tile *tile = tiles->tiles; is_partner && tile < tiles->tiles + tiles->count; tile++) {
        variant = variant == NEW_TILE_WANTED && tile->group == now->group && tile->kind == kind
                      ? tile->character
                      : variant;
    }
    edit_choose_brush(edit, brush, variant);
}

bool edit_offers(const edit_state *edit, editor_command_kind kind) {
    const document *doc = &edit->doc;
    const editor_brush brush = brush_at(edit->brush);
    switch (kind) {
    case DO_NEW_VARIANT:
        return !doc->is_pack && brush.type == BRUSH_TILE && !tile_kind_facing_key(brush.kind);
    case DO_BRUSH_KEYS:
        return !doc->is_pack && edit->brush_tile != NO_TILE;
    case DO_ALL_FRAMES:
        return layers_count(doc) > 1;
    case DO_SWITCH_FILE:
        return doc->is_pack ? edit->came_from.text[0] != 0 : doc->home.pack.manifest.count > 0;
    case DO_BRUSH:
    case DO_NEXT_BRUSH:
    case DO_PREVIOUS_BRUSH:
    case DO_TURN:
    case DO_TOOL:
    case DO_NEXT_TOOL:
    case DO_NEXT_LAYER:
    case DO_ADD_FRAME:
    case DO_TEST:
    case DO_SIZE:
        return !doc->is_pack;
    default:
        return true;
    }
}

bool edit_run_command(edit_state *edit, editor_command command) {
    edit_end_stroke(edit);
    if (!edit_offers(edit, command.kind)) {
        return true;
    }
    switch (command.kind) {
    case DO_UNDO:
    case DO_REDO:
        (command.kind == DO_UNDO ? document_undo : document_redo)(&edit->doc);
        edit_sync(edit);
        break;
    case DO_BRUSH:
        choose_brush(edit, command.index);
        break;
    case DO_NEXT_BRUSH:
    case DO_PREVIOUS_BRUSH:
        step_brush(edit, command.kind == DO_NEXT_BRUSH ? 1 : -1);
        break;
    case DO_VARIANT:
        choose_tile(edit, edit->brush, command.index);
        break;
    case DO_NEW_VARIANT:
        choose_tile(edit, edit->brush, edit_add_tile(edit, brush_at(edit->brush).kind));
        break;
    case DO_TURN:
        edit_turn(edit);
        break;
    case DO_ALL_FRAMES:
        edit->all_frames = !edit->all_frames;
        break;
    case DO_TOOL:
        edit->tool = (editor_tool)command.index;
        break;
    case DO_NEXT_TOOL:
        edit->tool = tool_after(edit->tool);
        break;
    case DO_LAYER:
        edit_show_layer(edit, command.index);
        break;
    case DO_NEXT_LAYER:
    case DO_PREVIOUS_LAYER:
        edit_show_layer(edit, edit->layer + (command.kind == DO_NEXT_LAYER ? 1 : -1));
        break;
    case DO_ZOOM_IN:
    case DO_ZOOM_OUT:
        zoom_about_cursor(edit, command.kind == DO_ZOOM_IN ? 2 : -2);
        break;
    case DO_ZOOM_AROUND:
        zoom_about_cursor(edit, edit->view.zoom < edit->view.largest / 2 ? 3 : -GRID_MAX_SIDE);
        break;
    case DO_FIT:
        edit->view.zoom = 0;
        break;
    default:
        return command.kind == DO_NOTHING;
    }
    return true;
}
