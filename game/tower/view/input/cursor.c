// Keys and pads: one cursor over the board and the controls. Building is two presses, and merging three.
#include "game/tower/view/input/input.h"

enum { ANY_DIRECTION = 15 };

static const point UNIT_STEPS[] = {
    [ACTION_UP] = {0, -1}, [ACTION_DOWN] = {0, 1}, [ACTION_LEFT] = {-1, 0}, [ACTION_RIGHT] = {1, 0}};
static const float SIDEWAYS_COST = 3;

static float gap_between(float low_a, float length_a, float low_b, float length_b) {
    return fmaxf(low_b - low_a - length_a, low_a - low_b - length_b);
}

// How far `to` is for a cursor on `from` that goes that way; INFINITY if it does not lie there.
static float distance_toward(rect from, rect to, point way) {
    const point a = rect_centre(from), b = rect_centre(to);
    const float gap_x = gap_between(from.x, from.width, to.x, to.width);
    const float gap_y = gap_between(from.y, from.height, to.y, to.height);
    const float ahead = way.x != 0 ? gap_x : gap_y, aside = way.x != 0 ? gap_y : gap_x;
    if (ahead < -1 || (b.x - a.x) * way.x + (b.y - a.y) * way.y <= 0) {
        return INFINITY;
    }
    return ahead + SIDEWAYS_COST * fmaxf(0, aside + 4) + 0.01f * point_distance(a, b);
}

static void leave_toward(tower_input *input, tower_input_context ctx, point way) {
    const tower_layout *layout = ctx.layout;
    const rect from =
        input->on_control ? layout->controls[input->control] : tower_layout_cell(layout, input->cursor);
    float nearest = input->on_control ? distance_toward(from, layout->board, way) : INFINITY;
    tower_input best = *input;
    best.on_control &= nearest == INFINITY;
    for (tower_control control = 0; control < CONTROL_COUNT; control++) {
        const float distance = distance_toward(from, layout->controls[control], way);
        if (distance < nearest && tower_input_shows_control(input, ctx, control)) {
            nearest = distance;
            best.on_control = true;
            best.control = control;
        }
    }
    *input = best;
}

static void focus_on(tower_input *input, tower_control control) {
    input->on_control = true;
    input->control = control;
}

static tower_input_result step(tower_input *input, tower_input_context ctx, input_action direction) {
    const point way = UNIT_STEPS[direction], along = tower_layout_turn(ctx.layout, way);
    const tower_cell next = {input->cursor.x + (int)along.x, input->cursor.y + (int)along.y};
    const int kinds = ctx.state->course->kind_count;
    if (input->cell_picked && way.y != 0) {
        return tower_input_press(input, ctx, way.y < 0 ? CONTROL_LEVEL_UP : CONTROL_LEVEL_DOWN);
    }
    if (input->cell_picked) {
        input->kind = (input->kind + kinds + (int)way.x) % kinds;
        focus_on(input, (tower_control)(CONTROL_TRAY + input->kind));
    } else if (!input->on_control && tower_map_holds(&ctx.state->course->map, next)) {
        input->cursor = next;
    } else if (input->holding == HOLDING_NOTHING) {
        leave_toward(input, ctx, way);
    }
    return (tower_input_result){RESULT_MOVE_SOUND};
}

static tower_input_result confirm_on_board(tower_input *input, tower_input_context ctx) {
    const placed_tower *tower = tower_on(ctx.state, input->cursor);
    if (input->holding == HOLDING_TOWER && tower && tower->id == input->selected) {
        tower_input_cancel(input);
        focus_on(input, CONTROL_AIM);
    } else if (input->holding != HOLDING_NOTHING) {
        return tower_input_drop(input, ctx, input->cursor);
    } else if (tower) {
        input->holding = HOLDING_TOWER;
        input->selected = tower->id;
    } else if (tower_can_stand(&ctx.state->course->map, input->cursor)) {
        input->holding = HOLDING_NEW;
        input->cell_picked = true;
        focus_on(input, (tower_control)(CONTROL_TRAY + input->kind));
    } else { // the rules say why not
        return (tower_input_result){RESULT_ACTION,
                                    {TOWER_BUILD, input->cursor, .kind = input->kind, .level = 1}};
    }
    return (tower_input_result){RESULT_CLICK_SOUND};
}

static tower_input_result confirm(tower_input *input, tower_input_context ctx) {
    if (input->cell_picked) {
        return tower_input_drop(input, ctx, input->cursor);
    }
    if (!input->on_control) {
        return confirm_on_board(input, ctx);
    }
    if (input->control >= CONTROL_LEVEL_DOWN) {
        return tower_input_press(input, ctx, input->control);
    }
    input->holding = HOLDING_NEW;
    input->kind = (int)input->control - CONTROL_TRAY;
    input->on_control = false;
    return (tower_input_result){RESULT_CLICK_SOUND};
}

// With nothing held, it jumps between the board and the controls.
static tower_input_result cancel(tower_input *input, tower_input_context ctx) {
    if (tower_input_cancel(input) || input->on_control) {
        input->on_control = false;
    } else {
        focus_on(input, tower_on(ctx.state, input->cursor) ? CONTROL_AIM : CONTROL_AUTO);
    }
    return (tower_input_result){RESULT_MOVE_SOUND};
}

static tower_input_result special(tower_input *input, tower_input_context ctx) {
    const placed_tower *held =
        input->holding == HOLDING_TOWER ? tower_with_id(ctx.state, input->selected) : NULL;
    if (!held) {
        return tower_input_press(input, ctx,
                                 ctx.state->phase == TOWER_PREPARING ? CONTROL_START : CONTROL_SPEED);
    }
    const placed_tower *twin = tower_twin_of(ctx.state, held, tower_on(ctx.state, input->cursor));
    input->cursor = twin ? twin->cell : input->cursor;
    return (tower_input_result){RESULT_MOVE_SOUND};
}

// With nothing held, the tower under the cursor is the selected one.
static void update_selection(tower_input *input, tower_input_context ctx) {
    if (input->holding != HOLDING_TOWER) {
        const placed_tower *tower = tower_on(ctx.state, input->cursor);
        const bool wanted = !input->on_control || tower_control_needs_tower(input->control);
        input->selected =
            tower && input->holding == HOLDING_NOTHING && (wanted || input->selected) ? tower->id : 0;
    }
    if (input->on_control && !tower_input_shows_control(input, ctx, input->control)) {
        input->on_control = input->cell_picked;
    }
}

tower_input_result tower_input_repeat(tower_input *input, tower_input_context ctx) {
    input_action way = ACTION_UP;
    if (!input->by_cursor) {
        return (tower_input_result){0};
    }
    const tower_input_result result =
        steering_tick(&input->repeat, ANY_DIRECTION, &way) ? step(input, ctx, way) : (tower_input_result){0};
    update_selection(input, ctx);
    return result;
}

tower_input_result tower_input_key(tower_input *input, tower_input_context ctx, const input_event *event) {
    if (event->kind == INPUT_RELEASE) {
        steering_release(&input->repeat, event->action);
        return (tower_input_result){0};
    }
    if (event->action == ACTION_SPECIAL) {
        return special(input, ctx);
    }
    if (event->action > ACTION_CANCEL) {
        return (tower_input_result){0};
    }
    if (!input->by_cursor) {
        tower_input_cancel(input);
    }
    input->was_used = input->by_cursor = true;
    tower_input_result result;
    if (action_is_direction(event->action)) {
        steering_press(&input->repeat, event->action, ANY_DIRECTION);
        result = step(input, ctx, event->action);
    } else {
        result = (event->action == ACTION_CONFIRM ? confirm : cancel)(input, ctx);
    }
    update_selection(input, ctx);
    return result;
}
