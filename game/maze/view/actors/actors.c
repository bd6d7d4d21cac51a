#include "game/maze/view/actors/actors.h"

#include "game/maze/rules/actors/kind.h"

static const float ACTOR_GLIDE_LAG = 0.075f, TURN_LAG = 0.06f, ALERT_SECONDS = 0.1f;
static const float LEAN = 0.16f; // cells toward its next step, just before it takes it

static rgba colour_of(const view_context *ctx, const maze_actor *one) {
    const tile_look look = actor_look(&ctx->theme, one->def);
    return actor_colour(&ctx->theme, actor_def_of(ctx->state, one)->kind, &look);
}

static actor_motion motion_begin_at(const maze_actor *one, float presence) {
    return (actor_motion){.was = *one,
                          .glide = {cell_centre(one->at)},
                          .facing = one->next == NO_STEP ? 0 : direction_angle(one->next),
                          .presence = presence};
}

static void show_changes(actor_motion *motion, const maze_actor *now, const view_context *ctx, effects *fx) {
    const point at = cell_centre(now->at);
    if (cell_distance(motion->was.at, now->at) > 2) {
        *motion = motion_begin_at(now, JUMP_PRESENCE);
    }
    if (now->loot > motion->was.loot) {
        effects_add_sparks(fx, at, 8, 3, view_colour(ctx, THEME_COIN));
    }
    motion->was = *now;
}

// It may have stepped on the very tick on which the walls closed.
static bool find_crushed_cell(const maze_state *state, const maze_actor *was, cell *at) {
    const int tick = maze_is_turn_based(state) ? MOVE_TICKS : 1;
    const bool has_stepped = was->stunned == 0 && was->step_in <= tick;
    const cell next = actor_next_cell(was);
    *at = (has_stepped && maze_is_blocked(state, next)) || !maze_is_blocked(state, was->at) ? next : was->at;
    return maze_is_blocked(state, *at);
}

static void see_off(actors_view *view, const actor_motion *gone, int *crushed, const view_context *ctx,
                    effects *fx) {
    cell at;
    if (*crushed > 0 && gone->was.health == 0 && find_crushed_cell(ctx->state, &gone->was, &at)) {
        --*crushed;
        crush_add_victim(&view->crush, (crush_victim){.def = gone->was.def,
                                                      .from = gone->glide.at,
                                                      .at = cell_centre(at),
                                                      .facing = gone->facing,
                                                      .alert = gone->alert});
    } else {
        effects_add_sparks(fx, gone->glide.at, 12, 3, colour_of(ctx, &gone->was));
    }
}

// Both lists are in the order of the ids.
static void follow_state(actors_view *view, const view_context *ctx, int crushed, effects *fx) {
    const maze_actors *all = &ctx->state->actors;
    actor_motion kept[ACTORS_MOST];
    int old = 0;
    for (int i = 0; i < all->count; i++) {
        const maze_actor *one = &all->items[i];
        for (; old < view->count && view->items[old].was.id < one->id; old++) {
            see_off(view, &view->items[old], &crushed, ctx, fx);
        }
        const bool is_known = old < view->count && view->items[old].was.id == one->id;
        kept[i] = is_known ? view->items[old++] : motion_begin_at(one, 0);
        show_changes(&kept[i], one, ctx, fx);
    }
    for (; old < view->count; old++) {
        see_off(view, &view->items[old], &crushed, ctx, fx);
    }
    view->count = all->count;
    for (int i = 0; i < all->count; i++) {
        view->items[i] = kept[i];
    }
}

static void show_hit(actors_view *view, const view_context *ctx, const maze_event *event, effects *fx) {
    for (const actor_motion *motion = view->items; motion < view->items + view->count; motion++) {
        if (motion->was.id == event->detail) {
            boss_view_hit(&view->boss, ctx, event, motion->was.def, fx);
        }
    }
}

void actors_view_observe(actors_view *view, const view_context *ctx, const maze_events *events, effects *fx) {
    int crushed = 0;
    for (const maze_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_LEVEL_BEGAN) {
            *view = (actors_view){0};
        } else if (event->kind == EVENT_UNDO) {
            view->crush = (crush_view){0};
            view->boss.blow.is_shown = false;
        } else if (event->kind == EVENT_BOSS_HIT) {
            show_hit(view, ctx, event, fx);
        } else if (event->kind == EVENT_ACTORS_CRUSHED) {
            crushed += event->detail;
        }
    }
    if (crushed > 0) {
        crush_begin(&view->crush, crushed);
    }
    follow_state(view, ctx, crushed, fx);
}

static void advance_one(actor_motion *motion, const view_context *ctx, float seconds) {
    const maze_actor *one = &motion->was;
    point goal = cell_centre(one->at);
    if (one->next != NO_STEP && one->stunned == 0) {
        const float way = direction_angle(one->next);
        const float due = saturate(1 - (float)one->step_in / (float)one->step_ticks);
        goal = point_toward(goal, way, ctx->options.reduced_motion ? 0 : LEAN * due);
        motion->facing = motion_follow(way + remainderf(motion->facing - way, TAU), way, TURN_LAG, seconds);
    }
    spring_follow(&motion->glide, goal, ACTOR_GLIDE_LAG, seconds);
    const bool is_harmless = actor_is_harmless(one);
    const bool is_alert = one->locked_on && !is_harmless;
    motion->locked_for = is_alert ? motion->locked_for + seconds : 0;
    motion->presence = motion_toward(motion->presence, 1, APPEAR_SECONDS, seconds);
    motion->alert = motion_toward(motion->alert, is_alert ? 1 : 0, ALERT_SECONDS, seconds);
    motion->faint = motion_toward(motion->faint, is_harmless ? 1 : 0, ALERT_SECONDS, seconds);
}

void actors_view_advance(actors_view *view, const view_context *ctx, effects *fx, float seconds) {
    follow_state(view, ctx, 0, fx);
    bool is_targeted = false;
    for (actor_motion *motion = view->items; motion < view->items + view->count; motion++) {
        advance_one(motion, ctx, seconds);
        is_targeted |= motion->locked_for > 0 && ctx->state->phase == MAZE_PLAYING;
    }
    view->targeted = motion_toward(view->targeted, is_targeted ? 1 : 0, 2 * ALERT_SECONDS, seconds);
    crush_advance(&view->crush, ctx, fx, seconds);
    boss_view_advance(&view->boss, ctx, fx, seconds);
}
