// What the pointer and the cursor have in common.
#include "game/tower/view/input/input.h"

#include "game/tower/view/style.h"

enum { SPEEDS = 3 };

static tower_input_result act(tower_action action) {
    return (tower_input_result){RESULT_ACTION, action};
}

bool tower_input_cancel(tower_input *input) {
    const bool held = input->holding != HOLDING_NOTHING || input->cell_picked;
    input->on_control &= !input->cell_picked;
    input->holding = HOLDING_NOTHING;
    input->cell_picked = input->pressed = input->dragging = false;
    return held;
}

const placed_tower *tower_twin_of(const tower_state *state, const placed_tower *tower,
                                  const placed_tower *after) {
    const int first = after ? (int)(after - state->towers) + 1 : 0;
    for (int i = 0; i < state->tower_count; i++) {
        const placed_tower *other = &state->towers[(first + i) % state->tower_count];
        if (other != tower && tower_can_merge(tower, other)) {
            return other;
        }
    }
    return NULL;
}

bool tower_input_hovered_cell(const tower_input *input, tower_input_context ctx, tower_cell *out) {
    if (input->by_cursor || input->cell_picked) {
        *out = input->cursor;
        return input->cell_picked || !input->on_control;
    }
    const point place = tower_layout_place_at(ctx.layout, input->pointer);
    *out = (tower_cell){(int)floorf(place.x), (int)floorf(place.y)};
    return rect_contains(ctx.layout->board, input->pointer);
}

static bool action_on(const tower_input *input, tower_input_context ctx, tower_cell cell, tower_action *out) {
    const placed_tower *tower = tower_with_id(ctx.state, input->selected);
    if (input->holding == HOLDING_NEW) {
        *out = (tower_action){TOWER_BUILD, cell, .kind = input->kind, .level = tower_input_tray_level(input)};
        return true;
    }
    if (input->holding == HOLDING_TOWER && tower && !tower_cell_same(tower->cell, cell)) {
        *out = (tower_action){TOWER_MOVE, tower->cell, cell};
        return true;
    }
    return false;
}

bool tower_input_drop_action(const tower_input *input, tower_input_context ctx, tower_action *out) {
    const placed_tower *tower = tower_with_id(ctx.state, input->selected);
    tower_cell cell;
    if (tower_input_hovered_cell(input, ctx, &cell)) {
        return action_on(input, ctx, cell, out);
    }
    if (input->holding == HOLDING_TOWER && tower && input->dragging &&
        (rect_contains(ctx.layout->sell_area, input->pointer) ||
         rect_contains(ctx.layout->controls[CONTROL_SELL], input->pointer))) {
        *out = (tower_action){TOWER_SELL, tower->cell};
        return true;
    }
    return false;
}

// With a cursor, a tower that is refused is still held, to be tried elsewhere.
tower_input_result tower_input_drop(tower_input *input, tower_input_context ctx, tower_cell cell) {
    tower_action action;
    const bool acts = action_on(input, ctx, cell, &action);
    if (!acts || !input->by_cursor || tower_ask(ctx.state, action).refusal == TOWER_ALLOWED) {
        tower_input_cancel(input);
        input->selected = 0;
    }
    return acts ? act(action) : (tower_input_result){RESULT_MOVE_SOUND};
}

static int tray_item_in_focus(const tower_input *input, tower_input_context ctx) {
    if (input->holding == HOLDING_NEW) {
        return input->kind;
    }
    for (int kind = 0; kind < ctx.state->course->kind_count && input->holding == HOLDING_NOTHING; kind++) {
        if (input->by_cursor ? input->on_control && (int)input->control == CONTROL_TRAY + kind
                             : !ctx.layout->tall && !input->selected &&
                                   rect_contains(ctx.layout->controls[CONTROL_TRAY + kind], input->pointer)) {
            return kind;
        }
    }
    return -1;
}

// A finger leaves the pointer where it last was, so in a tall window hovering is ignored.
tower_subject tower_input_subject(const tower_input *input, tower_input_context ctx) {
    const tower_map *map = &ctx.state->course->map;
    tower_cell cell;
    const bool is_pointing = input->by_cursor || input->cell_picked || input->dragging || !ctx.layout->tall;
    const bool over =
        is_pointing && tower_input_hovered_cell(input, ctx, &cell) && tower_can_stand(map, cell);
    const tower_terrain terrain = over ? tower_terrain_at(map, cell) : TERRAIN_GROUND;
    const int tray_item = tray_item_in_focus(input, ctx);
    if (tray_item >= 0) {
        return (tower_subject){SUBJECT_TRAY_ITEM, tray_item, tower_input_tray_level(input), terrain};
    }
    const placed_tower *tower = tower_with_id(ctx.state, input->selected);
    tower = !tower && over ? tower_on(ctx.state, cell) : tower;
    if (tower) {
        return (tower_subject){SUBJECT_TOWER, tower->kind, tower->level, tower_terrain_at(map, tower->cell),
                               tower};
    }
    return (tower_subject){terrain == TERRAIN_GROUND ? SUBJECT_NOTHING : SUBJECT_CELL, .terrain = terrain};
}

bool tower_input_shows_control(const tower_input *input, tower_input_context ctx, tower_control control) {
    const tower_state *state = ctx.state;
    if (rect_is_empty(ctx.layout->controls[control]) ||
        (control < CONTROL_LEVEL_DOWN && (int)control >= state->course->kind_count)) {
        return false;
    }
    if (tower_control_needs_tower(control)) {
        return input->selected && tower_input_subject(input, ctx).type == SUBJECT_TOWER;
    }
    return control != CONTROL_LOCK || (!tower_has_begun(state) && !state->course->balance.locked &&
                                       tower_input_subject(input, ctx).type == SUBJECT_NOTHING);
}

// One level past what could be bought or is owned, to show what to save for.
bool tower_input_can_raise_level(const tower_input *input, const tower_state *state) {
    const int level = tower_input_tray_level(input);
    bool can = false;
    for (int kind = 0; kind < state->course->kind_count; kind++) {
        can |= !big_less(state->gold, tower_stats_of(state->course, kind, level, TERRAIN_GROUND).price);
    }
    for (int i = 0; i < state->tower_count; i++) {
        can |= state->towers[i].level > level;
    }
    return can && level < TOWER_MAX_LEVEL;
}

static tower_input_result press_for_tower(tower_input *input, tower_input_context ctx,
                                          tower_control control) {
    const placed_tower *tower = tower_with_id(ctx.state, input->selected);
    if (!tower) {
        return (tower_input_result){0};
    }
    if (control == CONTROL_UPGRADE) {
        return act(tower_upgrade_of(tower));
    }
    if (control == CONTROL_AIM) {
        return act((tower_action){TOWER_AIM, tower->cell, .aim = (tower_aim)((tower->aim + 1) % AIM_COUNT)});
    }
    if (!tower_is_pinned(ctx.state)) {
        tower_input_cancel(input);
        input->selected = 0;
        input->on_control = false;
    }
    return act((tower_action){TOWER_SELL, tower->cell});
}

tower_input_result tower_input_press(tower_input *input, tower_input_context ctx, tower_control control) {
    switch (control) {
    case CONTROL_LEVEL_DOWN:
        input->extra_levels = max_int(0, input->extra_levels - 1);
        break;
    case CONTROL_LEVEL_UP:
        input->extra_levels += tower_input_can_raise_level(input, ctx.state);
        break;
    case CONTROL_LOCK:
        return act((tower_action){TOWER_LOCK, .locked = !ctx.state->locked});
    case CONTROL_AUTO:
        input->auto_start = !input->auto_start;
        input->auto_start_idle = false;
        input->auto_start_ticks = 0;
        break;
    case CONTROL_SPEED:
        input->speed_doublings = (input->speed_doublings + 1) % SPEEDS;
        break;
    case CONTROL_START:
        return ctx.state->phase == TOWER_PREPARING ? act((tower_action){TOWER_START_WAVE})
                                                   : (tower_input_result){0};
    default:
        return press_for_tower(input, ctx, control);
    }
    return (tower_input_result){RESULT_CLICK_SOUND};
}

float tower_input_countdown(const tower_input *input) {
    return AUTO_START_SECONDS - (float)input->auto_start_ticks / TICKS_PER_SECOND;
}

// The countdown stops while a tower is held, since moving it would cost gold once the wave had begun.
tower_input_result tower_input_tick(tower_input *input, tower_input_context ctx) {
    input->auto_start_idle &= ctx.state->phase == TOWER_PREPARING;
    if (!tower_input_is_counting_down(input) || ctx.state->phase != TOWER_PREPARING) {
        input->auto_start_ticks = 0;
    } else if (input->holding != HOLDING_TOWER) {
        input->auto_start_ticks++;
    }
    if (tower_input_countdown(input) <= 0) {
        input->auto_start_ticks = 0;
        return act((tower_action){TOWER_START_WAVE});
    }
    if (++input->repeat_ticks < tower_input_speed(input, ctx.state)) {
        return (tower_input_result){0};
    }
    input->repeat_ticks = 0;
    return tower_input_repeat(input, ctx);
}
