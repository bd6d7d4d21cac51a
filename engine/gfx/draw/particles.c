#include "engine/gfx/draw/particles.h"

static const float STREAK_SECONDS = 0.03f, FADE_IN_SHARE = 0.08f, SPARK_GLOW = 2.2f;

float particles_random(particles *system, float low, float high) {
    return mix(low, high, (float)(rng_next(&system->random) >> 8) / (float)(1 << 24));
}

void particles_burst(particles *system, const burst_desc *desc) {
    const float half_spread = (desc->spread > 0 ? desc->spread : TAU) / 2;
    for (int i = 0; i < desc->count && system->count < PARTICLE_CAPACITY; i++) {
        particle *born = &system->items[system->count++];
        *born = (particle){.kind = desc->kind, .drag = desc->drag, .gravity = desc->gravity};
        const float side = particles_random(system, 0, TAU);
        born->at = point_toward(desc->at, side, desc->scatter * sqrtf(particles_random(system, 0, 1)));
        const float heading = desc->angle + particles_random(system, -half_spread, half_spread);
        born->velocity = point_toward((point){0}, heading, desc->speed * particles_random(system, 0.3f, 1));
        born->life = desc->life * particles_random(system, 0.55f, 1);
        born->size = desc->size * particles_random(system, 0.5f, 1);
        born->spin = particles_random(system, -12, 12);
        born->colour =
            rgba_mix(desc->colour, rgba_fade(WHITE, desc->colour.a), particles_random(system, 0, 0.35f));
    }
}

void particles_advance(particles *system, float seconds) {
    for (int i = system->count - 1; i >= 0; i--) {
        particle *one = &system->items[i];
        one->age += seconds;
        one->velocity = point_scale(one->velocity, expf(-one->drag * seconds));
        one->velocity.y += one->gravity * seconds;
        one->at = point_add(one->at, point_scale(one->velocity, seconds));
        if (one->age >= one->life) {
            *one = system->items[--system->count];
        }
    }
}

void particles_draw(const particles *system, canvas *frame, point origin, float pixels_per_unit) {
    for (int i = 0; i < system->count; i++) {
        const particle *one = &system->items[i];
        const float spent = one->age / one->life;
        const rgba colour =
            rgba_fade(one->colour, saturate(0.4f + spent / FADE_IN_SHARE) * (1 - spent * spent));
        const point at = point_add(origin, point_scale(one->at, pixels_per_unit));
        const float size = one->size * pixels_per_unit * (1 - spent / 2);
        if (one->kind == PARTICLE_SHARD) {
            canvas_shape(frame, &(shape){.box = rect_around(at, size, size * 1.4f),
                                         .taper = 1,
                                         .angle = one->spin * (1 + one->age),
                                         .fill = colour});
        } else {
            const float streak = point_distance(one->velocity, (point){0}) * STREAK_SECONDS * pixels_per_unit;
            canvas_shape(frame, &(shape){.box = rect_around(at, size + streak, size),
                                         .radius = size,
                                         .angle = atan2f(one->velocity.y, one->velocity.x),
                                         .fill = colour,
                                         .additive = true});
        }
        canvas_glow_disc(frame, at, size / 2, colour, SPARK_GLOW);
    }
}
