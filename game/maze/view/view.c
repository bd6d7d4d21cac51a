#include "game/maze/view/view.h"

#include "game/maze/view/board/frame.h"
#include "game/maze/view/board/frost.h"

static stage stage_of(maze_scene scene) {
    return (stage){.state = scene.state,
                   .theme = maze_palette_apply(&scene.scenery->theme, scene.options.palette),
                   .options = scene.options};
}

static void observe(maze_view *view, const stage *on, const maze_event *event) {
    decor_observe(&view->decor, on, event);
    switch (event->kind) {
    case EVENT_LEVEL_BEGAN:
        view->items = (items_view){0};
        player_place(&view->player, on->state->player);
        view->ghost = (ghost_view){0};
        camera_place(&view->camera, cell_centre(on->state->player));
        board_begin(&view->board, on->state);
        break;
    case EVENT_SHIFT:
        if (decor_brings_shift(on)) {
            return;
        }
        board_ripple(&view->board, on->state->player);
        break;
    case EVENT_DOOR_LOCKED:
        view->items.door_rattle = 1;
        player_bump(&view->player, event->way);
        break;
    case EVENT_BUMP:
        player_bump(&view->player, event->way);
        break;
    case EVENT_SHOP_OPENED:
    case EVENT_BOUGHT:
    case EVENT_SALE_REFUSED:
        view->last_sale = *event;
        break;
    default:
        break;
    }
    effects_observe(&view->effects, event, on);
    hud_observe(&view->hud, on->state, event);
}

void maze_view_observe(maze_view *view, maze_scene scene, const maze_events *events) {
    for (int i = 0; i < events->count; i++) {
        const stage on = stage_of(scene);
        observe(view, &on, &events->items[i]);
    }
}

void maze_view_advance(maze_view *view, maze_scene scene, bool with_hud, float between, float seconds) {
    const maze_state *state = scene.state;
    stage on = stage_of(scene);
    const bool timed = state->phase == MAZE_PLAYING && !maze_current_level(state)->step_clock.on;
    on.between = view->between = timed ? between : 0;
    decor_advance(&view->decor, &view->board, &on, seconds);
    board_advance(&view->board, &on, seconds);
    items_advance(&view->items, state, seconds);
    player_advance(&view->player, state, seconds);
    ghost_advance(&view->ghost, scene.ghost, state, seconds);
    camera_advance(&view->camera, &state->walls.now, view->player.glide.at, seconds);
    effects_advance(&view->effects, &on, seconds);
    hud_advance(&view->hud, state, with_hud, seconds);
}

static void light_canvas(const stage *on) {
    on->frame->backdrop = (backdrop){stage_colour(on, THEME_BACKGROUND),
                                     stage_colour(on, THEME_BACKGROUND_LIGHT), on->theme.background};
    on->frame->glow_strength =
        (float)on->theme.glow_percent / 100 * (1 + (float)on->options.glow_change_percent / 100);
    on->frame->glow_quality = on->options.glow_quality;
}

static void draw_board(maze_view *view, stage on) {
    const point shake = point_scale(effects_shake(&view->effects, &on), on.size);
    on.window = rect_move(on.window, roundf(shake.x), roundf(shake.y));
    on.origin = point_add(on.origin, (point){roundf(shake.x), roundf(shake.y)});
    // Sparks may fly past a frame that holds the whole board, unless they would land on a key colour.
    const bool confined = stage_scrolls(&on) || on.frame->background.kind == BACKGROUND_KEY_COLOUR;
    const rect inner_clip = confined ? on.window : on.options.area;
    canvas_pen *pen = &on.frame->pen;

    pen->clip = inner_clip;
    board_draw(&view->board, &view->decor, &on);
    pen->clip = rect_overlap(on.window, on.options.area);
    frost_draw(&on);
    decor_draw_under(&view->decor, &on);
    pen->clip = inner_clip;
    items_draw(&view->items, &on);
    pen->clip = rect_overlap(on.window, on.options.area);
    decor_draw_over(&view->decor, &on);
    pen->clip = on.options.area;
    frame_draw(&on, view->board.alarm);
    pen->clip = inner_clip;
    ghost_draw(&view->ghost, &on);
    player_draw(&view->player, &on);
    effects_draw(&view->effects, &on);
}

// A part of the window gets a HUD to match.
static float scale_within(const ui_context *ui, rect area) {
    const rect screen = ui->frame->bounds;
    const float share = fminf(area.height / screen.height, area.width / fminf(screen.width, screen.height));
    return share < 1 ? fmaxf(ui->scale * share, fminf(ui->scale, LEAST_UNIT)) : ui->scale;
}

void maze_view_draw(maze_view *view, maze_scene scene, ui_context *ui) {
    stage on = stage_of(scene);
    on.frame = ui->frame;
    on.board = &view->board;
    on.time = ui->time;
    on.between = view->between;
    const rect asked = rect_overlap(rect_snap(scene.options.area), ui->frame->bounds);
    on.options.area = rect_is_empty(asked) ? ui->frame->bounds : asked;
    const canvas_pen pen = ui->frame->pen;
    const float scale = ui->scale;
    ui->scale = scale_within(ui, on.options.area);

    const hud_layout layout = hud_place(ui, &on);
    camera_aim(&view->camera, &on, layout.board, &on.options);
    light_canvas(&on);
    draw_board(view, on);
    ui->frame->pen.clip = on.options.area;
    board_tab tabs[TABS_MOST];
    int tab_count = decor_tabs(&on, tabs);
    tabs[tab_count++] = frost_tab(&on, ui->phrases);
    hud_draw(&view->hud, ui, &on, &(hud_desc){scene.scenery, layout, view->player.glide.at, tabs, tab_count});
    ui->frame->pen = pen;
    ui->scale = scale;
}
