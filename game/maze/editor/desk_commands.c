#include "game/maze/editor/desk_commands.h"

static void zoom_about_cursor(desk *work, float notches) {
    const desk_place place = desk_placed(work);
    const point cursor = point_add(
        place.origin,
        point_scale((point){(float)work->cursor.x + 0.5f, (float)work->cursor.y + 0.5f}, place.size));
    desk_zoom(work, notches, rect_contains(place.window, cursor) ? cursor : rect_centre(place.window));
}

bool desk_obey(desk *work, desk_command order) {
    desk_end_stroke(work);
    switch (order.verb) {
    case DO_UNDO:
    case DO_REDO:
        (order.verb == DO_UNDO ? document_undo : document_redo)(&work->doc);
        desk_follow(work);
        break;
    case DO_BRUSH:
        work->brush = order.index;
        work->tool = work->tool == TOOL_HAND ? TOOL_PEN : work->tool;
        break;
    case DO_NEXT_BRUSH:
    case DO_PREVIOUS_BRUSH:
        work->brush = (work->brush + (order.verb == DO_NEXT_BRUSH ? 1 : BRUSH_COUNT - 1)) % BRUSH_COUNT;
        break;
    case DO_TOOL:
        work->tool = (desk_tool)order.index;
        break;
    case DO_NEXT_TOOL: // a cursor needs no hand
        work->tool = work->tool + 1 < TOOL_HAND ? work->tool + 1 : TOOL_PEN;
        break;
    case DO_SHEET:
        desk_show_sheet(work, order.index);
        break;
    case DO_NEXT_SHEET:
    case DO_PREVIOUS_SHEET:
        desk_show_sheet(work, work->sheet + (order.verb == DO_NEXT_SHEET ? 1 : -1));
        break;
    case DO_ZOOM_IN:
    case DO_ZOOM_OUT:
        zoom_about_cursor(work, order.verb == DO_ZOOM_IN ? 2 : -2);
        break;
    case DO_ZOOM_AROUND:
        zoom_about_cursor(work, work->view.zoom < work->view.largest / 2 ? 3 : -GRID_MAX_SIDE);
        break;
    case DO_FIT:
        work->view.zoom = 0;
        break;
    default:
        return order.verb == DO_NOTHING;
    }
    return true;
}
