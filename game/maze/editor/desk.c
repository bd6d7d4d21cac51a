#include "game/maze/editor/desk.h"

#include <string.h>

const sketch_mark BRUSHES[BRUSH_COUNT] = {MARK_WALL, MARK_FLOOR, MARK_SHIFTING, MARK_START,
                                          MARK_DOOR, MARK_KEY,   MARK_COIN};

static const float ZOOM_A_NOTCH = 1.25f, CURSOR_MARGIN = 2.5f;

bool desk_open(desk *work, const char *path, diag_list *problems) {
    memset(work, 0, sizeof *work);
    work->problems = problems;
    work->cursor = (cell){2, 2};
    if (!document_open(&work->doc, path, problems)) {
        return false;
    }
    desk_follow(work);
    return true;
}

void desk_close(desk *work) {
    judge_free(&work->court);
    document_close(&work->doc);
}

static cell on_board(const desk *work, cell at) {
    return (cell){clamp_int(at.x, 0, work->map.width - 1), clamp_int(at.y, 0, work->map.height - 1)};
}

void desk_follow(desk *work) {
    const document *doc = &work->doc;
    const int count = sheets_count(doc);
    work->stroke.on = false;
    work->sheet = min_int(work->sheet, count - 1);
    sheets_read(doc, 0, &work->map);
    sheets_read(doc, work->sheet, &work->shown);
    sheets_read(doc, (work->sheet + 1) % count, &work->next);
    work->cursor = on_board(work, work->cursor);
    judge_follow(&work->court, doc);
}

void desk_commit(desk *work) {
    document_commit(&work->doc, work->problems);
    desk_follow(work);
}

void desk_show_sheet(desk *work, int index) {
    desk_end_stroke(work);
    const int count = sheets_count(&work->doc);
    work->sheet = (index + count) % count;
    desk_follow(work);
}

bool desk_add_frame(desk *work) {
    desk_end_stroke(work);
    if (!sheets_can_add(&work->doc)) {
        return false;
    }
    sheets_add(&work->doc, work->sheet++);
    desk_commit(work);
    return true;
}

static void paint(desk *work, cell from) {
    const desk_stroke *stroke = &work->stroke;
    if (work->tool == TOOL_BOX || mark_is_unique(stroke->mark)) {
        work->shown = stroke->before;
        sketch_box(&work->shown, stroke->from, work->cursor, stroke->mark);
    } else if (work->tool == TOOL_FILL) {
        work->shown = stroke->before;
        sketch_fill(&work->shown, work->cursor, stroke->mark);
    } else {
        sketch_line(&work->shown, from, work->cursor, stroke->mark);
    }
    if (work->sheet == 0) {
        work->map = work->shown;
    } else {
        sketch_conform(&work->shown, &work->map);
    }
}

void desk_begin_stroke(desk *work, bool erasing) {
    desk_end_stroke(work);
    const sketch_mark mark = erasing ? MARK_FLOOR : BRUSHES[work->brush];
    if (mark != MARK_WALL && mark != MARK_FLOOR) { // only the map says where the rest are
        desk_show_sheet(work, 0);
    }
    work->stroke = (desk_stroke){true, mark, work->cursor, work->shown};
    paint(work, work->cursor);
}

void desk_move_cursor(desk *work, cell to) {
    const cell from = work->cursor;
    work->cursor = on_board(work, to);
    if (work->stroke.on && !cell_equal(from, work->cursor)) {
        paint(work, from);
    }
}

void desk_end_stroke(desk *work) {
    if (work->stroke.on &&
        memcmp(work->shown.cells, work->stroke.before.cells, sizeof work->shown.cells) != 0) {
        sheets_write(&work->doc, work->sheet, &work->shown);
        desk_commit(work);
    }
    work->stroke.on = false;
}

static float fitting_size(const desk *work) {
    const desk_view *view = &work->view;
    const float size =
        fminf(view->room.width / (float)work->map.width, view->room.height / (float)work->map.height);
    return fmaxf(1, floorf(fminf(size, view->largest)));
}

// Along one side: centred if it fits, else as near to `centre` as leaves no gap.
static float origin_along(float start, float room, float board, float centre) {
    return roundf(start + (board <= room ? (room - board) / 2 : clamp(room / 2 - centre, room - board, 0)));
}

desk_place desk_placed(const desk *work) {
    const desk_view *view = &work->view;
    const float size = fmaxf(fitting_size(work), roundf(view->zoom));
    rect board = {0, 0, (float)work->map.width * size, (float)work->map.height * size};
    board.x = origin_along(view->room.x, view->room.width, board.width, view->centre.x * size);
    board.y = origin_along(view->room.y, view->room.height, board.height, view->centre.y * size);
    return (desk_place){{board.x, board.y}, size, rect_overlap(board, view->room)};
}

static point in_cells(const desk *work, point at) {
    const desk_place place = desk_placed(work);
    return (point){(at.x - place.origin.x) / place.size, (at.y - place.origin.y) / place.size};
}

cell desk_cell_at(const desk *work, point at) {
    const point exact = in_cells(work, at);
    return (cell){(int)floorf(exact.x), (int)floorf(exact.y)};
}

void desk_pan(desk *work, point pixels) {
    work->view.centre = in_cells(work, point_add(rect_centre(work->view.room), point_scale(pixels, -1)));
}

void desk_zoom(desk *work, float notches, point about) {
    desk_view *view = &work->view;
    const point pinned = in_cells(work, about);
    const float wanted =
        fminf(fmaxf(view->zoom, fitting_size(work)) * powf(ZOOM_A_NOTCH, notches), view->largest);
    view->zoom = wanted > fitting_size(work) ? wanted : 0;
    const point offset = point_add(rect_centre(view->room), point_scale(about, -1));
    view->centre = point_add(pinned, point_scale(offset, 1 / desk_placed(work).size));
}

void desk_reveal_cursor(desk *work) {
    desk_view *view = &work->view;
    const float size = desk_placed(work).size;
    const point reach = {fmaxf(0, view->room.width / size / 2 - CURSOR_MARGIN),
                         fmaxf(0, view->room.height / size / 2 - CURSOR_MARGIN)};
    const point at = {(float)work->cursor.x + 0.5f, (float)work->cursor.y + 0.5f};
    view->centre = (point){clamp(view->centre.x, at.x - reach.x, at.x + reach.x),
                           clamp(view->centre.y, at.y - reach.y, at.y + reach.y)};
}
