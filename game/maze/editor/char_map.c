#include "game/maze/editor/char_map.h"

#include "engine/base/text.h"

#include <stdlib.h>

static const map_mark UNIQUE[] = {MARK_START, MARK_DOOR, MARK_KEY};

map_mark mark_of(uint32_t character) {
    static const map_mark KNOWN[] = {MARK_WALL, MARK_FLOOR, MARK_SHIFTING, MARK_START,
                                     MARK_DOOR, MARK_KEY,   MARK_COIN};
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (text_fold(character) == text_fold(KNOWN[i])) {
            return KNOWN[i];
        }
    }
    return MARK_UNKNOWN;
}

static void set(char_map *board, cell at, map_mark mark) {
    if (char_map_inside(board, at)) {
        board->cells[at.y][at.x] = (uint8_t)mark;
    }
}

void char_map_of_level(char_map *board, const maze_level *level) {
    board->width = level->fixed_walls.width;
    board->height = level->fixed_walls.height;
    for (cell at = {0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            set(board, at,
                grid_has(&level->fixed_walls, at)   ? MARK_WALL
                : grid_has(&level->shifting, at)    ? MARK_SHIFTING
                : grid_has(&level->drawn_coins, at) ? MARK_COIN
                                                    : MARK_FLOOR);
        }
    }
    set(board, level->door, MARK_DOOR);
    set(board, level->start, MARK_START);
    if (level->key_drawn) {
        set(board, level->key, MARK_KEY);
    }
}

grid char_map_cells(const char_map *board, map_mark mark) {
    grid found = grid_empty(board->width, board->height);
    for (cell at = {0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            grid_put(&found, at, char_map_at(board, at) == mark);
        }
    }
    return found;
}

int char_map_count(const char_map *board, map_mark mark) {
    const grid found = char_map_cells(board, mark);
    return grid_count(&found);
}

bool char_map_find(const char_map *board, map_mark mark, cell *out) {
    const grid found = char_map_cells(board, mark);
    return grid_first(&found, out);
}

void char_map_put(char_map *board, cell at, map_mark mark) {
    const map_mark old = char_map_at(board, at);
    if (!char_map_inside(board, at) || (old != mark && (old == MARK_START || old == MARK_DOOR))) {
        return;
    }
    for (cell other; mark_is_unique(mark) && char_map_find(board, mark, &other);) {
        set(board, other, MARK_FLOOR);
    }
    set(board, at, mark);
}

void char_map_line(char_map *board, cell from, cell to, map_mark mark) {
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    for (int x = 0, y = 0; !mark_is_unique(mark) && !cell_equal(from, to);) {
        char_map_put(board, from, mark);
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            x++;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            y++;
            from.y += to.y > from.y ? 1 : -1;
        }
    }
    char_map_put(board, to, mark);
}

void char_map_box(char_map *board, cell from, cell to, map_mark mark) {
    from = mark_is_unique(mark) ? to : from;
    for (int y = min_int(from.y, to.y); y <= max_int(from.y, to.y); y++) {
        for (int x = min_int(from.x, to.x); x <= max_int(from.x, to.x); x++) {
            char_map_put(board, (cell){x, y}, mark);
        }
    }
}

void char_map_fill(char_map *board, cell at, map_mark mark) {
    const grid alike = char_map_cells(board, char_map_at(board, at));
    const grid reached = grid_flood(at, &alike);
    char_map_put(board, at, mark);
    for (cell other = {0}; other.y < board->height && !mark_is_unique(mark); other.y++) {
        for (other.x = 0; other.x < board->width; other.x++) {
            if (grid_has(&reached, other)) {
                char_map_put(board, other, mark);
            }
        }
    }
}

// Where a place along one side was before the side changed its length; -1 if it is new.
static int origin_of(int place, int length, int old_length) {
    return place == length - 1 ? old_length - 1 : place < old_length - 1 ? place : -1;
}

static map_mark stretched(const char_map *old, const char_map *board, cell at) {
    const cell origin = {origin_of(at.x, board->width, old->width),
                         origin_of(at.y, board->height, old->height)};
    const map_mark near = char_map_at(
        old, (cell){origin.x < 0 ? old->width - 2 : origin.x, origin.y < 0 ? old->height - 2 : origin.y});
    const bool edge = at.x == 0 || at.y == 0 || at.x == board->width - 1 || at.y == board->height - 1;
    const bool kept = origin.x >= 0 && origin.y >= 0;
    return kept || near == MARK_SHIFTING || (edge && near == MARK_WALL) ? near : MARK_FLOOR;
}

// On the nearest inner cell that holds no single mark: to the left, around the row, and then in the rows
// above. If every one is taken, only a unique mark is still put down, over a tile.
static void move_inside(char_map *board, cell from, map_mark mark) {
    const int columns = board->width - 2, rows = board->height - 2;
    const cell first = {clamp_int(from.x, 1, columns) - 1, clamp_int(from.y, 1, rows) - 1};
    for (int i = 0; columns > 0 && rows > 0 && i < columns * rows * (mark_is_unique(mark) ? 2 : 1); i++) {
        const cell at = {1 + (first.x + columns - i % columns) % columns,
                         1 + (first.y + rows - i / columns % rows) % rows};
        const map_mark old = char_map_at(board, at);
        if (i < columns * rows ? !char_map_is_single(board, old) : !mark_is_unique(old)) {
            set(board, at, mark);
            return;
        }
    }
}

static bool is_cut_off(int place, int length, int old_length) {
    return place >= length - 1 && place < old_length - 1;
}

void char_map_resize(char_map *board, int width, int height) {
    const char_map old = *board;
    board->width = width;
    board->height = height;
    for (cell at = {0}; at.y < height; at.y++) {
        for (at.x = 0; at.x < width; at.x++) {
            set(board, at, stretched(&old, board, at));
        }
    }
    for (int i = 0; i < COUNT_OF(UNIQUE); i++) {
        cell at;
        if (!char_map_find(board, UNIQUE[i], &at) && char_map_find(&old, UNIQUE[i], &at)) {
            move_inside(board, at, UNIQUE[i]);
        }
    }
    for (cell at = {0}; at.y < old.height; at.y++) {
        for (at.x = 0; at.x < old.width; at.x++) {
            const map_mark mark = char_map_at(&old, at);
            if (tile_of_mark(mark) != NO_TILE && char_map_is_single(&old, mark) &&
                (is_cut_off(at.x, width, old.width) || is_cut_off(at.y, height, old.height))) {
                move_inside(board, at, mark);
            }
        }
    }
}

void char_map_erase(char_map *board, map_mark mark) {
    for (cell at = {0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            if (char_map_at(board, at) == mark) {
                set(board, at, MARK_FLOOR);
            }
        }
    }
}

static map_mark conformed(map_mark own, map_mark map) {
    if ((own == map && tile_of_mark(own) == NO_TILE) || own == MARK_UNKNOWN ||
        (own == MARK_WALL && map != MARK_DOOR)) {
        return own;
    }
    return map == MARK_SHIFTING ? MARK_SHIFTING : MARK_FLOOR;
}

void char_map_conform(char_map *frame, const char_map *map) {
    for (cell at = {0}; at.y < frame->height; at.y++) {
        for (at.x = 0; at.x < frame->width; at.x++) {
            set(frame, at, conformed(char_map_at(frame, at), char_map_at(map, at)));
        }
    }
}
