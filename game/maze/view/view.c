#include "game/maze/view/view.h"

static void observe(maze_view *view, maze_scene scene, const maze_event *event) {
    switch (event->kind) {
    case EVENT_LEVEL_BEGAN:
        view->items = (items_view){0};
        player_place(&view->player, scene.state->player);
        board_ripple(&view->board, scene.state->player);
        break;
    case EVENT_SHIFT:
        board_ripple(&view->board, scene.state->player);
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
    effects_observe(&view->effects, event, scene.state, &scene.scenery->theme);
    hud_observe(&view->hud, event);
}

void maze_view_observe(maze_view *view, maze_scene scene, const maze_events *events) {
    for (int i = 0; i < events->count; i++) {
        observe(view, scene, &events->items[i]);
    }
}

void maze_view_advance(maze_view *view, maze_scene scene, bool with_hud, float between, float seconds) {
    const maze_state *state = scene.state;
    view->shift_in = (float)state->shift_in - (state->phase == MAZE_PLAYING ? between : 0);
    board_advance(&view->board, state, view->shift_in, seconds);
    items_advance(&view->items, state, seconds);
    player_advance(&view->player, state, seconds);
    effects_advance(&view->effects, state, &scene.scenery->theme, seconds);
    hud_advance(&view->hud, state, with_hud, seconds);
}

static void place_board(stage *on, rect room, point shake) {
    const float columns = (float)on->state->walls.now.width;
    const float rows = (float)on->state->walls.now.height;
    on->size = fmaxf(1, floorf(fminf(room.width / columns, room.height / rows)));
    const point centre = point_add(rect_centre(room), point_scale(shake, on->size));
    on->window = rect_snap(rect_around(centre, columns * on->size, rows * on->size));
    on->origin = (point){on->window.x, on->window.y};
}

void maze_view_draw(maze_view *view, maze_scene scene, ui_context *ui) {
    const maze_theme *theme = &scene.scenery->theme;
    const hud_layout layout = hud_place(ui, scene.state);
    stage on = {.frame = ui->frame, .state = scene.state, .theme = theme, .time = ui->time};
    place_board(&on, layout.board, (point){0});
    const rect at_rest = on.window;
    place_board(&on, layout.board, effects_shake(&view->effects, ui->time));

    ui->frame->backdrop =
        (backdrop){theme_rgba(theme, THEME_BACKGROUND), theme_rgba(theme, THEME_BACKGROUND_LIGHT)};
    ui->frame->glow_strength = (float)theme->glow_percent / 100;
    board_draw(&view->board, &on);
    items_draw(&view->items, &on);
    player_draw(&view->player, &on);
    effects_draw(&view->effects, &on);
    hud_draw(&view->hud, ui, scene.state, scene.scenery, &layout, at_rest, view->shift_in);
}
