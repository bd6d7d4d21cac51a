// Spikes: blades that shoot out of slots in a dark plate. Before they do, the plate lights up in the colour
// of a warning and the tips show. On a turn-based level, blades that will be down after this move are half
// sunk.
#include "game/maze/view/board/tile_parts.h"

static const float PEEK = 0.3f, SINKING = 0.55f; // of a blade's length
static const float TREMBLE_PERIOD = 0.09f;
static const point SLOTS[] = {{-0.22f, -0.02f}, {0.22f, -0.02f}, {0, 0.14f}, {-0.22f, 0.32f}, {0.22f, 0.32f}};

static tile_pose pose_tile(const maze_state *state, const maze_tiles *tiles, int tile) {
    if (!state) {
        return (tile_pose){0};
    }
    const int record = tiles_record_of(tiles, tile);
    const spikes_desc *spikes = &maze_current_level(state)->spikes.items[record];
    const int age = state->motion.spikes.ages[record];
    const int left = spikes_rise_in(spikes, age);
    if (!maze_is_turn_based(state)) {
        const bool warns = left > 0 && left <= SPIKES_WARNING_TICKS;
        return (tile_pose){left > 0 ? 1 : 0, warns ? mix(1, 0.6f, (float)left / SPIKES_WARNING_TICKS) : 0};
    }
    const bool is_safe = spikes_rise_in(spikes, spikes_age_after(spikes, age, MOVE_TICKS)) > 0;
    if (left > 0) {
        return (tile_pose){1, is_safe ? 0 : 1};
    }
    return (tile_pose){is_safe && state->phase != MAZE_LOST ? SINKING : 0};
}

// Near the player, rising blades throw sparks.
static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)self;
    enum { REACH = 3 };
    if (event->kind != EVENT_MECHANIC || event->mechanic != MECHANIC_SPIKES ||
        !spikes_event_is_rise(event->detail) || ctx->options.reduced_motion) {
        return;
    }
    for (cell at = {0, event->at.y - REACH}; at.y <= event->at.y + REACH; at.y++) {
        for (at.x = event->at.x - REACH; at.x <= event->at.x + REACH; at.x++) {
            if (maze_record_at(ctx->state, MECHANIC_SPIKES, at) == spikes_event_record(event->detail) &&
                !maze_is_blocked(ctx->state, at)) {
                particles_burst(
                    &fx->sparks,
                    &(burst_desc){.count = 4,
                                  .at = cell_centre(at),
                                  .scatter = 0.3f,
                                  .angle = -TAU / 4,
                                  .spread = 1,
                                  .speed = 5,
                                  .size = 0.045f,
                                  .life = 0.35f,
                                  .drag = 5,
                                  .colour = tile_picture_in(ctx, maze_tile_at(ctx->state, at)).colour});
            }
        }
    }
}

// `length` and `width` are in cells.
static void draw_blade(canvas *frame, const tile_picture *spikes, point foot, float length, float width) {
    const rgba ink = tile_ink(spikes->colour);
    shape blade = {.box = rect_around(tile_point(spikes, foot.x, foot.y - length / 2), width * spikes->size,
                                      length * spikes->size),
                   .taper = 1,
                   .fill = neon_hot(ink, 0.85f),
                   .fill_bottom = rgba_shade(ink, 0.85f)};
    canvas_shape(frame, &blade);
    if (!spikes->is_plain) { // the ridge
        blade.box = rect_around(rect_centre(blade.box), 0.3f * blade.box.width, blade.box.height);
        blade.fill = WHITE;
        blade.fill_bottom = neon_hot(ink, 0.45f);
        canvas_shape(frame, &blade);
    }
}

static void draw_warning(canvas *frame, const tile_picture *spikes, rgba colour) {
    if (spikes->pose.warning > 0) {
        shape frame_line = tile_square(spikes, 0.86f, 0.1f);
        frame_line.fill = rgba_fade(colour, 0.3f * spikes->pose.warning);
        tile_draw_outline(frame, spikes, frame_line, 0.05f,
                          rgba_fade(colour, saturate(1.6f * spikes->pose.warning)));
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *spikes) {
    const rgba ink = tile_ink(spikes->colour);
    const float up = 1 - spikes->pose.open, warning = spikes->pose.warning;
    shape plate = tile_square(spikes, 0.86f, 0.1f);
    plate.fill = rgba_fade(rgba_shade(spikes->colour, mix(0.07f, 0.14f, up)), 0.85f);
    plate.fill_bottom = rgba_fade(rgba_shade(spikes->colour, mix(0.12f, 0.36f, up)), 0.85f);
    plate.border = fmaxf(1, 0.025f * spikes->size);
    plate.border_colour = rgba_fade(ink, mix(0.35f, 0.85f, up * up));
    canvas_shape(frame, &plate);
    draw_warning(frame, spikes, rgba_brightest(theme_rgba(theme, THEME_WARNING)));
    const float length = fmaxf(up, PEEK * warning);
    if (spikes->is_plain) {
        for (int side = -1; side <= 1; side += 2) {
            draw_blade(frame, spikes, (point){0.19f * (float)side, 0.3f}, 0.66f * fmaxf(length, 0.15f),
                       0.38f);
        }
        return;
    }
    const float tremble = 0.012f * warning * (2 * motion_pulse(spikes->time, TREMBLE_PERIOD) - 1);
    for (const point *slot = SLOTS; slot < SLOTS + COUNT_OF(SLOTS); slot++) {
        canvas_shape(frame, &(shape){.box = rect_around(tile_point(spikes, slot->x, slot->y),
                                                        0.25f * spikes->size, 0.1f * spikes->size),
                                     .radius = spikes->size,
                                     .fill = BLACK,
                                     .border = fmaxf(1, 0.018f * spikes->size),
                                     .border_colour = rgba_fade(ink, mix(0.55f, 1, warning))});
        if (length > 0) {
            draw_blade(frame, spikes, (point){slot->x + tremble, slot->y + 0.015f}, 0.42f * length,
                       0.2f * sqrtf(length));
        }
    }
}

static void draw_over_image(canvas *frame, const tile_picture *spikes) {
    draw_warning(frame, spikes, tile_ink(spikes->colour));
}

static const char *loss_text(const maze_state *state) {
    return maze_lost_to(state, MECHANIC_SPIKES) ? "spikes.lost" : NULL;
}

const mechanic_view SPIKES_MECHANIC_VIEW = {
    .title = "spikes.title",
    .observe = observe,
    .draw_tile = draw_tile,
    .draw_over_image = draw_over_image,
    .pose_tile = pose_tile,
    .tile_colour = 0xff3b5c,
    .covers_areas = true,
    .loss_text = loss_text,
    .loss_title = "spikes.lost_title",
};
