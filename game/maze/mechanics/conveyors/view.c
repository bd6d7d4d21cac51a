// Conveyors: a belt of chevrons between rails. Its walls are carts, which stand apart and slide along it.
#include "game/maze/view/mechanic_view.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/rules/board/motion.h"

static const float SLIDE_LAG = 0.06f, EARLY_SLIDE = 0.4f; // how far it has come when the rules move it
static const float LATER_MARK = 0.45f, BELT_FLOOR_LIGHT = 0.025f;
static const float SLOWEST_CRAWL = 0.35f, FASTEST_CRAWL = 1.1f; // cells a second

typedef struct {
    int offset[CONVEYORS_MOST];  // as last seen
    float slide[CONVEYORS_MOST]; // how far its walls are drawn past their cells
    float crawl[CONVEYORS_MOST]; // how far its chevrons have moved, within a cell
    bool undone;                 // the last event was an undo, so the walls slide backward
    grid load;                   // the board as it would be had nothing slid
} conveyors_view;
MECHANIC_VIEW_STATE(conveyors_view);

static cell cell_along(const conveyor_desc *belt, int along) {
    return direction_is_horizontal(belt->way) ? (cell){along, belt->line} : (cell){belt->line, along};
}

static cell_range range_of(const conveyor_desc *belt) {
    const cell first = cell_along(belt, belt->first);
    const cell last = cell_along(belt, belt->last);
    return (cell_range){first.x, first.y, last.x + 1, last.y + 1};
}

static int heading_of(const conveyor_desc *belt) {
    return belt->way == DIRECTION_RIGHT || belt->way == DIRECTION_DOWN ? 1 : -1;
}

static rgba trim_colour(const maze_theme *theme) {
    return theme_rgba(theme, THEME_SHIFT_RING);
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)ctx;
    (void)fx;
    conveyors_view *view = self;
    view->undone = event->kind == EVENT_UNDO;
}

static void advance_belt(conveyors_view *view, const view_context *ctx, int index, float seconds) {
    const maze_motion *motion = &ctx->state->motion;
    const conveyor_desc *belt = &maze_current_level(ctx->state)->conveyors.items[index];
    const float due = (float)(motion->held + motion->conveyors.slide_in[index]) - ctx->between;
    const float early = saturate(1 - due / MAZE_RISE_TICKS);
    float *slide = &view->slide[index];
    *slide = motion_follow(*slide, EARLY_SLIDE * early * early, SLIDE_LAG, seconds);
    const bool runs = motion->held == 0 && ctx->state->phase == MAZE_PLAYING && !ctx->options.reduced_motion;
    const float speed =
        runs ? clamp((float)TICKS_PER_SECOND / (float)belt->ticks, SLOWEST_CRAWL, FASTEST_CRAWL) : 0;
    view->crawl[index] = fmodf(view->crawl[index] + speed * seconds, 1);
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    conveyors_view *view = self;
    const maze_state *state = ctx->state;
    const maze_level *level = maze_current_level(state);
    const cell_range open = mechanic_views_live_area(state);
    maze_motion unslid = state->motion;
    unslid.active &= ~(1U << MECHANIC_CONVEYORS | 1U << MECHANIC_RING);
    view->load = motion_board(level, &unslid, &state->walls.old, &state->walls.laid);
    board->carried = grid_empty(state->walls.now.width, state->walls.now.height);
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        // When the rules move a wall on by a cell, it is drawn a cell back from there, and so does not jump.
        const bool slid = view->offset[i] != state->motion.conveyors.offset[i];
        view->offset[i] = state->motion.conveyors.offset[i];
        view->slide[i] = clamp(view->slide[i] + (float)slid * (view->undone ? 1.0f : -1.0f), -1, 1);
        advance_belt(view, ctx, i, seconds);
        for (int along = belt->first; along <= belt->last; along++) {
            const cell at = cell_along(belt, along);
            grid_put(&board->carried, at, range_has(open, at));
            if (slid && range_has(open, at)) {
                board->cells[at.y][at.x].height = grid_has(&state->walls.now, at) ? 1 : 0;
            }
        }
    }
}

// Whether this belt has brought the wall at `at`. `load` is the board as it would be had nothing slid.
static bool brings(const maze_state *state, int index, cell at, const grid *load) {
    const conveyor_desc *belt = &maze_current_level(state)->conveyors.items[index];
    const int length = belt->last - belt->first + 1;
    const int along = (direction_is_horizontal(belt->way) ? at.x : at.y) - belt->first;
    const int from = (along - heading_of(belt) * state->motion.conveyors.offset[index] + length) % length;
    return conveyor_holds(belt, at) && grid_has(load, cell_along(belt, belt->first + from));
}

// At a crossing, a wall belongs to the belt that brought it.
static bool owns(const maze_state *state, int index, cell at, const grid *load) {
    bool others = false;
    for (int i = 0; i < maze_current_level(state)->conveyors.count; i++) {
        others |= i != index && brings(state, i, at, load);
    }
    return !others || brings(state, index, at, load);
}

// The sliding wall that is nearest to a cell.
typedef struct {
    float height; // 0 for none
    float offset; // from the cell's centre, along the belt
} cart;

// At the belt's end a cart sinks where it stands, and then rises at the other end.
static cart cart_at(const conveyors_view *view, const view_context *ctx, int index, int along) {
    const conveyor_desc *belt = &maze_current_level(ctx->state)->conveyors.items[index];
    const int length = belt->last - belt->first + 1;
    const float whole = roundf(view->slide[index]), offset = view->slide[index] - whole;
    const int from = along - heading_of(belt) * (int)whole;
    const cell home = cell_along(belt, belt->first + (from - belt->first + 2 * length) % length);
    if (!grid_has(&ctx->board->carried, home) || !owns(ctx->state, index, home, &view->load)) {
        return (cart){0};
    }
    const float height = ctx->board->cells[home.y][home.x].height;
    const bool at_end = along == ((float)heading_of(belt) * offset > 0 ? belt->last : belt->first);
    return at_end ? (cart){height * fminf(1, 1.02f - 2 * fabsf(offset)), 0} : (cart){height, offset};
}

static void style_cell(const void *self, const view_context *ctx, cell at, tile_desc *desc) {
    const conveyors_view *view = self;
    const conveyors_params *belts = &maze_current_level(ctx->state)->conveyors;
    for (int i = 0; i < belts->count; i++) {
        if (conveyor_holds(&belts->items[i], at)) {
            desc->floor =
                rgba_mix(rgba_shade(view_colour(ctx, THEME_FLOOR), 0.6f), trim_colour(&ctx->theme), 0.035f);
            // A warning longer than the period marks several cells ahead of a wall; the next one stands out.
            const int slides = (maze_marks_at(&ctx->board->marks, at).closes_in - 1) / belts->items[i].ticks;
            desc->mark.a *= slides > 0 ? LATER_MARK : 1;
            board_light_floor(desc, rgba_fade(trim_colour(&ctx->theme), BELT_FLOOR_LIGHT));
            if (grid_has(&ctx->board->carried,
                         at)) { // a cart takes the colours of the cell that it slides into
                desc->block = board_wall_colour(ctx->board, ctx);
                desc->rim = board_rim_colour(ctx->board, ctx);
            }
            const direction way = belts->items[i].way;
            const cart one = cart_at(view, ctx, i, direction_is_horizontal(way) ? at.x : at.y);
            if (one.height > desc->height && grid_has(&ctx->board->carried, at)) {
                const cell step = direction_offset(way);
                desc->height = one.height;
                desc->slide = point_scale((point){(float)step.x, (float)step.y}, one.offset);
                desc->apart = true;
            }
        }
    }
}

static void draw_rails(canvas *frame, rect box, direction way, float width, rgba colour) {
    const bool level = direction_is_horizontal(way);
    for (int side = 0; side < 2; side++) {
        const rect rail = level ? (rect){box.x, side ? rect_bottom(box) - width : box.y, box.width, width}
                                : (rect){side ? rect_right(box) - width : box.x, box.y, width, box.height};
        canvas_shape(frame, &(shape){.box = rail, .fill = colour});
    }
}

// Chevrons give way to carts, to a mark, and to each other where belts cross.
static float clearness(const conveyors_view *view, const view_context *ctx, int index, int along) {
    const conveyors_params *belts = &maze_current_level(ctx->state)->conveyors;
    const cell at = cell_along(&belts->items[index], along);
    for (int i = 0; i < belts->count; i++) {
        if (conveyor_holds(&belts->items[i], at) != (i == index)) {
            return 0;
        }
    }
    return (1 - ctx->board->cells[at.y][at.x].mark) * (1 - cart_at(view, ctx, index, along).height);
}

static void draw_belt(const conveyors_view *view, const view_context *ctx, int index, rect box) {
    const conveyor_desc *belt = &maze_current_level(ctx->state)->conveyors.items[index];
    const float angle = direction_angle(belt->way);
    const rgba trim = rgba_mix(trim_colour(&ctx->theme), frost_colour(&ctx->theme), ctx->board->frost);
    const rgba ink = rgba_mix(view_colour(ctx, THEME_FLOOR), trim, 0.65f);
    const float ahead = fmodf(view->crawl[index] + 0.5f, 1) - 0.5f;
    for (int along = belt->first; along <= belt->last; along++) {
        const point at = view_point(ctx, point_toward(cell_centre(cell_along(belt, along)), angle, ahead));
        if (rect_contains(rect_grow(ctx->frame->pen.clip, ctx->size), at)) {
            const float next = clearness(view, ctx, index, along + heading_of(belt) * (ahead > 0 ? 1 : -1));
            const float clear = clearness(view, ctx, index, along) * mix(1, next, 2 * fabsf(ahead));
            glyph_chevron(ctx->frame, at, 0.34f * ctx->size, angle, rgba_fade(ink, clear));
        }
    }
    draw_rails(ctx->frame, box, belt->way, fmaxf(1, roundf(0.02f * ctx->size)), rgba_fade(trim, 0.3f));
}

// On the first wall of each run.
static void draw_arrows(const conveyors_view *view, const view_context *ctx, int index) {
    const conveyor_desc *belt = &maze_current_level(ctx->state)->conveyors.items[index];
    const float angle = direction_angle(belt->way);
    for (int along = belt->first; along <= belt->last; along++) {
        const cell at = cell_along(belt, along);
        const cart one =
            range_has(view_visible_cells(ctx), at) ? cart_at(view, ctx, index, along) : (cart){0};
        if (one.height > 0 && cart_at(view, ctx, index, along + heading_of(belt)).height < 1) {
            glyph_chevron(ctx->frame, view_point(ctx, point_toward(cell_centre(at), angle, one.offset)),
                          0.3f * one.height * ctx->size, angle, view_colour(ctx, THEME_WALL_HIGHLIGHT));
        }
    }
}

// Walls go into one and come out of the other.
static void draw_mouths(const view_context *ctx, rect box, direction way) {
    const bool level = direction_is_horizontal(way);
    const float width = 0.05f * ctx->size;
    for (int end = -1; end <= 1; end += 2) {
        const point at = point_toward(rect_centre(box), direction_angle(way),
                                      (float)end * (level ? box.width : box.height) / 2);
        const rect mouth =
            rect_around(at, level ? width : 0.8f * ctx->size, level ? 0.8f * ctx->size : width);
        canvas_shape(
            ctx->frame,
            &(shape){.box = mouth, .radius = width, .fill = rgba_fade(trim_colour(&ctx->theme), 0.35f)});
        canvas_glow_box(ctx->frame, mouth, trim_colour(&ctx->theme), BORDER_GLOW);
    }
}

static void draw_under(const void *self, const view_context *ctx) {
    const conveyors_view *view = self;
    const maze_state *state = ctx->state;
    const maze_level *level = maze_current_level(state);
    const rect clip = ctx->frame->pen.clip;
    const rect open = rect_overlap(clip, view_cells_box(ctx, mechanic_views_live_area(state)));
    // Every belt lies under every cart's arrow.
    for (int i = 0; i < 2 * level->conveyors.count; i++) {
        const int index = i % level->conveyors.count;
        const rect box = view_cells_box(ctx, range_of(&level->conveyors.items[index]));
        ctx->frame->pen.clip = rect_overlap(box, open);
        if (rect_is_empty(ctx->frame->pen.clip)) {
            continue;
        }
        if (i == index) {
            draw_belt(view, ctx, index, box);
        } else {
            draw_arrows(view, ctx, index);
            ctx->frame->pen.clip = open;
            draw_mouths(ctx, box, level->conveyors.items[index].way);
        }
    }
    ctx->frame->pen.clip = clip;
}

static void draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    (void)motion;
    const rgba trim = trim_colour(map->theme);
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        const rect box = overview_box(map, range_of(belt));
        const float size = fmaxf(0.8f * fminf(box.width, box.height), 5);
        const float length = fmaxf(box.width, box.height);
        const int count = max_int(1, (int)(length / size / 2.2f));
        draw_rails(map->frame, box, belt->way, 1, rgba_fade(trim, 0.7f));
        for (int arrow = 0; arrow < count; arrow++) {
            const float along = (((float)arrow + 0.5f) / (float)count - 0.5f) * length;
            glyph_chevron(map->frame, point_toward(rect_centre(box), direction_angle(belt->way), along), size,
                          direction_angle(belt->way), trim);
        }
    }
}

const mechanic_view CONVEYORS_MECHANIC_VIEW = {
    .title = "conveyors.title",
    .depth = DEPTH_TRACKS,
    .observe = observe,
    .advance = advance,
    .style_cell = style_cell,
    .draw_under = draw_under,
    .draw_overview = draw_overview,
};
