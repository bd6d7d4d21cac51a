#include "game/maze/view/board/trail.h"

static const float LONGEST_GLIDE = 1.5f; // cells in a frame; any more was a jump

typedef struct {
    uint32_t colours[4]; // from the disc to the tail
    burst_desc debris;   // its `count` is for each cell
} trail_look;

static const trail_look LOOKS[TRAIL_COUNT] = {
    [TRAIL_EMBERS] = {{0xffe98a, 0xff9a24, 0xff4a14, 0xb01808},
                      {PARTICLE_SPARK, 9, .speed = 1.6f, .size = 0.08f, .life = 0.9f, .drag = 1.5f,
                       .gravity = -3}},
    [TRAIL_PETALS] = {{0xffd6ec, 0xff8cc6, 0xff6fae, 0x7ee08a},
                      {PARTICLE_SHARD, 4, .speed = 1.4f, .size = 0.2f, .life = 1.3f, .drag = 3,
                       .gravity = 1.2f}},
    [TRAIL_FROST] = {{0xffffff, 0xd0f0ff, 0x9cc4ff, 0x8a8cff},
                     {PARTICLE_SHARD, 7, .speed = 2.6f, .size = 0.14f, .life = 1.1f, .drag = 7}},
    [TRAIL_RAINBOW] = {{0xff3a5c, 0xffe23a, 0x2fff8a, 0x7a5cff},
                       {PARTICLE_SPARK, 8, .speed = 2.4f, .size = 0.1f, .life = 0.8f, .drag = 4}},
    [TRAIL_STARDUST] = {{0xfff6d0, 0xffd04a, 0xffb02e, 0xd98cff},
                        {PARTICLE_SPARK, 12, .speed = 0.8f, .size = 0.085f, .life = 1.8f, .drag = 2}},
};

rgba trail_colour(const view_context *ctx, float along) {
    if (ctx->options.trail == TRAIL_COMET) {
        return view_colour(ctx, THEME_PLAYER);
    }
    const uint32_t *colours = LOOKS[ctx->options.trail].colours;
    const int stop = min_int((int)(3 * along), 2);
    return rgba_mix(rgba_from_hex(colours[stop]), rgba_from_hex(colours[stop + 1]), 3 * along - (float)stop);
}

void trail_shed(effects *fx, const view_context *ctx, point from, point to) {
    const float way = point_distance(from, to);
    burst_desc debris = LOOKS[ctx->options.trail].debris;
    if (debris.count == 0 || ctx->options.reduced_motion || way > LONGEST_GLIDE) {
        return;
    }
    const int count = (int)(way * (float)debris.count + particles_random(&fx->sparks, 0, 1));
    debris.count = 1;
    debris.scatter = 0.2f;
    for (int i = 0; i < count; i++) {
        debris.at = point_mix(from, to, particles_random(&fx->sparks, 0, 1));
        debris.colour = trail_colour(ctx, particles_random(&fx->sparks, 0, 1));
        particles_burst(&fx->sparks, &debris);
    }
}
