#include "game/maze/editor/edit_state.h"

#include "game/maze/editor/tile_sections.h"
#include "game/maze/view/style.h"

#include "engine/base/ini/ini_edit.h"
#include "game/maze/editor/strokes.h"

#include <string.h>

static const float ZOOM_A_NOTCH = 1.25f, CURSOR_MARGIN = 2.5f;

bool edit_open(edit_state *edit, const char *path, diag_list *problems) {
    memset(edit, 0, sizeof *edit);
    edit->problems = problems;
    edit->cursor = (cell){2, 2};
    if (!document_open(&edit->doc, path, problems)) {
        return false;
    }
    edit->facing = DIRECTION_RIGHT;
    edit->tool = edit->doc.is_pack ? TOOL_SELECT : TOOL_PEN;
    edit_sync(edit);
    return true;
}

void edit_close(edit_state *edit) {
    live_check_free(&edit->check);
    document_close(&edit->doc);
}

static void choose_brush_tile(edit_state *edit) {
    const editor_brush brush = brush_at(edit->brush);
    edit->brush_tile = brush.type == BRUSH_TILE
                           ? tile_set_choose(&edit->doc.tiles, &edit->map, brush.kind, edit->variant)
                           : NO_TILE;
}

void edit_sync(edit_state *edit) {
    const document *doc = &edit->doc;
    const int count = layers_count(doc);
    edit->stroke.kind = STROKE_NONE;
    edit->layer = min_int(edit->layer, count - 1);
    layers_read(doc, 0, &edit->map);
    layers_read(doc, edit->layer, &edit->shown);
    layers_read(doc, (edit->layer + 1) % count, &edit->next);
    handles_find(doc, &edit->handles);
    links_find(&doc->tiles, &edit->map, &edit->links);
    edit->used_tiles = tile_set_used(&edit->map);
    choose_brush_tile(edit);
    edit->cursor = char_map_nearest(&edit->map, edit->cursor);
    live_check_sync(&edit->check, doc);
}

void edit_commit(edit_state *edit) {
    document_commit(&edit->doc, edit->problems);
    edit_sync(edit);
}

void edit_show_layer(edit_state *edit, int index) {
    edit_end_stroke(edit);
    const int count = layers_count(&edit->doc);
    edit->layer = (index + count) % count;
    edit_sync(edit);
}

bool edit_add_frame(edit_state *edit) {
    edit_end_stroke(edit);
    if (!layers_can_add(&edit->doc)) {
        return false;
    }
    layers_add(&edit->doc, edit->layer++);
    edit_commit(edit);
    return true;
}

void edit_remove_section(edit_state *edit, section_ref which) {
    document *doc = &edit->doc;
    const int copies = section_count(doc, which);
    const int tile = section_tile(doc, which);
    if (tile != NO_TILE && layers_section(doc, 0) &&
        !tile_palette_find(&doc->home.defaults.tiles, doc->tiles.tiles[tile].character) &&
        char_map_count(&edit->map, mark_of_tile(tile)) > 0) {
        char_map_erase(&edit->map, mark_of_tile(tile));
        layers_write(doc, 0, &edit->map);
    }
    if (section_count(doc, which) == copies) { // a bare [tile] has gone with its cells
        section_remove(doc, which);
    }
    edit_commit(edit);
}

void edit_choose_brush(edit_state *edit, int index, uint32_t variant) {
    const editor_brush brush = brush_at(index);
    const bool can_link = brush.type == BRUSH_TILE && tile_kind_partner(brush.kind) != MECHANIC_COUNT;
    const int tile = tile_set_find(&edit->doc.tiles, variant);
    edit->brush = index;
    edit->variant = variant;
    edit->tool = tool_paints(edit->tool) || (edit->tool == TOOL_LINK && can_link) ? edit->tool : TOOL_PEN;
    if (tile != NO_TILE && edit->doc.tiles.tiles[tile].facing != DIRECTION_COUNT) {
        edit->facing = edit->doc.tiles.tiles[tile].facing;
    }
    choose_brush_tile(edit);
}

int edit_add_tile(edit_state *edit, mechanic_id kind) {
    const int tile = tile_sections_add_fresh(&edit->doc, kind, true);
    if (tile == NO_TILE) {
        DIAG_FAIL(edit->problems, NOWHERE, "editor.no_tile_room");
    }
    edit_commit(edit);
    return tile < edit->doc.tiles.count ? tile : NO_TILE;
}

section_ref edit_add_actor(edit_state *edit, mechanic_id kind) {
    document *doc = &edit->doc;
    ini_edit_add(&doc->bytes, section_add_header(doc, "actor"), "kind", MECHANIC_SECTIONS[kind]->name);
    document_parse(doc);
    return (section_ref){"actor", section_count(doc, (section_ref){"actor"})};
}

static float fitting_size(const edit_state *edit) {
    const editor_viewport *view = &edit->view;
    const float size =
        fminf(view->room.width / (float)edit->map.width, view->room.height / (float)edit->map.height);
    return fmaxf(1, floorf(fminf(size, view->largest)));
}

// Along one side: centred if it fits, else as near to `centre` as leaves no gap.
static float origin_along(float start, float room, float board, float centre) {
    return roundf(start + (board <= room ? (room - board) / 2 : clamp(room / 2 - centre, room - board, 0)));
}

board_placement edit_placement(const edit_state *edit) {
    const editor_viewport *view = &edit->view;
    const float size = fmaxf(fitting_size(edit), roundf(view->zoom));
    rect board = {0, 0, (float)edit->map.width * size, (float)edit->map.height * size};
    board.x = origin_along(view->room.x, view->room.width, board.width, view->centre.x * size);
    board.y = origin_along(view->room.y, view->room.height, board.height, view->centre.y * size);
    return (board_placement){{board.x, board.y}, size, rect_overlap(board, view->room)};
}

static point in_cells(const edit_state *edit, point at) {
    const board_placement place = edit_placement(edit);
    return (point){(at.x - place.origin.x) / place.size, (at.y - place.origin.y) / place.size};
}

cell edit_cell_at(const edit_state *edit, point at) {
    const point exact = in_cells(edit, at);
    return (cell){(int)floorf(exact.x), (int)floorf(exact.y)};
}

void edit_pan(edit_state *edit, point pixels) {
    edit->view.centre = in_cells(edit, point_add(rect_centre(edit->view.room), point_scale(pixels, -1)));
}

void edit_zoom(edit_state *edit, float notches, point about) {
    editor_viewport *view = &edit->view;
    const point pinned = in_cells(edit, about);
    const float wanted =
        fminf(fmaxf(view->zoom, fitting_size(edit)) * powf(ZOOM_A_NOTCH, notches), view->largest);
    view->zoom = wanted > fitting_size(edit) ? wanted : 0;
    const point offset = point_add(rect_centre(view->room), point_scale(about, -1));
    view->centre = point_add(pinned, point_scale(offset, 1 / edit_placement(edit).size));
}

void edit_reveal_cursor(edit_state *edit) {
    editor_viewport *view = &edit->view;
    const float size = edit_placement(edit).size;
    const point reach = {fmaxf(0, view->room.width / size / 2 - CURSOR_MARGIN),
                         fmaxf(0, view->room.height / size / 2 - CURSOR_MARGIN)};
    const point at = cell_centre(edit->cursor);
    view->centre = (point){clamp(view->centre.x, at.x - reach.x, at.x + reach.x),
                           clamp(view->centre.y, at.y - reach.y, at.y + reach.y)};
}
