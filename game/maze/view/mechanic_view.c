#include "game/maze/view/mechanic_view.h"

#include "game/maze/rules/board/motion.h"

#include <string.h>

#define VIEW_OF(NAME, name) &NAME##_MECHANIC_VIEW,
const mechanic_view *const MECHANIC_VIEWS[MECHANIC_COUNT] = {EACH_MECHANIC(VIEW_OF)};

static bool is_active(const maze_motion *motion, mechanic_id id) {
    return motion->active >> id & 1U;
}

mechanic_order mechanic_views_order(const maze_motion *motion) {
    mechanic_order order = {0};
    for (view_depth depth = DEPTH_GROUND; depth <= DEPTH_TOP; depth++) {
        for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
            if (is_active(motion, id) && MECHANIC_VIEWS[id]->depth == depth) {
                order.ids[order.count++] = id;
            }
        }
    }
    return order;
}

void mechanic_views_observe(mechanic_views *views, const view_context *ctx, const maze_event *event,
                            effects *fx) {
    if (event->kind == EVENT_LEVEL_BEGAN) {
        memset(views, 0, sizeof *views);
    }
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->observe) {
            view->observe(&views->states[order.ids[i]], ctx, event, fx);
        }
    }
}

void mechanic_views_advance(mechanic_views *views, board_view *board, const view_context *ctx,
                            float seconds) {
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->advance) {
            view->advance(&views->states[order.ids[i]], board, ctx, seconds);
        }
    }
}

void mechanic_views_style_cell(const mechanic_views *views, const mechanic_order *order,
                               const view_context *ctx, cell at, tile_desc *desc) {
    for (int i = 0; i < order->count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order->ids[i]];
        if (view->style_cell) {
            view->style_cell(&views->states[order->ids[i]], ctx, at, desc);
        }
    }
}

void mechanic_views_draw_under(const mechanic_views *views, const view_context *ctx) {
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->draw_under) {
            view->draw_under(&views->states[order.ids[i]], ctx);
        }
    }
}

void mechanic_views_draw_over(const mechanic_views *views, const view_context *ctx) {
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->draw_over) {
            view->draw_over(&views->states[order.ids[i]], ctx);
        }
    }
}

bool mechanic_views_have_object_at(const maze_state *state, cell at) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_view *view = MECHANIC_VIEWS[id];
        if (is_active(&state->motion, id) && view->has_object_at &&
            view->has_object_at(maze_current_level(state), at)) {
            return true;
        }
    }
    return maze_tile_at(state, at) != NO_TILE;
}

cell_range mechanic_views_live_area(const maze_state *state) {
    cell_range area = {0, 0, state->walls.now.width, state->walls.now.height};
    const mechanic_order order = mechanic_views_order(&state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->live_area) {
            area = range_overlap(area, view->live_area(state));
        }
    }
    return area;
}

int mechanic_views_gauges(const view_context *ctx, const phrasebook *phrases, gauge out[MECHANIC_COUNT]) {
    int count = 0;
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->describe_gauge) {
            out[count++] = view->describe_gauge(ctx, phrases);
        }
    }
    return count;
}

int mechanic_views_prompts(const view_context *ctx, const phrasebook *phrases,
                           ui_prompt out[MECHANIC_COUNT * MECHANIC_MOST_PROMPTS]) {
    int count = 0;
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->prompts) {
            count += view->prompts(ctx, phrases, out + count);
        }
    }
    return count;
}

rect mechanic_views_fit_buttons(const maze_state *state, rect directions, rect room) {
    const mechanic_order order = mechanic_views_order(&state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->fit_buttons) {
            directions = view->fit_buttons(directions, room);
        }
    }
    return directions;
}

void mechanic_views_draw_hud(const mechanic_views *views, const view_context *ctx, ui_context *ui,
                             hud_buttons buttons) {
    const mechanic_order order = mechanic_views_order(&ctx->state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->draw_hud) {
            view->draw_hud(&views->states[order.ids[i]], ctx, ui, buttons);
        }
    }
}

const char *mechanic_views_loss_text(const maze_state *state) {
    const char *key = NULL;
    const mechanic_order order = mechanic_views_order(&state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->loss_text && !key) {
            key = view->loss_text(state);
        }
    }
    return key;
}

void mechanic_views_draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    const mechanic_order order = mechanic_views_order(motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->draw_overview) {
            view->draw_overview(map, level, motion);
        }
    }
}

maze_motion mechanic_views_pose_preview(const maze_level *level) {
    maze_motion motion = motion_begin(level);
    const mechanic_order order = mechanic_views_order(&motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->pose_preview) {
            view->pose_preview(level, &motion);
        }
    }
    return motion;
}

bool mechanic_views_show_well(const maze_state *state) {
    const mechanic_order order = mechanic_views_order(&state->motion);
    for (int i = 0; i < order.count; i++) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (view->shows_well && !view->shows_well(state)) {
            return false;
        }
    }
    return true;
}

bool mechanic_views_show_shift(const maze_state *state) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (is_active(&state->motion, id) && MECHANIC_VIEWS[id]->shows_shift) {
            return true;
        }
    }
    return false;
}

int mechanic_views_titles(const maze_level *level, const char *keys[MECHANIC_COUNT]) {
    const maze_motion motion = motion_begin(level);
    const mechanic_order order = mechanic_views_order(&motion);
    int count = 0;
    for (int i = order.count - 1; i >= 0; i--) {
        const mechanic_view *view = MECHANIC_VIEWS[order.ids[i]];
        if (order.count == 1 || !view->title_only_alone) {
            keys[count++] = view->title;
        }
    }
    return count;
}
