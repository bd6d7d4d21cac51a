// What a script can ask of the board's cells, and do to them.
#include "game/maze/mechanics/script/rules_api.h"

#include "engine/base/utf8.h"
#include "game/maze/rules/board/marks.h"

#include <string.h>

// What the dearer functions take from the budget.
enum { CHANGE_STEPS = 100, FORECAST_STEPS = 1000, CELLS_A_STEP = 8 };

static const grid *walls_of(const script_request *asked) {
    return &state_of(asked)->walls.now;
}

// Reads a mark as the index of its tile, or "." as NO_TILE.
static bool read_mark(script_request *asked, int index, int *tile) {
    const maze_tiles *tiles = &state_of(asked)->cells.tiles;
    const char *text = asked->arguments[index].text, *rest = text;
    const uint32_t mark = utf8_next(&rest);
    for (*tile = tiles->count - 1; *tile > NO_TILE && tiles->defs[*tile].mark != mark;) {
        --*tile;
    }
    if (!*rest && (*tile != NO_TILE || mark == '.')) {
        return true;
    }
    return SCRIPT_REFUSE(asked,
                         strcmp(text, "#") == 0   ? "script.wall_is_no_tile"
                         : strcmp(text, "o") == 0 ? "script.coin_is_no_tile"
                                                  : "script.unknown_mark",
                         text);
}

// Counts the cells of a tile in reading order, and stops at the `most`th, which is then `last`.
static int count_cells(script_request *asked, int tile, int most, cell *last) {
    const maze_state *state = state_of(asked);
    const grid *walls = walls_of(asked);
    int count = 0;
    asked->steps = walls->width * walls->height / CELLS_A_STEP;
    for (int y = 0; y < walls->height; y++) {
        for (int x = 0; x < walls->width; x++) {
            if (state->cells.tiles.map[y][x] == tile + 1 && ++count == most) {
                *last = (cell){x, y};
                return count;
            }
        }
    }
    return count;
}

bool game_width(script_request *asked) {
    return answer(asked, script_integer(walls_of(asked)->width));
}

bool game_height(script_request *asked) {
    return answer(asked, script_integer(walls_of(asked)->height));
}

bool game_door(script_request *asked) {
    const maze_level *level = context_of(asked)->level;
    return !maze_level_has_door(level) || answer_cell(asked, level->door);
}

bool game_key(script_request *asked) {
    const maze_state *state = state_of(asked);
    return state->has_key || answer_cell(asked, state->key);
}

bool game_is_wall(script_request *asked) {
    const cell at = cell_argument(asked, 0);
    return answer(asked, script_boolean(!grid_inside(walls_of(asked), at) || grid_has(walls_of(asked), at)));
}

bool game_is_blocked(script_request *asked) {
    return answer(asked, script_boolean(maze_is_blocked(state_of(asked), cell_argument(asked, 0))));
}

bool game_is_closing(script_request *asked) {
    const cell at = cell_argument(asked, 0);
    asked->steps = FORECAST_STEPS;
    return answer(
        asked, script_boolean(grid_inside(walls_of(asked), at) && maze_closes_in(state_of(asked), at) > 0));
}

bool game_tile(script_request *asked) {
    const maze_state *state = state_of(asked);
    const int tile = maze_tile_at(state, cell_argument(asked, 0));
    turn_of(asked)->mark = utf8_of(tile == NO_TILE ? '.' : state->cells.tiles.defs[tile].mark);
    return answer(asked, script_text(turn_of(asked)->mark.text));
}

bool game_count_tiles(script_request *asked) {
    int tile = NO_TILE;
    cell last;
    return read_mark(asked, 0, &tile) && answer(asked, script_integer(count_cells(asked, tile, 0, &last)));
}

bool game_find_tile(script_request *asked) {
    const int wanted = is_given(asked, 1) ? asked->arguments[1].integer : 1;
    int tile = NO_TILE;
    cell found = {0, 0};
    return read_mark(asked, 0, &tile) &&
           (wanted < 1 || count_cells(asked, tile, wanted, &found) < wanted || answer_cell(asked, found));
}

bool game_has_coin(script_request *asked) {
    state_of(asked)->script_notes.reads |= SCRIPT_READ_COINS;
    return answer(asked, script_boolean(grid_has(&state_of(asked)->coins, cell_argument(asked, 0))));
}

bool game_coins_left(script_request *asked) {
    state_of(asked)->script_notes.reads |= SCRIPT_READ_COINS;
    return answer(asked, script_integer(state_of(asked)->coins_left));
}

static bool read_cell_to_change(script_request *asked, cell *at) {
    *at = cell_argument(asked, 0);
    asked->steps = CHANGE_STEPS;
    return check_on_board(asked, *at);
}

bool game_open(script_request *asked) {
    cell at;
    if (!read_cell_to_change(asked, &at)) {
        return false;
    }
    mechanic_open_cell(context_of(asked), at);
    return true;
}

bool game_close(script_request *asked) {
    mechanic_context *context = context_of(asked);
    cell at;
    if (!read_cell_to_change(asked, &at)) {
        return false;
    }
    const int warning = is_given(asked, 2) ? asked->arguments[2].integer : context->level->warning_ticks;
    const bool is_marked = mechanic_close_cell(context, at, max_int(warning, LEAST_PERIOD_TICKS));
    return is_marked || cell_equal(at, context->level->door) ||
           context->state->cells.closing_count < CLOSING_CELLS_MOST ||
           SCRIPT_REFUSE(asked, "script.too_many_closing", NUMERAL(CLOSING_CELLS_MOST));
}

bool game_set_tile(script_request *asked) {
    cell at;
    int tile = NO_TILE;
    if (!read_cell_to_change(asked, &at) || !read_mark(asked, 2, &tile)) {
        return false;
    }
    mechanic_set_tile(context_of(asked), at, tile);
    return finish_action(asked);
}

bool game_place_coin(script_request *asked) {
    state_of(asked)->script_notes.reads |= SCRIPT_READ_COINS;
    const maze_state *state = state_of(asked);
    cell at;
    if (!read_cell_to_change(asked, &at)) {
        return false;
    }
    const bool is_free =
        !maze_is_blocked(state, at) && !cell_equal(at, state->player) && !grid_has(&state->coins, at);
    return answer(asked, script_boolean(is_free && mechanic_set_coin(context_of(asked), at, true)));
}

bool game_remove_coin(script_request *asked) {
    state_of(asked)->script_notes.reads |= SCRIPT_READ_COINS;
    cell at;
    if (!read_cell_to_change(asked, &at)) {
        return false;
    }
    mechanic_set_coin(context_of(asked), at, false);
    return true;
}

bool game_collect(script_request *asked) {
    state_of(asked)->script_notes.reads |= SCRIPT_READ_COINS;
    const bool taken = mechanic_collect(context_of(asked), cell_argument(asked, 0));
    asked->steps = taken ? CHANGE_STEPS : 0;
    return answer(asked, script_boolean(taken)) && finish_action(asked);
}

bool game_foresee(script_request *asked) {
    if (!check_range(asked, 0, 0, FORESIGHT_MOST)) {
        return false;
    }
    state_of(asked)->script_notes.foresight = asked->arguments[0].integer;
    return true;
}
