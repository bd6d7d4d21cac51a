#include "game/maze/view/mechanic_view.h"

// From the bottom of the picture to the top.
static const decoration *const DECORATIONS[] = {&RING_DECOR,   &CONVEYORS_DECOR,  &FRAMES_DECOR,
                                                &PLATES_DECOR, &STEP_CLOCK_DECOR, &SWEEP_DECOR};
_Static_assert(COUNT_OF(DECORATIONS) == MECHANIC_COUNT, "every mechanic has a decoration");

// One that does nothing stands in for a mechanic that is off.
static const decoration *in_use(const maze_motion *motion, int index) {
    static const decoration NONE;
    return motion->active >> DECORATIONS[index]->id & 1U ? DECORATIONS[index] : &NONE;
}

void decor_observe(decor_view *decor, const view_context *ctx, const maze_event *event) {
    if (event->kind == EVENT_LEVEL_BEGAN) {
        *decor = (decor_view){0};
    }
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(&ctx->state->motion, i);
        if (each->observe) {
            each->observe(decor, ctx, event);
        }
    }
}

void decor_advance(decor_view *decor, board_view *board, const view_context *ctx, float seconds) {
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(&ctx->state->motion, i);
        if (each->advance) {
            each->advance(decor, board, ctx, seconds);
        }
    }
}

void decor_dress(const decor_view *decor, const view_context *ctx, cell at, tile *desc) {
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(&ctx->state->motion, i);
        if (each->dress) {
            each->dress(decor, ctx, at, desc);
        }
    }
}

void decor_draw_under(const decor_view *decor, const view_context *ctx) {
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(&ctx->state->motion, i);
        if (each->draw_under) {
            each->draw_under(decor, ctx);
        }
    }
}

void decor_draw_over(const decor_view *decor, const view_context *ctx) {
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(&ctx->state->motion, i);
        if (each->draw_over) {
            each->draw_over(decor, ctx);
        }
    }
}

void decor_sketch(const overview *map, const maze_level *level, const maze_motion *motion) {
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(motion, i);
        if (each->sketch) {
            each->sketch(map, level, motion);
        }
    }
}

int decor_tabs(const view_context *ctx, gauge *gauges) {
    int count = 0;
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        const decoration *each = in_use(&ctx->state->motion, i);
        if (each->tab) {
            gauges[count++] = each->tab(ctx);
        }
    }
    return count;
}

bool decor_brings_shift(const view_context *ctx) {
    bool brings = false;
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        brings |= in_use(&ctx->state->motion, i)->brings_shift;
    }
    return brings;
}

int decor_names(const maze_level *level, const char *keys[MECHANIC_COUNT]) {
    int count = 0;
    for (int i = MECHANIC_COUNT - 1; i >= 0; i--) {
        if (DECORATIONS[i] != &FRAMES_DECOR && maze_level_uses(level, DECORATIONS[i]->id)) {
            keys[count++] = DECORATIONS[i]->name;
        }
    }
    if (count == 0 && maze_level_uses(level, MECHANIC_FRAMES)) {
        keys[count++] = FRAMES_DECOR.name;
    }
    return count;
}
