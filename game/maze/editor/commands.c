#include "game/maze/editor/commands.h"

static void zoom_about_cursor(edit_state *edit, float notches) {
    const board_placement place = edit_placement(edit);
    const point cursor = point_add(
        place.origin,
        point_scale((point){(float)edit->cursor.x + 0.5f, (float)edit->cursor.y + 0.5f}, place.size));
    edit_zoom(edit, notches, rect_contains(place.window, cursor) ? cursor : rect_centre(place.window));
}

bool edit_run_command(edit_state *edit, editor_command command) {
    edit_end_stroke(edit);
    switch (command.kind) {
    case DO_UNDO:
    case DO_REDO:
        (command.kind == DO_UNDO ? document_undo : document_redo)(&edit->doc);
        edit_sync(edit);
        break;
    case DO_BRUSH:
        edit->brush = command.index;
        edit->tool = edit->tool == TOOL_HAND ? TOOL_PEN : edit->tool;
        break;
    case DO_NEXT_BRUSH:
    case DO_PREVIOUS_BRUSH:
        edit->brush = (edit->brush + (command.kind == DO_NEXT_BRUSH ? 1 : brush_count() - 1)) % brush_count();
        break;
    case DO_TOOL:
        edit->tool = (editor_tool)command.index;
        break;
    case DO_NEXT_TOOL: // a cursor needs no hand
        edit->tool = edit->tool + 1 < TOOL_HAND ? edit->tool + 1 : TOOL_PEN;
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
