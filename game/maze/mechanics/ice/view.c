// Ice: one pale sheet with a frosted rim, across which a gleam wanders. A slide leaves a track that melts.
#include "game/maze/view/board/player.h"
#include "game/maze/view/board/tile_parts.h"

static const float FROST_DEPTH = 0.2f; // in cells
static const float GLEAM_PERIOD = 5, GLEAM_CELLS = 22, TRACK_SECONDS = 1.1f;
enum { MOST_TRACKS = 4 };

typedef struct {
    cell from, to;
    rgba colour;
    float age, life;
} ice_track;

typedef struct {
    ice_track tracks[MOST_TRACKS];
    unsigned tracks_made;
} ice_view;
MECHANIC_VIEW_STATE(ice_view);

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    ice_view *view = self;
    if (event->kind != EVENT_MOVED || event->mechanic != MECHANIC_ICE) {
        return;
    }
    const int tile = maze_tile_at(ctx->state, event->from);
    const rgba colour = tile == NO_TILE ? WHITE : neon_hot(tile_picture_in(ctx, tile).colour, 0.6f);
    view->tracks[view->tracks_made++ % MOST_TRACKS] =
        (ice_track){event->from, event->at, colour, 0, TRACK_SECONDS};
    if (!ctx->options.reduced_motion) {
        particles_burst(&fx->sparks, &(burst_desc){.count = 14,
                                                   .at = cell_centre(event->from),
                                                   .scatter = 0.25f,
                                                   .angle = direction_angle(event->way),
                                                   .spread = 0.9f,
                                                   .speed = 13,
                                                   .size = 0.05f,
                                                   .life = 0.7f,
                                                   .drag = 4,
                                                   .colour = colour});
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    (void)ctx;
    ice_view *view = self;
    for (int i = 0; i < MOST_TRACKS; i++) {
        view->tracks[i].age = fminf(view->tracks[i].age + seconds, view->tracks[i].life);
    }
}

static void draw_rim(canvas *frame, const tile_picture *ice, rect sheet) {
    const rect inner = rect_grow(sheet, -0.015f * ice->size);
    const float band = FROST_DEPTH * ice->size;
    const rgba pale = neon_hot(ice->colour, 0.65f);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        if (ice->twins >> way & 1U) {
            continue;
        }
        const float angle = direction_angle(way);
        const point middle = point_toward(rect_centre(sheet), angle, (sheet.width - band) / 2);
        canvas_shape(frame, &(shape){.box = rect_around(middle, sheet.width, band),
                                     .angle = angle + TAU / 4,
                                     .fill = rgba_fade(pale, 0.5f),
                                     .fill_bottom = rgba_fade(ice->colour, 0.001f)});
        const point edge = point_toward(rect_centre(sheet), angle, inner.width / 2);
        canvas_line(frame, point_toward(edge, angle + TAU / 4, inner.width / 2),
                    point_toward(edge, angle - TAU / 4, inner.width / 2), fmaxf(1, 0.025f * ice->size), pale);
    }
}

static void draw_streak(canvas *frame, const tile_picture *ice, point middle, float length, float width,
                        rgba colour) {
    const point centre = tile_point(ice, middle.x, middle.y);
    for (int side = 0; side < 2; side++) {
        neon_ray(frame, centre, TAU * ((float)side / 2 - 0.125f), length * ice->size, width * ice->size,
                 colour);
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *ice) {
    (void)theme;
    const rect sheet = tile_square(ice, 1, 0).box;
    const float frost = tile_noise(ice, 0);
    const rgba deep = rgba_linear(ice->colour);
    canvas_shape(frame, &(shape){.box = sheet,
                                 .fill = rgba_fade(ice->colour, mix(0.32f, 0.4f, frost)),
                                 .fill_bottom = rgba_fade(deep, mix(0.36f, 0.42f, frost))});
    const double own_time =
        ice->time - (double)((float)(ice->at.x + ice->at.y) / GLEAM_CELLS * GLEAM_PERIOD) + 100;
    const float gleam = saturate(6 * motion_pulse(own_time, GLEAM_PERIOD) - 5);
    const rgba shine = rgba_fade(neon_hot(ice->colour, 0.8f), mix(0.3f, 0.75f, gleam));
    const point shift = {mix(-0.16f, 0.06f, tile_noise(ice, 1)), mix(-0.16f, 0.06f, tile_noise(ice, 4))};
    draw_streak(frame, ice, shift, mix(0.26f, 0.46f, tile_noise(ice, 5)), 0.075f, shine);
    if (ice->is_plain) {
        return;
    }
    draw_streak(frame, ice, point_add(shift, (point){0.2f, 0.06f + 0.16f * frost}), 0.25f, 0.035f, shine);
    draw_rim(frame, ice, sheet);
    const float twinkle = saturate(8 * motion_pulse(ice->time + (double)(40 * frost), 3 + 2 * frost) - 7);
    if (twinkle > 0) {
        neon_glint(frame, tile_point(ice, 0.6f * tile_noise(ice, 2) - 0.3f, 0.6f * tile_noise(ice, 3) - 0.3f),
                   0.2f * twinkle * ice->size, 0, ice->colour);
    }
}

// Two runners, which follow the player's disc.
static void draw_over(const void *self, const view_context *ctx) {
    const ice_view *view = self;
    for (const ice_track *track = view->tracks; track < view->tracks + MOST_TRACKS; track++) {
        if (track->age >= track->life) {
            continue;
        }
        const point from = view_point(ctx, cell_centre(track->from)),
                    to = view_point(ctx, cell_centre(track->to));
        const float along = saturate((track->age - GLIDE_LAG) / player_slide_seconds(track->from, track->to));
        const float length = fmaxf(0, along * point_distance(from, to) - 0.5f * ctx->size);
        const float angle = atan2f(to.y - from.y, to.x - from.x);
        for (int side = -1; side <= 1; side += 2) {
            const point start = point_toward(from, angle + TAU / 4, 0.13f * (float)side * ctx->size);
            neon_ray(ctx->frame, point_toward(start, angle, length), angle + TAU / 2,
                     length + 0.4f * ctx->size, 0.07f * ctx->size,
                     rgba_fade(track->colour, along * (1 - track->age / track->life)));
        }
    }
}

const mechanic_view ICE_MECHANIC_VIEW = {
    .title = "ice.title",
    .observe = observe,
    .advance = advance,
    .draw_over = draw_over,
    .draw_tile = draw_tile,
    .tile_colour = 0x78ccff,
    .covers_areas = true,
    .is_glaze = true,
};
