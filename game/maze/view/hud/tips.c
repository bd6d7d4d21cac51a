#include "game/maze/view/hud/tips.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/callout.h"

// In cells. The way to safety is at most two steps long, so a tip leaves that much of the board in view.
static const float URGENT_DISTANCE = 1.8f, PLAYER_SURROUNDINGS = 3;

static const float READ_SECONDS = 1.2f, STAY_SECONDS = 4, FADE_SECONDS = 0.2f;

// In steps from the player.
enum { WARNING_REACH = 5, SLAM_REACH = 8, DASH_REACH = 4 };

// Where no actor gives the powers a use, they are explained after so many shifts.
enum { SLAM_LATEST_SHIFT = 3, DASH_LATEST_SHIFT = 5 };

// The player's own cell if it is closing, or else the nearest that is.
static bool find_warning(const view_context *ctx, point *at) {
    const cell player = ctx->state->player;
    maze_marks marks;
    maze_marks_read(&marks, ctx->state);
    int nearest = WARNING_REACH + 1;
    for (cell marked = {0, 0}; grid_find(&marks.closing, &marked); marked.x++) {
        if (cell_distance(marked, player) < nearest && view_sees(ctx, cell_centre(marked), 0)) {
            nearest = cell_distance(marked, player);
            *at = cell_centre(marked);
        }
    }
    return nearest <= WARNING_REACH;
}

static bool find_slam(const view_context *ctx, point *at) {
    const maze_state *state = ctx->state;
    if (!maze_can_slam(state)) {
        return false;
    }
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        if (maze_closes_in(state, one->at) > 0 && cell_distance(one->at, state->player) <= SLAM_REACH) {
            *at = cell_centre(one->at);
            return true;
        }
    }
    return state->shifts >= (state->actors.last_id > 0 ? SLAM_LATEST_SHIFT : 1) && find_warning(ctx, at);
}

static bool needs_dash(const maze_state *state) {
    bool is_chased = false;
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        is_chased |= !actor_is_harmless(one) && cell_distance(one->at, state->player) <= DASH_REACH;
    }
    return maze_can_dash(state) && (is_chased || state->shifts >= DASH_LATEST_SHIFT);
}

static bool key_is_only_light(const view_context *ctx, point light) {
    const maze_state *state = ctx->state;
    // A large board scrolls, and shows at least so much round the player.
    const bool is_in_view = max_int(state->walls.now.width, state->walls.now.height) <= ALWAYS_WHOLE_SIDE ||
                            point_distance(light, cell_centre(state->player)) < ALWAYS_WHOLE_SIDE / 2.0f;
    return !state->has_key && !maze_key_shows(state) && is_in_view && view_sees(ctx, light, 0);
}

// Whether this is the tip's moment. If so, it sets what to point at.
static bool is_due(maze_tip tip, const view_context *ctx, tips_desc desc, point *at) {
    switch (tip) {
    case TIP_WARNING:
        return find_warning(ctx, at);
    case TIP_KEY_LIGHT:
        *at = desc.key_light;
        return key_is_only_light(ctx, desc.key_light);
    case TIP_SLAM:
        return find_slam(ctx, at);
    default:
        *at = cell_centre(ctx->state->player);
        return needs_dash(ctx->state);
    }
}

// One who has used a power needs no word about it.
static unsigned powers_used(const maze_state *state) {
    const powers_state *powers = &state->motion.powers;
    return (unsigned)(powers->slams > 0) << TIP_SLAM | (unsigned)(powers->dashes > 0) << TIP_DASH;
}

static bool is_over(const tips_view *tips, const view_context *ctx, tips_desc desc) {
    const maze_state *state = ctx->state;
    const bool was_read = tips->shown_for >= READ_SECONDS;
    if (tips->played_for > STAY_SECONDS || powers_used(state) >> tips->tip & 1U) {
        return true;
    }
    point unused;
    if (tips->tip == TIP_KEY_LIGHT) { // a warning cannot wait
        return maze_key_shows(state) || state->has_key ||
               (!(*desc.seen >> TIP_WARNING & 1U) && find_warning(ctx, &unused));
    }
    return tips->tip == TIP_SLAM && was_read && !maze_is_warning(state);
}

static void open_next(tips_view *tips, const view_context *ctx, tips_desc desc) {
    for (maze_tip tip = 0; tip < TIP_COUNT; tip++) {
        point at;
        if (!(*desc.seen >> tip & 1U) && is_due(tip, ctx, desc, &at)) {
            *tips = (tips_view){true, tip, at, .below = at.y > cell_centre(ctx->state->player).y};
            return;
        }
    }
}

void tips_advance(tips_view *tips, const view_context *ctx, tips_desc desc, float seconds) {
    const bool may_show = desc.seen && ctx->state->phase == MAZE_PLAYING && !ctx->options.prompts_hidden;
    if (!may_show) {
        tips->is_open = false;
    } else if (tips->is_open) {
        tips->shown_for += seconds;
        tips->played_for += ctx->clock.waits ? 0 : seconds;
        tips->is_open = !is_over(tips, ctx, desc);
        *desc.seen |= (unsigned)(tips->shown_for >= READ_SECONDS) << tips->tip;
    } else if (tips->presence <= 0) {
        *desc.seen |= powers_used(ctx->state);
        open_next(tips, ctx, desc);
    }
    if (tips->is_open && tips->tip == TIP_DASH) {
        const point player = cell_centre(ctx->state->player);
        tips->at = (point){motion_follow(tips->at.x, player.x, GLIDE_LAG, seconds),
                           motion_follow(tips->at.y, player.y, GLIDE_LAG, seconds)};
    }
    tips->presence = motion_toward(tips->presence, tips->is_open ? 1 : 0, FADE_SECONDS, seconds);
}

static const struct {
    const char *name, *text;
    theme_colour colour;
    float radius; // in cells
    input_action action;
} TIPS[TIP_COUNT] = {
    [TIP_WARNING] = {"warning", "tip.warning", THEME_WARNING, 0.75f, ACTION_COUNT},
    [TIP_KEY_LIGHT] = {"key", "tip.key", THEME_KEY, 2, ACTION_COUNT},
    [TIP_SLAM] = {"slam", "tip.slam", THEME_WARNING, 0.75f, ACTION_SLAM},
    [TIP_DASH] = {"dash", "tip.dash", THEME_PLAYER, 0.75f, ACTION_DASH},
};

void tips_draw(const tips_view *tips, const ui_context *ui, const view_context *ctx, rect room,
               point player) {
    const float around = PLAYER_SURROUNDINGS * ctx->size;
    const ui_prompt keys = {TIPS[tips->tip].action, ""};
    ui_callout_draw(ui,
                    &(ui_callout){.text = phrase_text(ui->phrases, TIPS[tips->tip].text),
                                  .colour = view_colour(ctx, TIPS[tips->tip].colour),
                                  .presence = tips->presence,
                                  .at = view_point(ctx, tips->at),
                                  .radius = TIPS[tips->tip].radius * ctx->size,
                                  .distance = tips->tip == TIP_KEY_LIGHT ? 0 : URGENT_DISTANCE * ctx->size,
                                  .keep_visible = rect_around(view_point(ctx, player), around, around),
                                  .below = tips->below,
                                  .keys = keys.action == ACTION_COUNT ? NULL : &keys},
                    room);
}

const char *tips_open_name(const tips_view *tips) {
    return tips->is_open ? TIPS[tips->tip].name : NULL;
}
