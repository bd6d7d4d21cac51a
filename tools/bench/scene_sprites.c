// Many small blended sprites that bounce around the window, with no bloom.
#include "engine/base/rng.h"
#include "tools/bench/timing.h"

#include <stdlib.h>

enum { SIDE = 8, DOT_KEY = 1 };

typedef struct {
    point at, velocity;
    rgba colour;
} mover;

typedef struct {
    scene base;
    canvas *frame;
    mover *movers;
} sprite_scene;

static const atlas_entry *dot_picture(atlas *cache) {
    const atlas_entry *dot = atlas_find(cache, DOT_KEY);
    if (!dot && (dot = atlas_add(cache, DOT_KEY, SIDE, SIDE))) {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const float radius = SIDE / 2.0f;
                const float distance =
                    point_distance((point){(float)x + 0.5f, (float)y + 0.5f}, (point){radius, radius});
                const uint8_t value = (uint8_t)(saturate((1 - distance / radius) * 4) * 255);
                cache->pixels[dot->y + y][dot->x + x] = (texel){value, value, value, value};
            }
        }
    }
    return dot;
}

static void draw(scene *self, const bench_request *wanted) {
    const sprite_scene *sprites = (sprite_scene *)self;
    const rgba night = {0.02f, 0.03f, 0.08f, 1};
    canvas_begin(sprites->frame, wanted->width, wanted->height);
    sprites->frame->backdrop = (backdrop){night, night};
    const atlas_entry *dot = dot_picture(&sprites->frame->atlas);
    for (int i = 0; i < wanted->count; i++) {
        mover *one = &sprites->movers[i];
        one->at = point_add(one->at, one->velocity);
        one->velocity.x *= one->at.x < 0 || one->at.x > (float)(wanted->width - SIDE) ? -1.0f : 1.0f;
        one->velocity.y *= one->at.y < 0 || one->at.y > (float)(wanted->height - SIDE) ? -1.0f : 1.0f;
        canvas_sprite(sprites->frame, dot, (rect){one->at.x, one->at.y, SIDE, SIDE}, one->colour);
    }
}

static float up_to(rng *random, int most) {
    return (float)rng_below(random, 10000) / 10000 * (float)most;
}

bool bench_sprites(app *program, const bench_request *wanted) {
    mover *movers = calloc((size_t)wanted->count, sizeof *movers);
    if (!movers) {
        return DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
    }
    rng random = rng_seeded(1, 0);
    for (int i = 0; i < wanted->count; i++) {
        movers[i] = (mover){{up_to(&random, wanted->width - SIDE), up_to(&random, wanted->height - SIDE)},
                            {up_to(&random, 4) - 2, up_to(&random, 4) - 2},
                            {up_to(&random, 1), up_to(&random, 1), 1, 1}};
    }
    graphics display;
    bool ok = timing_open(&display, program, wanted);
    if (ok) {
        sprite_scene sprites = {{"sprites", draw}, display.frame, movers};
        ok = timing_run(&sprites.base, &display, program, wanted);
        graphics_close(&display);
    }
    free(movers);
    return ok;
}
