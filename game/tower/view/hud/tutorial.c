#include "game/tower/view/hud/tutorial.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/style.h"

// For the pointer, and for a cursor: {1} is the confirm key and {2} the special one.
static const char *const WORDS[][2] = {
    [TUTORIAL_BUILD] = {"tower_lesson.build", "tower_lesson.build_keys"},
    [TUTORIAL_SECOND] = {"tower_lesson.second", "tower_lesson.second_keys"},
    [TUTORIAL_MERGE] = {"tower_lesson.merge", "tower_lesson.merge_keys"},
    [TUTORIAL_START] = {"tower_lesson.start", "tower_lesson.start_keys"},
};

static const placed_tower *last_with_twin(const tower_state *state) {
    for (int i = state->tower_count - 1; i >= 0; i--) {
        if (tower_twin_of(state, &state->towers[i], NULL)) {
            return &state->towers[i];
        }
    }
    return NULL;
}

tower_tutorial_step tower_tutorial_step_of(const tower_state *state) {
    if (tower_has_begun(state)) {
        return TUTORIAL_NONE;
    }
    if (state->tower_count == 0) {
        return TUTORIAL_BUILD;
    }
    for (int i = 0; i < state->tower_count; i++) {
        if (state->towers[i].level > 1) {
            return TUTORIAL_START;
        }
    }
    const big price = big_of(state->course->kinds[state->towers[0].kind].cost);
    return last_with_twin(state)          ? TUTORIAL_MERGE
           : big_less(state->gold, price) ? TUTORIAL_START
                                          : TUTORIAL_SECOND;
}

static int road_in_sight(const tower_course *course, tower_cell from) {
    const int range = tower_range(course, 0, 1, tower_terrain_at(&course->map, from));
    int count = 0;
    for (int i = 0; i < course->map.path_length; i++) {
        const int x = (course->map.path[i].x - from.x) * TOWER_CELL_UNITS;
        const int y = (course->map.path[i].y - from.y) * TOWER_CELL_UNITS;
        count += x * x + y * y <= range * range;
    }
    return count;
}

tower_cell tower_tutorial_cell(const tower_state *state) {
    const tower_map *map = &state->course->map;
    tower_cell best = {0};
    int most = -1;
    for (int i = 0; i < map->width * map->height; i++) {
        const tower_cell cell = {i % map->width, i / map->width};
        const int seen =
            tower_can_stand(map, cell) && !tower_on(state, cell) ? road_in_sight(state->course, cell) : -1;
        if (seen > most) {
            most = seen;
            best = cell;
        }
    }
    return best;
}

// A finger that presses, carries the emoji if there is one, and lets go.
static void draw_gesture(const tower_view_context *ctx, point from, point to, uint32_t emoji) {
    const float size = ctx->layout->cell, opacity = ctx->frame->pen.opacity;
    const float spent = ctx->options.reduced_motion ? 0.72f : motion_cycle(ctx->time + 1.2, GESTURE_PERIOD);
    const point at = point_mix(from, to, ease_in_out((spent - 0.2f) / 0.55f));
    const int dots = (int)(point_distance(from, to) / (0.3f * size));
    for (int i = 1; i < dots; i++) {
        canvas_disc(ctx->frame, point_mix(from, to, (float)i / (float)dots), 0.04f * size,
                    rgba_fade(TOWER_MERGE_COLOUR, 0.7f));
    }
    ctx->frame->pen.opacity *= saturate(8 * spent) * saturate(8 - 8 * spent);
    if (emoji) {
        tower_sprite_draw(ctx->frame,
                          &(tower_sprite){emoji, at, TOWER_SIDE * size, .tint = rgba_fade(WHITE, 0.8f)});
    }
    tower_sprite_draw(
        ctx->frame, &(tower_sprite){EMOJI_FINGER, {at.x + 0.12f * size, at.y + 0.42f * size}, 0.72f * size});
    ctx->frame->pen.opacity = opacity;
}

// The words keep clear of what they point at, and then of the portal.
static bool belongs_low(const tower_view_context *ctx, rect busy) {
    const tower_layout *layout = ctx->layout;
    const rect portal = tower_layout_cell(layout, ctx->state->course->map.path[0]);
    return busy.y < layout->board.y + 2 * layout->cell ||
           (portal.y < layout->board.y + layout->cell / 2 &&
            busy.y < rect_bottom(layout->board) - 2.5f * layout->cell);
}

void tower_tutorial_draw(const tower_input *input, const tower_view_context *ctx) {
    const tower_state *state = ctx->state;
    const tower_layout *layout = ctx->layout;
    const tower_tutorial_step step = tower_tutorial_step_of(state);
    if (step == TUTORIAL_NONE || input->dragging) {
        return;
    }
    const placed_tower *mover = step == TUTORIAL_MERGE ? last_with_twin(state) : NULL;
    const int kind = mover ? mover->kind : step == TUTORIAL_BUILD ? 0 : state->towers[0].kind;
    const tower_cell goal = mover ? tower_twin_of(state, mover, NULL)->cell : tower_tutorial_cell(state);
    const rect cell = tower_layout_cell(layout, goal);
    if (step != TUTORIAL_START) {
        canvas_ring(ctx->frame, rect_centre(cell),
                    (0.5f + 0.1f * tower_view_pulse(ctx, HINT_PERIOD)) * layout->cell, 0.045f * layout->cell,
                    TOWER_MERGE_COLOUR);
    }
    if (!input->by_cursor && input->holding == HOLDING_NOTHING) {
        const point start =
            point_add(rect_centre(layout->controls[CONTROL_START]),
                      (point){0.4f * layout->controls[CONTROL_START].width, -0.1f * layout->cell});
        const rect source =
            mover ? tower_layout_cell(layout, mover->cell) : layout->controls[CONTROL_TRAY + kind];
        if (step == TUTORIAL_START) {
            draw_gesture(ctx, start, start, 0);
        } else {
            draw_gesture(ctx, rect_centre(source), rect_centre(cell), ctx->scenery->kinds[kind].emoji);
        }
    }
    const rect busy = input->by_cursor ? tower_layout_cell(layout, input->cursor) : cell;
    const bool low = belongs_low(ctx, busy);
    const float inset = fmaxf(0.5f * layout->cell, (layout->tall ? 34.0f : 26.0f) * ctx->ui->scale);
    const phrase words =
        PHRASE(ctx->ui->phrases, WORDS[step][input->by_cursor], ctx->scenery->kinds[kind].name,
               ctx->ui->labels[ACTION_CONFIRM].text, ctx->ui->labels[ACTION_SPECIAL].text);
    tower_tag_draw(ctx, words.text,
                   (point){rect_centre(layout->board).x,
                           low ? rect_bottom(layout->board) - inset : layout->board.y + inset},
                   (layout->tall ? 15.0f : 17.0f) * ctx->ui->scale, TOWER_MERGE_COLOUR);
}
