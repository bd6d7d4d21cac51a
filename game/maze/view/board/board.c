#include "game/maze/view/board/board.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/mechanic_view.h"

static const float SLAM_HEIGHT = 0.65f; // where the eased rise first reaches its full height

static const float SURGE_SECONDS = 1.4f, SURGE_REACH = 16, CHARGE_PULSE_SPEED = 12;

// A wall that has just closed keeps a rim of its own, and joins its neighbours as it cools.
static const float WELD_HEAT = 0.15f;
enum { HOT_WALLS = MECHANIC_COUNT + 1 }; // a mechanic's own walls are in the group of its id plus one

static const float DEFEAT_SECONDS = 0.4f, DEFEAT_SHADE = 0.55f;
static const float DRAWN_BEYOND_SIGHT = 1.5f; // cells, so that the walls in sight join their neighbours
static const float MOST_SLAM_CELLS = 500;     // in the window

void board_ripple(board_view *board, cell centre) {
    board->ripple_centre = cell_centre(centre);
    board->ripple_age = 0;
    board->released_charge = board->charge;
}

void board_surge(board_view *board, cell centre, theme_colour colour) {
    board->surge.centre = cell_centre(centre);
    board->surge.left = 1;
    board->surge.colour = colour;
}

// From 0 to 1.
static float surge_at(const board_view *board, cell at) {
    const float left = board->surge.left;
    if (left <= 0) {
        return 0;
    }
    const float front = SURGE_REACH * ease_out(1 - left);
    return saturate((front - point_distance(board->surge.centre, cell_centre(at))) / 1.5f) *
           saturate(2 * left);
}

static float ripple_arrival(const board_view *board, cell at) {
    return point_distance(board->ripple_centre, cell_centre(at)) / RIPPLE_SPEED;
}

// The floor around a drawn outline, which nobody can ever walk on.
static grid outside_of(const maze_level *level) {
    const grid lasting = maze_level_lasting_walls(level);
    const grid floor = grid_complement(&lasting);
    grid inside = grid_flood(level->start, &floor);
    const grid tiles = maze_level_tile_cells(level); // one may bring the player to any room that has it
    for (cell at = {0, 0}; grid_find(&tiles, &at); at.x++) {
        if (!grid_has(&inside, at)) {
            const grid room = grid_flood(at, &floor);
            inside = grid_union(&inside, &room);
        }
    }
    const grid beyond = grid_minus(&floor, &inside);
    const grid middle =
        grid_box(floor.width, floor.height, (cell){1, 1}, (cell){floor.width - 2, floor.height - 2});
    grid outside = grid_minus(&beyond, &middle);
    for (int before = 0; grid_count(&outside) > before;) {
        before = grid_count(&outside);
        outside = grid_spread(&outside, &beyond);
    }
    return outside;
}

void board_begin(board_view *board, const maze_state *state) {
    board->live = (cell_range){0};
    board->age = board->charge = board->surge.left = 0;
    board->carried = grid_empty(0, 0);
    board->outside = outside_of(maze_current_level(state));
    maze_marks_read(&board->marks, state);
    board_ripple(board, state->player);
}

// What all cells share in one frame.
typedef struct {
    const maze_walls *walls;
    bool rippling;
    bool reporting; // walls that change are listed; those that a level begins with are not
    float late;     // the part of a tick that has passed
    float seconds;
} frame_time;

static frame_time frame_time_of(const board_view *board, const view_context *ctx, float seconds) {
    return (frame_time){&ctx->state->walls,
                        board->ripple_age < RIPPLE_LONGEST_WAIT && !ctx->options.reduced_motion,
                        board->age > RIPPLE_LONGEST_WAIT + WALL_RISE_SECONDS, ctx->between, seconds};
}

static void move_wall(board_view *board, const frame_time *now, cell at, float goal) {
    cell_motion *motion = &board->cells[at.y][at.x];
    const float before = motion->height;
    motion->height =
        motion_toward(before, goal, goal > before ? WALL_RISE_SECONDS : WALL_SINK_SECONDS, now->seconds);
    motion->dissolving = goal < motion->height && (motion->dissolving || before == 1);
    const bool closed = before < SLAM_HEIGHT && motion->height >= SLAM_HEIGHT;
    const bool opened = before == 1 && motion->height < 1;
    if ((closed || opened) && now->reporting && !grid_has(&board->carried, at) &&
        !grid_has(&board->outside, at)) {
        motion->heat = closed ? 1 : 0;
        if (board->change_count < MOST_WALL_CHANGES) {
            board->changes[board->change_count++] = (wall_change){at, closed};
        }
    }
}

static void advance_cell(board_view *board, const frame_time *now, cell at) {
    cell_motion *motion = &board->cells[at.y][at.x];
    const bool wall = grid_has(&now->walls->now, at);
    const cell_mark mark = maze_marks_at(&board->marks, at);
    const bool closing = mark.closes_in > 0;
    const bool slides = grid_has(&board->carried, at);
    if (!now->rippling || slides || board->ripple_age >= ripple_arrival(board, at)) {
        const float rise = EARLY_RISE * saturate(1 - ((float)mark.closes_in - now->late) / MAZE_RISE_TICKS);
        move_wall(board, now, at, wall ? 1 : closing && !slides ? rise : 0);
    }
    // A wall that is still dissolving stays striped, since it can already be walked through.
    const bool opens = !slides && (wall ? mark.opens_in > 0 : !closing && motion->height > 0);
    motion->heat = motion_toward(motion->heat, 0, WALL_COOL_SECONDS, now->seconds);
    motion->opening = motion_toward(motion->opening, opens ? 1 : 0, MARK_FADE_SECONDS, now->seconds);
    const bool awaits_ripple = wall && !slides && motion->height < SLAM_HEIGHT && motion->mark > 0;
    motion->mark =
        motion_toward(motion->mark, closing || awaits_ripple ? 1 : 0, MARK_FADE_SECONDS, now->seconds);
}

static cell_range live_cells(const board_view *board, const grid *walls) {
    return board->live.right > 0 ? board->live : (cell_range){0, 0, walls->width, walls->height};
}

// The ice outlasts a very short hold, or a quick series of holds would make the whole board flicker.
static void advance_frost(board_view *board, bool held, float seconds) {
    board->frost_age = held && !board->held ? 0 : board->frost_age + seconds;
    board->held = held;
    const bool icy = held || (board->frost > 0 && board->frost_age < LEAST_FROST_SECONDS);
    board->frost = motion_toward(board->frost, icy ? 1 : 0, icy ? FREEZE_SECONDS : THAW_SECONDS, seconds);
}

// From 0 to 1 through the warning, and 0 outside it.
static float warning_progress(const maze_state *state) {
    const int ticks = max_int(1, maze_current_level(state)->warning_ticks);
    const bool warns = maze_is_warning(state) && maze_clock_runs(state);
    return warns ? saturate(1.2f - (float)state->shift_in / (float)ticks) : 0;
}

void board_advance(board_view *board, const view_context *ctx, float seconds) {
    board->ripple_age += seconds;
    board->age += seconds;
    board->change_count = 0;
    board->defeat =
        ctx->state->phase == MAZE_LOST ? motion_toward(board->defeat, 1, DEFEAT_SECONDS, seconds) : 0;
    board->surge.left = motion_toward(board->surge.left, 0, SURGE_SECONDS, seconds);
    maze_marks_read(&board->marks, ctx->state);
    const frame_time now = frame_time_of(board, ctx, seconds);
    const cell_range live = live_cells(board, &now.walls->now);
    for (int y = live.top; y < live.bottom; y++) {
        for (int x = live.left; x < live.right; x++) {
            advance_cell(board, &now, (cell){x, y});
        }
    }
    const float lag = mix(CALM_ALARM_LAG, ALARM_LAG, view_shift_light(ctx));
    board->charge = motion_follow(board->charge, warning_progress(ctx->state), lag, seconds);
    advance_frost(board, ctx->state->motion.held > 0, seconds);
}

// A cell that comes into view is at once where it would have got to.
static void wake_cells(board_view *board, const view_context *ctx, cell_range shown) {
    frame_time settled = frame_time_of(board, ctx, 1);
    settled.rippling = settled.reporting = false;
    const cell_range live = live_cells(board, &settled.walls->now);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            if (!range_has(live, (cell){x, y})) {
                advance_cell(board, &settled, (cell){x, y});
            }
        }
    }
    board->live = shown;
}

// Rises a little past its full height and settles.
static float shown_height(const cell_motion *motion) {
    const float late = (motion->height - EARLY_RISE) / (1 - EARLY_RISE);
    return late > 0 && motion->opening == 0 ? mix(EARLY_RISE, 1, ease_overshoot(late)) : motion->height;
}

rgba board_wall_colour(const board_view *board, const view_context *ctx) {
    return rgba_mix(view_colour(ctx, THEME_WALL), rgba_shade(view_colour(ctx, THEME_SHIELD), 0.95f),
                    0.6f * board->frost);
}

rgba board_rim_colour(const board_view *board, const view_context *ctx) {
    return rgba_mix(rgba_brightest(view_colour(ctx, THEME_WALL)), frost_colour(&ctx->theme), board->frost);
}

bool board_has_outline(const board_view *board) {
    cell at = {0, 0};
    return grid_find(&board->outside, &at);
}

cell_range board_extent(const board_view *board, cell_range line) {
    cell_range extent = {line.right, line.bottom, line.left, line.top};
    for (cell at = {0, line.top}; at.y < line.bottom; at.y++) {
        for (at.x = line.left; at.x < line.right; at.x++) {
            if (grid_inside(&board->outside, at) && !grid_has(&board->outside, at)) {
                extent = (cell_range){min_int(extent.left, at.x), min_int(extent.top, at.y),
                                      max_int(extent.right, at.x + 1), max_int(extent.bottom, at.y + 1)};
            }
        }
    }
    return extent;
}

float board_cover(const board_view *board, cell at) {
    if (!grid_inside(&board->outside, at)) { // such as the key of a level that has none
        return 0;
    }
    return saturate((board->cells[at.y][at.x].height - EARLY_RISE) / (1 - EARLY_RISE));
}

void board_draw_porthole(const view_context *ctx, cell at, float cover) {
    const float diameter = 2 * PORTHOLE_RADIUS * ctx->size;
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(view_point(ctx, cell_centre(at)), diameter, diameter),
                          .radius = diameter,
                          .fill = rgba_fade(view_colour(ctx, THEME_FLOOR), 0.85f * cover),
                          .border = fmaxf(1, 0.03f * ctx->size),
                          .border_colour = rgba_fade(view_colour(ctx, THEME_WALL_HIGHLIGHT), 0.6f * cover)});
}

tile_desc board_plain_tile(const view_context *ctx, cell at) {
    return (tile_desc){.column = at.x,
                       .row = at.y,
                       .material = (tile_material)ctx->theme.wall_style,
                       .floor = view_colour(ctx, (at.x + at.y) % 2 ? THEME_FLOOR : THEME_FLOOR_ALTERNATE),
                       .block = view_colour(ctx, THEME_WALL)};
}

bool board_coins_have_lamps(const view_context *ctx) {
    const maze_level *level = maze_current_level(ctx->state);
    return view_can_light(ctx, level->random_coins + grid_count(&level->drawn_coins));
}

// What all tiles share in one frame.
typedef struct {
    const mechanic_views *mechanics;
    mechanic_order order;
    floor_patch hint;
    rgba wall, rim;
    float light; // view_shift_light
    float mark_strength, wave, surge;
    float slam_share; // 0 where the walls are too many to have lamps
    bool coins_light_floor;
} cell_style;

// Pulses run in along the rims toward the player, where the shift will begin.
static float charge_at(const board_view *board, const view_context *ctx, cell at) {
    const float distance = point_distance(cell_centre(ctx->state->player), cell_centre(at));
    const float pulse = motion_pulse(view_idle_time(ctx) + (double)(distance / CHARGE_PULSE_SPEED), 1);
    const float awaited =
        saturate((ripple_arrival(board, at) - board->ripple_age) * RIPPLE_SPEED / RIPPLE_WIDTH + 1);
    return fmaxf(board->charge * mix(mix(0.6f, 1, pulse), 1, board->charge),
                 board->released_charge * (board->defeat > 0 ? fmaxf(awaited, board->surge.left) : awaited));
}

// The rims burn in their own colour through a warning, and in the shift's colour at its very end.
static rgba charge_colour(const board_view *board, const view_context *ctx, float surge) {
    const rgba own = board_rim_colour(board, ctx);
    const float late = maze_is_warning(ctx->state) ? saturate(6 * board->charge - 4.6f) : 1;
    return rgba_mix(rgba_mix(own, view_colour(ctx, THEME_SHIFT_RING), late),
                    view_colour(ctx, board->surge.colour), saturate(6 * board->surge.left) * surge);
}

void board_light_floor(tile_desc *desc, rgba light) {
    const float strength = desc->glow.a + light.a;
    if (light.a > 0) {
        desc->glow = rgba_mix(desc->glow, light, light.a / strength);
        desc->glow.a = strength;
    }
}

static void light_floor(const board_view *board, const view_context *ctx, const cell_style *style,
                        tile_desc *desc) {
    const cell at = {desc->column, desc->row};
    const float mark = board->cells[at.y][at.x].mark * mix(1, 0.6f + board->charge, style->light);
    const float hinted = saturate(style->hint.radius - point_distance(style->hint.centre, cell_centre(at)));
    board_light_floor(desc, rgba_fade(view_colour(ctx, THEME_WARNING), MARK_FLOOR_LIGHT * mark));
    const cell_motion *motion = &board->cells[at.y][at.x];
    const float burn = motion->dissolving ? sinf(motion->height * TAU / 2) * style->light : 0;
    board_light_floor(desc, rgba_fade(border_rgba(&ctx->theme), DISSOLVE_FLOOR_LIGHT * burn));
    board_light_floor(desc, rgba_fade(style->hint.colour, hinted));
    if (style->coins_light_floor && grid_has(&ctx->state->coins, at)) {
        board_light_floor(desc, rgba_fade(view_colour(ctx, THEME_COIN), COIN_FLOOR_LIGHT));
    }
}

// The board goes dim, but for the wall that crushed the player.
static void style_defeat(const board_view *board, const view_context *ctx, tile_desc *desc) {
    const rgba red = view_colour(ctx, THEME_DOOR_LOCKED);
    if (cell_equal((cell){desc->column, desc->row}, ctx->state->player)) {
        desc->block = rgba_shade(red, 0.8f);
        desc->rim = red;
        desc->apart = true;
        desc->charge = 0;
        canvas_glow_disc(ctx->frame, view_point(ctx, cell_centre(ctx->state->player)), 0.5f * ctx->size, red,
                         DOOR_GLOW);
    } else {
        desc->block = rgba_shade(desc->block, mix(1, DEFEAT_SHADE, board->defeat));
        desc->rim = rgba_shade(desc->rim, mix(1, DEFEAT_SHADE, board->defeat));
    }
}

static void draw_cell(const board_view *board, const view_context *ctx, cell at, const cell_style *style) {
    const float mark = board->cells[at.y][at.x].mark;
    const cell_motion motion = grid_has(&board->carried, at) ? (cell_motion){0} : board->cells[at.y][at.x];
    const float behind_ripple = (board->ripple_age - ripple_arrival(board, at)) * RIPPLE_SPEED / RIPPLE_WIDTH;
    const float wave = saturate(behind_ripple * 2) * saturate(1.3f - behind_ripple / 2) * style->wave;
    const float heat = motion.heat * motion.heat * style->light;
    const rgba warning = rgba_brightest(view_colour(ctx, THEME_WARNING));
    tile_desc desc = board_plain_tile(ctx, at);
    desc.mark = rgba_fade(warning, mark * style->mark_strength);
    light_floor(board, ctx, style, &desc);
    desc.block = rgba_mix(style->wall, rgba_shade(warning, 0.7f), 0.9f * mark);
    desc.rim = rgba_mix(style->rim, warning, mark);
    desc.group = heat > WELD_HEAT || mark > 0 ? HOT_WALLS : 0;
    desc.height = motion.dissolving ? 1 : ctx->options.reduced_motion ? motion.height : shown_height(&motion);
    desc.dissolve = motion.dissolving ? 1 - motion.height : 0;
    desc.opening = motion.opening;
    desc.flash = wave;
    desc.charge = fmaxf(saturate(2 * heat), charge_at(board, ctx, at) * (1 - motion.opening) * style->light);
    desc.charge = fmaxf(desc.charge, surge_at(board, at) * style->surge);
    mechanic_views_style_cell(style->mechanics, &style->order, ctx, at, &desc);
    if (board->defeat > 0) {
        style_defeat(board, ctx, &desc);
    }
    if (ctx->sight.radius > 0) { // or a hidden wall's rim would shine on the backdrop
        const float seen =
            saturate(ctx->sight.radius + 0.3f - point_distance(cell_centre(at), ctx->sight.centre));
        desc.rim = rgba_shade(desc.rim, seen);
        desc.charge *= seen;
        desc.flash *= seen;
        desc.glow.a *= seen;
    }
    desc.floor.a = grid_has(&board->outside, at) ? 0 : 1;
    desc.glow.a *= desc.floor.a * (1 - board_cover(board, at));
    canvas_tile(ctx->frame, &desc);
    canvas_glow_box(ctx->frame, rect_grow(view_cells_box(ctx, range_of_cell(at)), -0.1f * ctx->size), warning,
                    MARK_GLOW * desc.mark.a);
    canvas_light(ctx->frame,
                 &(light_desc){.centre = view_point(ctx, cell_centre(at)),
                               .radius = SLAM_LIGHT.reach * ctx->size,
                               .colour = warning,
                               .intensity = SLAM_LIGHT.intensity * heat * heat * style->slam_share,
                               .shadowless = true});
}

void board_draw(board_view *board, const mechanic_views *mechanics, floor_patch hint,
                const view_context *ctx) {
    const cell_range shown = view_tiled_cells(ctx);
    wake_cells(board, ctx, shown);
    const float light = view_shift_light(ctx);
    const cell_style style = {
        .mechanics = mechanics,
        .order = mechanic_views_order(&ctx->state->motion),
        .hint = hint,
        .wall = board_wall_colour(board, ctx),
        .rim = board_rim_colour(board, ctx),
        .light = light,
        .mark_strength = 1 - 0.1f * light * motion_pulse(ctx->time, 0.5f),
        .wave = ctx->options.reduced_motion ? 0 : 0.25f * light,
        .surge = ctx->options.reduced_flashes || ctx->options.reduced_motion ? 0 : 1,
        .slam_share =
            ctx->window.width * ctx->window.height < MOST_SLAM_CELLS * ctx->size * ctx->size ? 1 : 0,
        .coins_light_floor = !board_coins_have_lamps(ctx)};
    ctx->frame->grid.charge = charge_colour(board, ctx, style.surge);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            if (view_sees(ctx, cell_centre((cell){x, y}), DRAWN_BEYOND_SIGHT)) {
                draw_cell(board, ctx, (cell){x, y}, &style);
            } else { // bare floor, since a wall would shade the light and the backdrop
                const tile_desc bare = board_plain_tile(ctx, (cell){x, y});
                canvas_tile(ctx->frame, &bare);
            }
        }
    }
}
