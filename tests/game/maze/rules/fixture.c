#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/report.h"

#include <string.h>

maze_level klasik_level(int index) {
    maze_level level = {
        .start = {1, 1},
        .door = {11, 11},
        .random_coins = 3 + 2 * index,
        .shift_ticks = 720 - 120 * index,
        .warning_ticks = 240 - 30 * index,
        .density_percent = 38,
        .key_reveal_cells = 3,
        .prices = {5, 4, 6},
        .amounts[ITEM_CRYSTAL] = 360,
    };
    maze_level_open_board(&level, 13, 13);
    return level;
}

maze_level drawn_level(const char *const *rows) {
    int height = 0;
    while (rows[height]) {
        height++;
    }
    const int width = height > 0 ? (int)strlen(rows[0]) : 0;
    maze_level level = klasik_level(0);
    level.random_coins = 0;
    level.fixed_walls = level.shifting = level.drawn_coins = grid_empty(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const cell at = {x, y};
            const char letter = rows[y][x];
            grid_put(&level.fixed_walls, at, letter == '#');
            grid_put(&level.shifting, at, letter == '?');
            grid_put(&level.drawn_coins, at, letter == 'o');
            level.start = letter == 'S' ? at : level.start;
            level.door = letter == 'D' ? at : level.door;
            level.key = letter == 'K' ? at : level.key;
            level.key_drawn |= letter == 'K';
        }
    }
    return level;
}

maze_state start_level(const maze_level *level, uint32_t seed) {
    assert_true(maze_level_is_valid(level));
    maze_state state;
    maze_start(&state, (maze_course){level, 1}, seed);
    return state;
}

bool has_event(maze_events events, maze_event_kind kind) {
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

maze_events pass_ticks(maze_state *state, int ticks) {
    maze_events events = {0};
    for (int i = 0; i < ticks; i++) {
        events = maze_tick(state);
    }
    return events;
}

maze_events walk(maze_state *state, const char *letters) {
    static const char ways[] = "udlr";
    maze_events events = {0};
    for (; *letters; letters++) {
        events = maze_act(state, (maze_action)(strchr(ways, *letters) - ways));
        pass_ticks(state, MAZE_STEP_TICKS);
    }
    return events;
}

maze_events buy(maze_state *state, maze_item item) {
    maze_act(state, MAZE_OPEN_SHOP);
    const maze_events events = maze_act(state, maze_buy_action(item));
    maze_act(state, MAZE_CLOSE_SHOP);
    return events;
}

void assert_reports(const maze_state *state, const char *part) {
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    maze_report(state, NULL, test_phrases(LANG_ENGLISH), &json);
    if (!strstr(buffer_text(&text), part)) {
        fail_msg("%s is not in %s", part, buffer_text(&text));
    }
    buffer_free(&text);
}
