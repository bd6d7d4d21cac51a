#include "game/maze/editor/handles.h"

#include <stdlib.h>

static cell cell_of(value_pair pair) {
    return (cell){pair.x, pair.y};
}

// A cell is read as a path of one point. Empty if the key is left out or malformed.
static value_path points_of(const document *doc, const field *place) {
    const ini_entry *entry = field_entry(doc, place);
    value_path path = {1};
    const bool read = entry && (place->key->type == KEY_PATH ? value_cells(entry->value, &path)
                                                             : value_cell(entry->value, path.points));
    return read ? path : (value_path){0};
}

static void add_section(const document *doc, section_ref which, handle_list *out) {
    field fields[SECTION_MOST_FIELDS];
    const int count = fields_of(doc, which, fields);
    const int first = out->count;
    for (const field *place = fields; place < fields + count; place++) {
        const bool names_cells = place->key->type == KEY_CELL || place->key->type == KEY_PATH;
        const value_path path = names_cells ? points_of(doc, place) : (value_path){0};
        for (int i = 0; i < path.count && out->count < HANDLES_MOST; i++) {
            const bool is_anchor = out->count == first || place->key->type == KEY_CELL;
            out->items[out->count++] = (cell_handle){*place, i, cell_of(path.points[i]), is_anchor};
        }
    }
}

void handles_find(const document *doc, handle_list *out) {
    out->count = 0;
    section_kind kind;
    for (int i = 0; !doc->is_pack && section_kind_at(i, &kind); i++) {
        const int copies = min_int(section_count(doc, (section_ref){kind.name}), kind.most);
        for (int copy = 1; copy <= copies; copy++) {
            add_section(doc, (section_ref){kind.name, copy}, out);
        }
    }
}

// The last is the one that is drawn on top.
const cell_handle *handles_at(const handle_list *handles, cell at) {
    const cell_handle *found = NULL;
    for (const cell_handle *each = handles->items; each < handles->items + handles->count; each++) {
        if (cell_equal(each->at, at) && (!found || !found->is_anchor || each->is_anchor)) {
            found = each;
        }
    }
    return found;
}

bool section_field_of_type(const document *doc, section_ref which, key_type type, field *out) {
    field fields[SECTION_MOST_FIELDS];
    const int count = fields_of(doc, which, fields);
    for (int i = 0; i < count; i++) {
        if (fields[i].key->type == type) {
            *out = fields[i];
            return true;
        }
    }
    return false;
}

void path_write(document *doc, const field *place, const value_path *path) {
    buffer text = {0};
    for (int i = 0; i < path->count; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? " " : "", field_spell_cell(cell_of(path->points[i])).text);
    }
    doc->bytes.failed |= text.failed;
    field_write(doc, place, buffer_text(&text));
    buffer_free(&text);
}

static void shift_path(document *doc, section_ref which, cell by, const char_map *map) {
    field place;
    if (!section_field_of_type(doc, which, KEY_PATH, &place)) {
        return;
    }
    value_path path = points_of(doc, &place);
    for (value_pair *each = path.points; each < path.points + path.count; each++) {
        *each = (value_pair){clamp_int(each->x + by.x, 1, map->width - 2),
                             clamp_int(each->y + by.y, 1, map->height - 2)};
    }
    if (path.count > 0) {
        path_write(doc, &place, &path);
    }
}

static void move_alone(document *doc, const cell_handle *handle, cell to) {
    value_path path = points_of(doc, &handle->place);
    path.points[handle->point] = (value_pair){to.x, to.y};
    path_write(doc, &handle->place, &path);
}

void handle_move(document *doc, const cell_handle *handle, cell to, const char_map *map) {
    if (cell_equal(handle->at, to)) {
        return;
    }
    if (handle->is_anchor) {
        shift_path(doc, handle->place.in, (cell){to.x - handle->at.x, to.y - handle->at.y}, map);
    }
    move_alone(doc, handle, to);
}

void handle_remove(document *doc, const cell_handle *handle) {
    value_path path = points_of(doc, &handle->place);
    if (handle->is_anchor || path.count <= 2) {
        section_remove(doc, handle->place.in);
        return;
    }
    path.count--;
    for (int i = handle->point; i < path.count; i++) {
        path.points[i] = path.points[i + 1];
    }
    path_write(doc, &handle->place, &path);
}

void handles_move_inside(document *doc, const char_map *map) {
    handle_list *handles = malloc(sizeof *handles);
    doc->bytes.failed |= !handles;
    if (handles) {
        handles_find(doc, handles);
    }
    for (int i = 0; handles && i < handles->count; i++) {
        const cell_handle *handle = &handles->items[i];
        const cell inside = {min_int(handle->at.x, map->width - 2), min_int(handle->at.y, map->height - 2)};
        if (!cell_equal(inside, handle->at)) {
            move_alone(doc, handle, inside);
        }
    }
    free(handles);
}

// False if that would take a point too many.
static bool step_path(value_path *path, cell next) {
    value_pair *end = &path->points[path->count - 1];
    if (path->count > 1 && (end[-1].x == end->x ? next.x == end->x : next.y == end->y)) {
        *end = (value_pair){next.x, next.y};
        path->count -= cell_equal(cell_of(end[-1]), next);
        return true;
    }
    if (path->count == COUNT_OF(path->points)) {
        return false;
    }
    path->points[path->count++] = (value_pair){next.x, next.y};
    return true;
}

static bool can_walk(const char_map *map, cell at) {
    return char_map_at(map, at) != MARK_WALL && char_map_at(map, at) != MARK_DOOR;
}

// It keeps to the line that it is on for as long as that brings it nearer.
void path_extend(value_path *path, cell to, const char_map *map) {
    for (bool moved = true; moved;) {
        const cell end = cell_of(path->points[path->count - 1]);
        const cell across = cell_step(end, to.x < end.x ? DIRECTION_LEFT : DIRECTION_RIGHT);
        const cell down = cell_step(end, to.y < end.y ? DIRECTION_UP : DIRECTION_DOWN);
        const bool goes_across = to.x != end.x && can_walk(map, across);
        const bool goes_down = to.y != end.y && can_walk(map, down);
        const bool is_upright = path->count > 1 ? path->points[path->count - 2].x == end.x
                                                : abs(to.y - end.y) > abs(to.x - end.x);
        moved = (goes_across || goes_down) &&
                step_path(path, goes_down && (is_upright || !goes_across) ? down : across);
    }
}

value_path path_straight_from(cell from, const char_map *map) {
    cell best = from;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        cell end = from;
        while (can_walk(map, cell_step(end, way)) && char_map_at(map, cell_step(end, way)) != MARK_START) {
            end = cell_step(end, way);
        }
        best = cell_distance(from, end) > cell_distance(from, best) ? end : best;
    }
    return (value_path){2, {{from.x, from.y}, {best.x, best.y}}};
}
