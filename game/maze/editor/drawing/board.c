#include "game/maze/editor/drawing/board.h"

#include "engine/ui/style.h"
#include "game/maze/editor/drawing/icons.h"
#include "game/maze/editor/drawing/objects.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/view/board/border.h"
#include "game/maze/view/board/icons.h"
#include "game/maze/view/board/items.h"
#include "game/maze/view/board/player.h"
#include "game/maze/view/board/tiles.h"
#include "game/maze/view/board/world.h"

#include <stdio.h>

static const float DEALT_OPACITY = 0.62f;
static const float RANDOM_OPACITY = 0.45f, MECHANIC_OPACITY = 0.7f;
static const float LEAST_LETTERED_CELL = 13; // pixels
static const float ROUTE_WIDTH = 0.1f, ROUTE_LANE = 0.09f;
static const cell OFF_BOARD = {-GRID_MAX_SIDE, -GRID_MAX_SIDE};

static rect cell_box(const view_context *ctx, cell at) {
    return rect_around(view_point(ctx, cell_centre(at)), ctx->size, ctx->size);
}

static void draw_letter(const view_context *ctx, cell at, const char *letter, rgba colour) {
    const text_style style = {.weight = FONT_HEAVY, .size = roundf(ctx->size * 0.42f), .colour = colour};
    if (ctx->size >= LEAST_LETTERED_CELL) {
        text_draw(ctx->frame, &style, letter, view_point(ctx, cell_centre(at)));
    }
}

// The next frame shows as it would in play: hatched where it closes, and striped where it opens. A shifting
// cell has a faint wall where the shown seed begins with one.
static void draw_cell(const edit_state *edit, const view_context *ctx, cell at, bool has_frames) {
    const map_mark mark = char_map_at(&edit->shown, at);
    const int tile_index = tile_of_mark(mark);
    const bool unknown = mark == MARK_UNKNOWN ||
                         (tile_index != NO_TILE && edit->doc.tiles.tiles[tile_index].kind == MECHANIC_COUNT);
    const bool wall = mark == MARK_WALL;
    const bool changes = has_frames && wall != (char_map_at(&edit->next, at) == MARK_WALL);
    const bool dealt = edit->layer == 0 && edit->check.verdict >= LIVE_CHECK_WINNABLE &&
                       grid_has(&edit->check.start.walls.now, at);
    tile_desc desc = board_plain_tile(ctx, at);
    desc.floor = unknown ? rgba_shade(UI_RED, 0.6f) : desc.floor;
    desc.mark = rgba_fade(view_colour(ctx, THEME_WARNING), changes && !wall ? 1 : 0);
    desc.block.a = wall ? 1 : DEALT_OPACITY;
    desc.height = wall || (mark == MARK_SHIFTING && dealt) ? 1 : 0;
    desc.group = wall ? 0 : 1;
    desc.opening = changes && wall ? 1 : 0;
    canvas_tile(ctx->frame, &desc);
    if (mark == MARK_SHIFTING) {
        const bool light = rgba_luma(view_colour(ctx, THEME_FLOOR)) > 0.5f;
        draw_letter(ctx, at, "?", rgba_fade(light ? BLACK : view_colour(ctx, THEME_WALL_HIGHLIGHT), 0.45f));
    } else if (unknown) {
        draw_letter(ctx, at, "!", WHITE);
    }
}

static void draw_cells(const edit_state *edit, const view_context *ctx) {
    const cell_range shown = view_tiled_cells(ctx);
    const bool has_frames = layers_count(&edit->doc) > 1;
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            draw_cell(edit, ctx, (cell){x, y}, has_frames);
        }
    }
}

static void draw_route_segment(const view_context *ctx, cell from, cell to, bool has_key) {
    const float lane = has_key ? ROUTE_LANE : -ROUTE_LANE; // so that the way back does not hide the way there
    const point a = view_point(ctx, point_add(cell_centre(from), (point){lane, lane}));
    const point b = view_point(ctx, point_add(cell_centre(to), (point){lane, lane}));
    const rgba colour = view_colour(ctx, has_key ? THEME_DOOR_OPEN : THEME_KEY);
    const float width = fmaxf(1.5f, ROUTE_WIDTH * ctx->size * 0.7f);
    const rect tube = rect_around(point_mix(a, b, 0.5f), fabsf(a.x - b.x) + width, fabsf(a.y - b.y) + width);
    if (rect_is_empty(rect_overlap(tube, ctx->window))) {
        return;
    }
    canvas_line(ctx->frame, a, b, width, rgba_mix(colour, WHITE, 0.25f));
    canvas_glow_box(ctx->frame, rect_overlap(tube, ctx->window), colour, 0.9f);
    if (cell_distance(from, to) > 1 && ctx->size >= LEAST_LETTERED_CELL) {
        canvas_shape(ctx->frame, &(shape){.box = rect_around(
                                              point_mix(a, b, 0.5f + 0.25f / (float)cell_distance(from, to)),
                                              3.6f * width, 3.4f * width),
                                          .taper = 1,
                                          .angle = atan2f(b.y - a.y, b.x - a.x) + TAU / 4,
                                          .fill = rgba_mix(colour, WHITE, 0.25f)});
    }
}

// The part of the route that is not drawn yet: a straight line from `corner` to `at`.
typedef struct {
    cell corner, at;
    bool has_key;
} route_pen;

static void end_segment(const view_context *ctx, route_pen *pen) {
    draw_route_segment(ctx, pen->corner, pen->at, pen->has_key);
    pen->corner = pen->at;
}

static void extend_route(const view_context *ctx, route_pen *pen, cell next, cell key) {
    const bool straight = (next.x == pen->corner.x || next.y == pen->corner.y) &&
                          cell_distance(pen->corner, next) >= cell_distance(pen->corner, pen->at);
    const bool takes_key = !pen->has_key && cell_equal(pen->at, key);
    if (!straight || takes_key) {
        end_segment(ctx, pen);
        pen->has_key |= takes_key;
    }
    pen->at = next;
}

// The step, and as much ice as it leads over.
static void follow_slide(const view_context *ctx, route_pen *pen, const maze_state *start, route_move move) {
    do {
        extend_route(ctx, pen, cell_step(pen->at, (direction)move.action), start->key);
    } while (!cell_equal(pen->at, move.at) && maze_tile_def_at(start, MECHANIC_ICE, pen->at));
}

// In the key's colour as far as the key, and then in the open door's. It breaks off where a mechanic takes
// the player elsewhere.
static void draw_route(const live_check *check, const view_context *ctx) {
    const maze_route *route = &check->best.route;
    route_pen pen = {check->start.player, check->start.player};
    for (int i = 0; i < route_length(route); i++) {
        const route_move move = route_at(route, i);
        const bool jumps = cell_distance(pen.at, move.at) > 1;
        if (jumps && move.action <= MAZE_STEP_RIGHT) {
            follow_slide(ctx, &pen, &check->start, move);
        }
        if (jumps) {
            end_segment(ctx, &pen);
            pen.corner = pen.at = move.at;
        } else {
            extend_route(ctx, &pen, move.at, check->start.key);
        }
    }
    end_segment(ctx, &pen);
}

static void ring_cell(const view_context *ctx, cell at, rgba colour) {
    const float radius = fmaxf(0.56f * ctx->size, 6);
    canvas_ring(ctx->frame, view_point(ctx, cell_centre(at)), radius, fmaxf(2, 0.07f * ctx->size), colour);
}

// What the shown seed adds to the drawing, faintly, and whatever the solver blames.
static void draw_check_results(const edit_state *edit, const view_context *ctx) {
    const live_check *check = &edit->check;
    if (check->verdict < LIVE_CHECK_WINNABLE) {
        return;
    }
    if (check->verdict == LIVE_CHECK_WINNABLE && edit->stroke.kind == STROKE_NONE) {
        draw_route(check, ctx);
    }
    const cell_range shown = view_visible_cells(ctx);
    for (cell at = {0, shown.top}; at.y < shown.bottom; at.y++) {
        for (at.x = shown.left; at.x < shown.right; at.x++) {
            const bool key = cell_equal(at, check->start.key) && !edit->doc.level.key_drawn;
            if (key || (grid_has(&check->start.coins, at) && !grid_has(&edit->doc.level.drawn_coins, at))) {
                ctx->frame->pen.opacity = RANDOM_OPACITY;
                icon_draw_figure(ctx->frame, &ctx->theme, key ? FIGURE_KEY : FIGURE_COIN,
                                 view_point(ctx, cell_centre(at)), ctx->size * 0.9f);
                ctx->frame->pen.opacity = 1;
            }
            if (grid_has(&check->lost_coins, at)) {
                ring_cell(ctx, at, UI_GOLD);
            }
        }
    }
    if (check->verdict == LIVE_CHECK_NOT_WINNABLE) {
        ring_cell(ctx, check->best.obstacle.at, UI_RED);
    }
}

// As the level's thumbnail shows them. The frames have their tabs instead, and the step clock has only a
// badge.
static void draw_mechanics(const edit_state *edit, const view_context *ctx) {
    if (edit->doc.valid && !edit->doc.is_pack) {
        maze_motion motion = motion_begin(&edit->doc.level);
        motion.active &= ~(1U << mechanic_of_section(frame_section(1).name) | 1U << MECHANIC_STEP_CLOCK);
        ctx->frame->pen.opacity = MECHANIC_OPACITY;
        mechanic_views_draw_overview(
            &(overview){ctx->frame, &ctx->theme, view_board_box(ctx), {ctx->size, ctx->size}},
            &edit->doc.level, &motion);
        ctx->frame->pen.opacity = 1;
    }
}

// An incomplete tile is ringed in red. The other cells of the counted tile under the cursor are ringed in
// white.
static void draw_tile_rings(const edit_state *edit, const view_context *ctx) {
    const map_mark pointed = char_map_at(&edit->map, edit->cursor);
    for (int index = 0; index < edit->doc.tiles.count && !edit->doc.is_pack; index++) {
        const map_mark mark = mark_of_tile(index);
        const bool incomplete = tile_set_is_incomplete(&edit->doc.tiles, &edit->map, index);
        if (!incomplete && (mark != pointed || !char_map_is_single(&edit->map, mark))) {
            continue;
        }
        const grid cells = char_map_cells(&edit->map, mark);
        for (cell at = {0, 0}; grid_find(&cells, &at); at.x++) {
            if (incomplete || !cell_equal(at, edit->cursor)) {
                ring_cell(ctx, at, incomplete ? UI_RED : WHITE);
            }
        }
    }
}

// A cell that a mechanic's key names wears the section's number, even where the level refuses it.
static void draw_named_cells(const edit_state *edit, const view_context *ctx) {
    for (const cell_handle *each = edit->handles.items; each < edit->handles.items + edit->handles.count;
         each++) {
        if (!section_is_actor(each->place.in.name)) {
            canvas_disc(ctx->frame, view_point(ctx, cell_centre(each->at)), 0.27f * ctx->size,
                        UI_CARD_BOTTOM);
            draw_letter(ctx, each->at, NUMERAL(each->place.in.copy), UI_GOLD);
        }
    }
}

// Where the mark is drawn, or else where the level's key puts it.
static cell cell_of_mark(const edit_state *edit, map_mark mark, cell by_key) {
    cell drawn;
    return char_map_find(&edit->map, mark, &drawn) ? drawn : edit->doc.valid ? by_key : OFF_BOARD;
}

// On a board too large to read, the three that matter keep a size at which they can be found.
static void draw_icons(const view_context *ctx) {
    const cell places[] = {ctx->state->key, maze_current_level(ctx->state)->door, ctx->state->player};
    const figure_id figures[] = {FIGURE_KEY, FIGURE_DOOR_LOCKED, FIGURE_PLAYER};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        icon_draw_figure(ctx->frame, &ctx->theme, figures[i], view_point(ctx, cell_centre(places[i])),
                         LEAST_LETTERED_CELL);
    }
}

static void draw_actors(const view_context *ctx) {
    items_draw(&(items_view){.arrival = 1, .key_seen = 1}, ctx);
    player_view player;
    player_place(&player, ctx->state->player);
    player.presence = 1;
    player_draw(&player, ctx);
    if (ctx->size < LEAST_LETTERED_CELL) {
        draw_icons(ctx);
    }
}

static void draw_cursor(const edit_state *edit, const view_context *ctx, ui_context *ui) {
    const rect box = cell_box(ctx, edit->cursor);
    char name[32];
    snprintf(name, sizeof name, "cursor-%d-%d", edit->cursor.x, edit->cursor.y);
    ui_add_target(ui, name, box, ACTION_COUNT);
    if (ui->device == DEVICE_POINTER && edit->tool != TOOL_SELECT &&
        (edit->tool == TOOL_HAND || !ui_hovers(ui, ctx->window))) {
        return;
    }
    const brush_type type = brush_at(edit->brush).type;
    if (tool_paints(edit->tool) && type != BRUSH_MARK && edit->stroke.kind == STROKE_NONE &&
        !ui_by_finger(ui) && char_map_at(&edit->map, edit->cursor) == MARK_FLOOR &&
        !handles_at(&edit->handles, edit->cursor)) {
        ctx->frame->pen.opacity = RANDOM_OPACITY;
        editor_brush_draw(ctx->frame, edit, edit->brush, box);
        ctx->frame->pen.opacity = 1;
    }
    const float width = ui_pixels(ui, 2);
    shape ring = {.box = rect_grow(box, 2 * width),
                  .radius = 0.16f * ctx->size + 2 * width,
                  .border = 2 * width,
                  .border_colour = UI_SHADOW};
    canvas_shape(ctx->frame, &ring);
    ring = (shape){.box = rect_grow(box, width),
                   .radius = ring.radius - width,
                   .fill = rgba_fade(WHITE, 0.12f),
                   .border = width,
                   .border_colour = WHITE};
    canvas_shape(ctx->frame, &ring);
}

// A light background is darkened, or the words around the board could not be read.
static rgba behind_text(const view_context *ctx, theme_colour which) {
    const rgba colour = view_colour(ctx, which);
    return rgba_luma(colour) > LIGHT_BACKGROUND ? rgba_shade(colour, LIGHT_BACKGROUND / rgba_luma(colour))
                                                : colour;
}

void editor_board_draw(const edit_state *edit, ui_context *ui, const view_options *options) {
    // The game's art draws from a state, so one is made from the drawing.
    maze_level level = {.door = cell_of_mark(edit, MARK_DOOR, edit->doc.level.door)};
    maze_state state = {.course = {&level, 1}, .key = cell_of_mark(edit, MARK_KEY, OFF_BOARD)};
    state.player = cell_of_mark(edit, MARK_START, edit->doc.level.start);
    state.walls.now = char_map_cells(&edit->shown, MARK_WALL);
    state.coins = level.drawn_coins = char_map_cells(&edit->map, MARK_COIN);
    maze_theme theme = edit->doc.scenery.theme;
    tile_set_export(&edit->doc.tiles, &edit->map, &level.tiles, &theme);
    const board_placement place = edit_placement(edit);
    view_context ctx = {.state = &state,
                        .theme = maze_palette_apply(&theme, options->palette),
                        .options = *options,
                        .frame = ui->frame,
                        .origin = place.origin,
                        .size = place.size,
                        .window = place.window};
    ctx.options.reduced_motion = true; // nothing moves, so that the window can rest

    canvas *frame = ui->frame;
    world_set_canvas(&ctx, cell_centre(state.player));
    frame->backdrop.edge = behind_text(&ctx, THEME_BACKGROUND);
    frame->backdrop.light = behind_text(&ctx, THEME_BACKGROUND_LIGHT);
    const canvas_pen pen = frame->pen;
    frame->pen.clip = ctx.window;
    draw_cells(edit, &ctx);
    draw_mechanics(edit, &ctx);
    draw_check_results(edit, &ctx);
    tiles_draw(&ctx, &level.tiles, NULL);
    draw_tile_rings(edit, &ctx);
    draw_named_cells(edit, &ctx);
    draw_actors(&ctx);
    editor_links_draw(edit, &ctx);
    editor_actors_draw(edit, &ctx);
    frame->pen = pen;
    if (!char_map_inside(&edit->map, level.door)) { // no arrow is to point at it
        level.door = edit_cell_at(edit, rect_centre(ctx.window));
    }
    border_draw(&ctx);
    frame->pen.clip = rect_grow(ctx.window, ui_pixels(ui, 5));
    draw_cursor(edit, &ctx, ui);
    frame->pen = pen;
    ui_add_target(ui, "first-cell", cell_box(&ctx, (cell){0, 0}), ACTION_COUNT);
    ui_add_target(ui, "last-cell", cell_box(&ctx, (cell){edit->map.width - 1, edit->map.height - 1}),
                  ACTION_COUNT);
}
