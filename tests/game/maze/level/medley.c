#include "tests/game/maze/level/medley.h"

#include "game/maze/rules/board/grid.h"

#include <string.h>

enum { WIDTH = 6, HEIGHT = 5, INNER_WIDTH = WIDTH - 2, INNER_CELLS = INNER_WIDTH * (HEIGHT - 2) };

typedef enum { START, ENTER, STEP, LEAVE, SHIFT, TIMER, TICK, COIN, KEY, ITEM, TOUCH, TIME_UP, HOOKS } hook;

static const char *const HEADS[HOOKS] = {"on_start()",
                                         "can_enter(x, y, dx, dy)",
                                         "on_step(x, y, dx, dy)",
                                         "on_leave(x, y)",
                                         "on_shift()",
                                         "on_timer(name)",
                                         "on_tick()",
                                         "on_coin(x, y)",
                                         "on_key()",
                                         "on_item(id)",
                                         "on_touch()",
                                         "on_time_up()"};

// A script is one or two causes, each of which calls `act`. The mark b is a button, and x is a solid tile.
static const char *const CAUSES[][HOOKS] = {
    {[STEP] = "if game.tile(x, y) == 'b' then act() end"},
    {[LEAVE] = "if game.tile(x, y) == 'b' then act() end"},
    {[STEP] = "if game.tile(x, y) == 'b' then game.cancel('t') game.after(90, 't') end", [TIMER] = "act()"},
    {[START] = "for i = 1, 6 do game.after(30 * i, 'n' .. i) end",
     [TIMER] = "if name == 'n6' then act() end"},
    {[ENTER] =
         "if game.tile(x, y) == 'x' then state.k = (state.k + 1) % 3 if state.k == 2 then act() end end"},
    {[ENTER] = "if game.tile(x, y) == 'x' and not game.is_blocked(x + dx, y + dy) then "
               "if game.tile(x + dx, y + dy) == 'b' then act() end "
               "game.set_tile(x, y, '.') game.set_tile(x + dx, y + dy, 'x') end"},
    {[ENTER] = "local a, b = game.door() if x == a and y == b and state.d == 0 then state.d = 1 act() return "
               "false end"},
    {[SHIFT] = "if on_button() then act() end"},
    {[TICK] = "state.w = on_button() and (state.w + 1) % 13 or 0 if state.w == 12 then act() end"},
    {[STEP] = "if on_button() and game.ticks() >= 150 then act() end"},
    {[STEP] = "if on_button() and game.moves() == 5 then act() end"},
    {[STEP] = "if on_button() and state.r == 0 then state.r = 1 if game.random(2) == 1 then act() end end"},
    {[STEP] = "if on_button() and game.coins() == 1 then act() end"},
    {[STEP] = "if on_button() and game.has_shield() then act() end"},
    {[STEP] = "if on_button() and game.coins_left() == 0 then act() end"},
    {[STEP] = "if on_button() and run.sword == 1 then act() end"},
    {[STEP] = "game.add_score(1) if on_button() then for i = 1, 30 do state['v' .. i] = 1 end "
              "elseif state.v9 == 1 then act() end"},
    {[COIN] = "act()"},
    {[KEY] = "act()"},
    {[ITEM] = "if id == 'charm' then act() end"},
    {[ITEM] = "if id == 'compass' then act() end"},
    {[TOUCH] = "act()"},
    {[TIME_UP] = "if on_button() then game.win() end"},
};

// WX,WY is a wall, and FX,FY is any cell.
static const char *const EFFECTS[] = {
    "game.open(WX, WY)",
    "game.open(WX, WY)",
    "game.win()",
    "game.win()",
    "game.lose()",
    "game.catch_player()",
    "game.move_player(FX, FY)",
    "game.set_tile(FX, FY, 'x')",
    "game.close(FX, FY, 60)",
    "game.give('shield')",
    "if state.c == 0 and game.place_coin(FX, FY) then state.c = 1 end",
    "game.remove_coin(FX, FY)",
    "if state.g == 0 then state.g = 1 game.add_coins(1) end",
};

// Each has the cells that it needs on the map.
static const struct {
    const char *marks, *text;
} TILES[] = {
    {"aa", "[tile]\nmark = a\nkind = portal\n"},
    {"~~", "[tile]\nmark = ~\nkind = ice\n"},
    {">", "[tile]\nmark = >\nkind = one_way\ndirection = right\n"},
    {"^", "[tile]\nmark = ^\nkind = spikes\n"},
    {"*", "[tile]\nmark = *\nkind = spikes\nup_seconds = 1\n"},
    {"c", "[tile]\nmark = c\nkind = crumble\n"},
    {"rL", "[tile]\nmark = r\nkind = key\ncolour = red\n[tile]\nmark = L\nkind = lock\ncolour = red\n"},
    {"wG", "[tile]\nmark = w\nkind = switch\ngroup = 1\n[tile]\nmark = G\nkind = gate\ngroup = 1\n"},
};

// The inner cells, which are handed out in a random order.
typedef struct {
    char rows[HEIGHT][WIDTH + 1];
    int order[INNER_CELLS], used;
    rng *random;
} board;

static cell inner_cell(int index) {
    return (cell){1 + index % INNER_WIDTH, 1 + index / INNER_WIDTH};
}

static board empty_board(rng *random) {
    board made = {.random = random};
    for (int y = 0; y < HEIGHT; y++) {
        memset(made.rows[y], '#', WIDTH);
    }
    for (int i = 0; i < INNER_CELLS; i++) {
        const int other = rng_below(random, i + 1);
        made.order[i] = made.order[other];
        made.order[other] = i;
    }
    return made;
}

// Returns the last cell. Cells that get no mark stay walls, and marks that find no cell are dropped.
static cell put(board *map, const char *marks) {
    for (; *marks && map->used < INNER_CELLS; marks++) {
        const cell at = inner_cell(map->order[map->used++]);
        map->rows[at.y][at.x] = *marks;
    }
    return inner_cell(map->order[map->used - 1]);
}

static bool one_in(const board *map, int count) {
    return rng_below(map->random, count) == 0;
}

static void write_rows(buffer *out, const char *header, const board *map) {
    buffer_append_text(out, header);
    for (int y = 0; y < HEIGHT; y++) {
        buffer_printf(out, "%s\n", map->rows[y]);
    }
}

static void write_script(medley *made, const board *map) {
    const cell wall = inner_cell(map->order[INNER_CELLS - 1]);
    const cell any = inner_cell(rng_below(map->random, INNER_CELLS));
    buffer *out = &made->script;
    buffer_printf(out, "local WX, WY, FX, FY = %d, %d, %d, %d\n", wall.x, wall.y, any.x, any.y);
    buffer_append_text(out, "local function on_button() return game.tile(game.player()) == 'b' end\n");
    int causes[2];
    const int count = 1 + one_in(map, 2);
    for (int i = 0; i < count; i++) {
        causes[i] = rng_below(map->random, COUNT_OF(CAUSES));
        buffer_printf(out, "local function act%d() %s end\n", i,
                      EFFECTS[rng_below(map->random, COUNT_OF(EFFECTS))]);
    }
    for (hook each = 0; each < HOOKS; each++) {
        if (CAUSES[causes[0]][each] || CAUSES[causes[count - 1]][each]) {
            buffer_printf(out, "function %s\n", HEADS[each]);
            for (int i = 0; i < count; i++) {
                const char *body = CAUSES[causes[i]][each];
                buffer_printf(out, "  do local act = act%d %s end\n", i, body ? body : "");
            }
            buffer_append_text(out, "end\n");
        }
    }
    made->reads_counters = strstr(buffer_text(out), "game.ticks") || strstr(buffer_text(out), "game.moves");
    made->changes_coins = strstr(buffer_text(out), "_coin(FX");
}

static void write_actor(buffer *out, board *map) {
    static const char *const KINDS[] = {"patrol", "hunter", "thief"};
    const int kind = rng_below(map->random, COUNT_OF(KINDS));
    const cell at = put(map, ".");
    buffer_printf(out, "[actor]\nkind = %s\nsteps_per_second = 1\ncell = %d,%d\n", KINDS[kind], at.x, at.y);
    if (kind == 0) {
        const cell end = put(map, ".");
        buffer_printf(out, "path = %d,%d %d,%d\n", at.x, at.y, end.x, end.y);
    }
}

static void write_wall_mechanic(buffer *out, board *map) {
    const int kind = rng_below(map->random, 4);
    if (kind == 0) {
        buffer_printf(out, "[conveyor]\nline = %d\n", 1 + rng_below(map->random, HEIGHT - 2));
    } else if (kind == 1) {
        buffer_append_text(out, "[ring]\nleast_radius = 1\nshifts = 2\n");
    } else {
        const cell plate = put(map, ".");
        board frame = *map;
        const cell wall = inner_cell(map->order[INNER_CELLS - 1]);
        frame.rows[wall.y][wall.x] = '.';
        frame.rows[plate.y][plate.x] = kind == 2 ? '#' : '.';
        write_rows(out, "[frame]\n", &frame);
        if (kind == 3) {
            buffer_printf(out, "[plate]\ncell = %d,%d\n", plate.x, plate.y);
        }
    }
}

static const char *price(const board *map) {
    return one_in(map, 4) ? "1" : "off";
}

medley medley_make(rng *random) {
    medley made = {0};
    buffer *out = &made.level;
    board map = empty_board(random);
    const bool has_script = !one_in(&map, 4), has_key = one_in(&map, 2), by_moves = one_in(&map, 2);
    const int coins = rng_below(random, 3);
    const bool has_door = !has_script || !one_in(&map, 6);
    put(&map, has_door ? "SD" : "S");
    put(&map, has_key ? "K" : "");
    put(&map, coins == 2 ? "oo" : coins == 1 ? "o" : "");
    buffer_printf(out, "[level]\ncoins = %d\ncoins_required = %d\n%s", coins,
                  rng_below(random, coins + 1 + has_script), has_key ? "" : "key = off\n");
    buffer_append_text(out, has_door ? "" : "door = off\n");
    buffer_append_text(out, by_moves ? "" : "shift_seconds = 0.5\nwarning_seconds = 0.5\n");
    if (one_in(&map, 3)) {
        buffer_printf(out, "time_limit_seconds = %d\n", by_moves ? 4 + rng_below(random, 6) : 2);
    }
    if (has_script) {
        put(&map, "bx");
        buffer_append_text(
            out, "script = a.lua\n[tile]\nmark = b\nkind = custom\n[tile]\nmark = x\nkind = custom\n"
                 "solid = on\n");
        write_script(&made, &map);
    }
    if (has_script && strstr(buffer_text(&made.script), "charm")) {
        buffer_append_text(out, "[item]\nid = charm\nname = Charm\nprice = 1\n");
    }
    buffer_printf(out, "[shop]\ncompass = %s\n", price(&map));
    buffer_printf(out, "shield = %s\n", price(&map));
    buffer_printf(out, "crystal = %s\n", by_moves ? price(&map) : "off");
    if (by_moves) {
        buffer_printf(out, "[step_clock]\nmoves = 2\nwaiting = %s\n", one_in(&map, 2) ? "on" : "off");
    }
    for (int left = rng_below(random, 2) + !has_script, kind = rng_below(random, COUNT_OF(TILES)); left > 0;
         left--) {
        kind = (kind + 1 + rng_below(random, COUNT_OF(TILES) - 1)) % COUNT_OF(TILES);
        put(&map, TILES[kind].marks);
        buffer_append_text(out, TILES[kind].text);
    }
    if (!by_moves && one_in(&map, 8)) {
        buffer_printf(out, "[powers]\nthrough_walls = %s\n", one_in(&map, 2) ? "on" : "off");
    }
    if (one_in(&map, 3)) {
        write_actor(out, &map);
    }
    for (const int floor = INNER_CELLS - 2 - rng_below(random, 3); map.used < floor;) {
        put(&map, ".");
    }
    if (one_in(&map, 2)) {
        write_wall_mechanic(out, &map);
    }
    write_rows(out, "[map]\n", &map);
    return made;
}

void medley_free(medley *made) {
    buffer_free(&made->level);
    buffer_free(&made->script);
}
