// Gates: beams of light between two posts, with the group's emblem in the middle. The beams draw back into
// the posts as it opens.
#include "game/maze/view/board/tile_parts.h"

static const float HUM_PERIOD = 0.9f;

static tile_pose pose_tile(const maze_state *state, const maze_tiles *tiles, int tile) {
    const tile_def *gate = &tiles->defs[tile];
    const bool flipped = state && (state->motion.floor_switch.flipped & tile_group_bit(gate));
    return (tile_pose){flipped != (gate->option != 0) ? 1 : 0};
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)self;
    const int tile = tiles_of_kind_at(&ctx->state->cells.tiles, MECHANIC_GATE, event->at);
    if (event->kind == EVENT_BUMP && tile != NO_TILE) {
        effects_add_sparks(fx, cell_centre(event->at), 10, 5, tile_ink(tile_picture_in(ctx, tile).colour));
    }
}

// The beams span the passage: they run toward the walls and the other gates beside it.
static bool is_upright(const tile_picture *gate) {
    const unsigned posts = gate->walls | gate->twins;
    return __builtin_popcount(posts & (1U << DIRECTION_UP | 1U << DIRECTION_DOWN)) >
           __builtin_popcount(posts & (1U << DIRECTION_LEFT | 1U << DIRECTION_RIGHT));
}

// `along` is from post to post, and `across` the way through.
static point gate_point(const tile_picture *gate, float along, float across) {
    return is_upright(gate) ? tile_point(gate, across, along) : tile_point(gate, along, across);
}

static shape gate_box(const tile_picture *gate, float along, float length, float depth) {
    return (shape){.box = rect_around(gate_point(gate, along, 0), length * gate->size, depth * gate->size),
                   .radius = 0.04f * gate->size,
                   .angle = is_upright(gate) ? TAU / 4 : 0};
}

static void draw_beams(canvas *frame, const tile_picture *gate, rgba ink) {
    const float gap = 0.42f * ease_in_out(gate->pose.open);
    shape field = gate_box(gate, 0, 0.84f, 0.72f);
    field.fill = rgba_fade(rgba_shade(gate->colour, 0.22f), 0.85f * (1 - gate->pose.open));
    canvas_shape(frame, &field);
    for (int beam = -1; beam <= 1; beam++) {
        const float across = 0.25f * (float)beam;
        const float hum = motion_pulse(gate->time + 0.3 * (beam + 1), HUM_PERIOD);
        const point halves[][2] = {{gate_point(gate, -0.42f, across), gate_point(gate, -gap, across)},
                                   {gate_point(gate, 0.42f, across), gate_point(gate, gap, across)}};
        tile_draw_lines(frame, gate, halves, COUNT_OF(halves), mix(0.045f, 0.06f, hum), ink);
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *gate) {
    (void)theme;
    const float open = gate->pose.open;
    const rgba ink = tile_ink(gate->colour);
    if (open < 1) {
        draw_beams(frame, gate, ink);
    }
    for (int side = -1; side <= 1; side += 2) {
        shape post = gate_box(gate, 0.43f * (float)side, 0.13f, 0.8f);
        post.fill = rgba_shade(gate->colour, mix(0.6f, 0.2f, open));
        post.border = fmaxf(1, 0.025f * gate->size);
        post.border_colour = rgba_fade(neon_hot(ink, mix(0.6f, 0, open)), mix(1, 0.8f, open));
        canvas_shape(frame, &post);
    }
    shape boss = tile_square(gate, 0.46f, 1);
    boss.fill = rgba_fade(rgba_shade(gate->colour, 0.1f), 1 - open);
    canvas_shape(frame, &boss);
    tile_draw_emblem(frame, gate->variant, gate->centre, 0.28f * gate->size,
                     rgba_fade(neon_hot(ink, 0.3f), mix(1, 0.25f, open)));
}

const mechanic_view GATE_MECHANIC_VIEW = {
    .title = "gate.title",
    .observe = observe,
    .draw_tile = draw_tile,
    .pose_tile = pose_tile,
};
