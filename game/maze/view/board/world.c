#include "game/maze/view/board/world.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/sound/music.h"

static const float GLEAM_WRAP_SECONDS = 3600; // keeps the time exact as a float

// From 0 to 1 up to the next shift.
static float shift_progress(const view_context *ctx) {
    const maze_countdown countdown = maze_countdown_of(ctx->state);
    return countdown.full > 0 ? saturate(1 - ((float)countdown.left - ctx->between) / (float)countdown.full)
                              : 0;
}

void world_set_canvas(const view_context *ctx, point player) {
    canvas *frame = ctx->frame;
    const maze_theme *theme = &ctx->theme;
    const bool pulses = ctx->board && !ctx->options.reduced_motion && !ctx->options.reduced_flashes;
    frame->backdrop =
        (backdrop){.edge = view_colour(ctx, THEME_BACKGROUND),
                   .light = view_colour(ctx, THEME_BACKGROUND_LIGHT),
                   .picture = theme->background,
                   .shader = theme->background_shader,
                   .time = view_idle_time(ctx),
                   .shift = pulses ? shift_progress(ctx) : 0,
                   .beat = pulses ? maze_music_beat(ctx->state, theme->music.tune, ctx->between) : 0,
                   .player = view_point(ctx, player)};
    frame->grid =
        (tile_grid){.origin = ctx->origin,
                    .size = ctx->size,
                    .clip = ctx->window,
                    .highlight = view_colour(ctx, THEME_WALL_HIGHLIGHT),
                    .time = GLEAM_WRAP_SECONDS * motion_cycle(view_idle_time(ctx), GLEAM_WRAP_SECONDS),
                    .wall_image = theme->wall_picture,
                    .floor_image = theme->floor_picture};
    frame->glow_strength =
        (float)theme->glow_percent / 100 * (1 + (float)ctx->options.glow_change_percent / 100);
    frame->quality = ctx->options.quality;
}
