#include "game/maze/view/view.h"

#include "game/maze/view/board/border.h"
#include "game/maze/view/board/drift.h"
#include "game/maze/view/board/foresight.h"
#include "game/maze/view/board/frost.h"
#include "game/maze/view/board/tiles.h"
#include "game/maze/view/board/trail.h"
#include "game/maze/view/board/world.h"
#include "game/maze/view/hud/loss.h"

#include <string.h>

static view_context context_of(const maze_view *view, maze_scene scene, double time) {
    view_context ctx = {.state = scene.state,
                        .theme = maze_palette_apply(&scene.scenery->theme, scene.options.palette),
                        .options = scene.options,
                        .clock = scene.clock,
                        .time = time};
    darkness_set_sight(&view->darkness, &ctx, view->player.glide.at);
    return ctx;
}

static void observe(maze_view *view, const view_context *ctx, const maze_event *event) {
    mechanic_views_observe(&view->mechanics, ctx, event, &view->effects);
    switch (event->kind) {
    case EVENT_LEVEL_BEGAN:
        view->items = (items_view){0};
        player_place(&view->player, ctx->state->player);
        view->ghost = (ghost_view){0};
        view->darkness = (darkness_view){0};
        tile_motion_begin(&view->tiles, ctx->state);
        camera_place(&view->camera, cell_centre(ctx->state->player));
        board_begin(&view->board, ctx->state);
        break;
    case EVENT_SHIFT:
        if (mechanic_views_show_shift(ctx->state)) {
            return;
        }
        board_ripple(&view->board, ctx->state->player);
        break;
    case EVENT_KEY:
        board_surge(&view->board, event->at, THEME_KEY);
        break;
    case EVENT_CRUSH:
    case EVENT_KNOCKED_OUT:
        board_surge(&view->board, ctx->state->player, THEME_DOOR_LOCKED);
        break;
    case EVENT_ACTORS_CRUSHED:
        if (event->detail > 1 && ctx->state->phase == MAZE_PLAYING) {
            board_surge(&view->board, event->at, THEME_COIN);
        }
        break;
    case EVENT_BOSS_HIT:
        board_surge(&view->board, event->at, THEME_COIN);
        break;
    case EVENT_DOOR_OPENING:
        board_surge(&view->board, ctx->state->player, THEME_DOOR_OPEN);
        break;
    case EVENT_DOOR_LOCKED:
        view->items.door_rattle = 1;
        player_bump(&view->player, event->way);
        break;
    case EVENT_BUMP:
        player_bump(&view->player, event->way);
        break;
    case EVENT_STEP:
        view->player.cell = event->at;
        break;
    case EVENT_MOVED:
        if (event->detail == 1) {
            player_slide(&view->player, event->from, event->at);
        } else {
            player_move(&view->player, event->at);
        }
        break;
    case EVENT_UNDO:
        player_move(&view->player, event->at);
        break;
    case EVENT_REST:
    case EVENT_SHOP_OPENED:
    case EVENT_BOUGHT:
    case EVENT_SALE_REFUSED:
        view->last_sale = *event;
        break;
    default:
        break;
    }
    effects_observe(&view->effects, event, ctx);
    hud_observe(&view->hud, ctx->state, event);
}

// The rules finish a slide at once. What it leads to is shown when the player's disc gets there.
static bool follows_the_player(maze_event_kind kind) {
    const uint64_t kinds = 1U << EVENT_STEP | 1U << EVENT_MOVED | 1U << EVENT_BUMP | 1U << EVENT_DOOR_LOCKED |
                           1U << EVENT_COIN | 1U << EVENT_KEY | 1U << EVENT_UNLOCKED |
                           1U << EVENT_SHIELD_SAVE | 1U << EVENT_CRUSH | 1U << EVENT_DOOR_OPENING |
                           1U << EVENT_MECHANIC;
    return kinds >> kind & 1U;
}

static void observe_oldest_waiting(maze_view *view, const view_context *ctx) {
    const maze_event event = view->waiting.items[0];
    view->waiting.count--;
    memmove(view->waiting.items, view->waiting.items + 1, (size_t)view->waiting.count * sizeof event);
    observe(view, ctx, &event);
}

void maze_view_observe(maze_view *view, maze_scene scene, const maze_events *events) {
    for (const maze_event *event = events->items; event < events->items + events->count; event++) {
        const view_context ctx = context_of(view, scene, 0);
        if (event->kind == EVENT_LEVEL_BEGAN || event->kind == EVENT_UNDO) {
            view->waiting.count = 0;
        }
        if (!player_is_sliding(&view->player) || !follows_the_player(event->kind)) {
            observe(view, &ctx, event);
            continue;
        }
        if (view->waiting.count == MAZE_MOST_EVENTS) {
            observe_oldest_waiting(view, &ctx);
        }
        view->waiting.items[view->waiting.count++] = *event;
    }
    if (maze_current_level(scene.state)->actors.count > 0 || events->count > 0) {
        const view_context ctx = context_of(view, scene, 0);
        actors_view_observe(&view->actors, &ctx, events, &view->effects);
    }
}

// A slide goes faster for each step that the player has taken since, so that the picture catches up.
static void advance_player(maze_view *view, const view_context *ctx, float seconds) {
    float haste = 1;
    for (int i = 0; i < view->waiting.count; i++) {
        haste += view->waiting.items[i].kind == EVENT_STEP ? 1 : 0;
    }
    const point before = view->player.glide.at;
    player_advance(&view->player, ctx->state, haste * seconds);
    trail_shed(&view->effects, ctx, before, view->player.glide.at);
    while (view->waiting.count > 0 && !player_is_sliding(&view->player)) {
        observe_oldest_waiting(view, ctx);
    }
}

void maze_view_advance(maze_view *view, maze_scene scene, bool with_hud, float between, float seconds) {
    const maze_state *state = scene.state;
    view_context ctx = context_of(view, scene, 0);
    const bool timed = state->phase == MAZE_PLAYING && !maze_is_turn_based(state);
    ctx.between = view->between = timed ? between : 0;
    mechanic_views_advance(&view->mechanics, &view->board, &ctx, seconds);
    board_advance(&view->board, &ctx, seconds);
    effects_add_wall_debris(&view->effects, &view->board, &ctx);
    items_advance(&view->items, state, seconds);
    tile_motion_advance(&view->tiles, state, player_is_sliding(&view->player), seconds);
    advance_player(view, &ctx, seconds);
    actors_view_advance(&view->actors, &ctx, &view->effects, seconds);
    ghost_advance(&view->ghost, scene.ghost, state, seconds);
    camera_advance(&view->camera, &state->walls.now, view->player.glide.at, seconds);
    effects_advance(&view->effects, &ctx, seconds);
    darkness_advance(&view->darkness, state, boss_lights_board(&view->actors.boss), seconds);
    hud_advance(&view->hud, state, with_hud, seconds);
    hud_advance_callouts(
        &view->hud, &ctx,
        (tips_desc){with_hud ? scene.tips_seen : NULL, items_key_hint(&view->items, &ctx).centre}, seconds);
}

static void draw_board(maze_view *view, view_context ctx, const phrasebook *phrases) {
    const point shake = point_scale(effects_shake(&view->effects, &ctx), ctx.size);
    ctx.window = rect_move(ctx.window, roundf(shake.x), roundf(shake.y));
    ctx.origin = point_add(ctx.origin, (point){roundf(shake.x), roundf(shake.y)});
    // Sparks may fly past a board that is shown whole, unless they would land on a stream's picture or leave
    // the dark.
    const bool confined =
        view_scrolls(&ctx) || ctx.sight.radius > 0 || ctx.frame->background.kind != BACKGROUND_SCENE;
    const rect inner_clip = confined ? ctx.window : ctx.options.area;
    canvas_pen *pen = &ctx.frame->pen;

    world_set_canvas(&ctx, view->player.glide.at);
    pen->clip = ctx.options.area;
    drift_draw(&ctx);
    darkness_begin(&ctx);
    pen->clip = view_scrolls(&ctx) ? ctx.window : ctx.options.area; // cells out of sight must not glow
    board_draw(&view->board, &view->mechanics, items_key_hint(&view->items, &ctx), &ctx);
    pen->clip = rect_overlap(ctx.window, ctx.options.area);
    frost_draw(&ctx);
    foresight_draw(&ctx);
    mechanic_views_draw_under(&view->mechanics, &ctx);
    tiles_draw(&ctx, &ctx.state->cells.tiles, &view->tiles);
    pen->clip = inner_clip;
    items_draw(&view->items, &ctx);
    pen->clip = rect_overlap(ctx.window, ctx.options.area);
    mechanic_views_draw_over(&view->mechanics, &ctx);
    pen->clip = ctx.options.area;
    if (ctx.sight.radius <= 0) {
        border_draw(&ctx);
    }
    pen->clip = inner_clip;
    ghost_draw(&view->ghost, &ctx);
    crush_draw_victims(&view->actors.crush, &ctx);
    effects_draw(&view->effects, &ctx);
    crush_draw_banner(&view->actors.crush, &ctx, phrases); // play goes on, so it lies under whatever lives
    actors_view_draw(&view->actors, &ctx, view->player.glide.at);
    boss_draw_blow(&view->actors.boss, &ctx);
    if (ctx.sight.radius > 0) {
        pen->clip = ctx.options.area;
        darkness_cover(&ctx);
        border_draw(&ctx);
        pen->clip = inner_clip;
    }
    player_draw(&view->player, &ctx);
    actors_view_draw_sights(&view->actors, &ctx, view->player.glide.at);
}

// A part of the window gets a HUD to match. A tall picture can lose much of its height and keep its HUD.
static float scale_within(const ui_context *ui, rect area) {
    const rect screen = ui->frame->bounds;
    const float share = fminf(area.width, area.height) / fminf(screen.width, screen.height);
    return share < 1 ? fmaxf(ui->scale * share, fminf(ui->scale, LEAST_UNIT)) : ui->scale;
}

void maze_view_draw(maze_view *view, maze_scene scene, ui_context *ui) {
    view_context ctx = context_of(view, scene, ui->time);
    ctx.frame = ui->frame;
    ctx.board = &view->board;
    ctx.between = view->between;
    const rect asked = rect_overlap(rect_snap(scene.options.area), ui->frame->bounds);
    ctx.options.area = rect_is_empty(asked) ? ui->frame->bounds : asked;
    const canvas_pen pen = ui->frame->pen;
    const float scale = ui->scale;
    ui->scale = scale_within(ui, ctx.options.area);

    hud_layout layout = hud_place(ui, &ctx);
    layout.board = ctx.options.board_only ? layout.board : boss_bar_leave(ui, ctx.state, layout.board);
    // Aiming keeps the focus within the room, so only the final room may move the real camera.
    camera trial = view->camera;
    camera_aim(&trial, &ctx, layout.board, &ctx.options);
    hud_make_room_for_hint(&layout, ui, &ctx, scene.scenery->hint);
    rect room = layout.board;
    if (!rect_is_empty(ctx.options.beside_card)) {
        const rect beside = rect_overlap(layout.below_capsules, ctx.options.beside_card);
        room = loss_board_room(layout.board, boss_bar_leave(ui, ctx.state, beside), &ctx.options);
    }
    camera_aim(&view->camera, &ctx, room, &ctx.options);
    draw_board(view, ctx, ui->phrases);
    ui->frame->pen.clip = ctx.options.area;
    ui->frame->pen.opacity = view->hud.presence * (1 - ui->frame->veil.amount);
    boss_draw_bar(&view->actors.boss, ui, &ctx);
    hud_draw(&view->hud, ui, &ctx,
             &(hud_desc){scene.scenery, layout, view->player.glide.at, &view->mechanics});
    ui->frame->pen = pen;
    ui->scale = scale;
}
