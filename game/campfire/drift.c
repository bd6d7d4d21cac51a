#include "game/campfire/drift.h"

#include "game/campfire/palette.h"
#include "game/campfire/scatter.h"

typedef struct {
    float scatter, spread, lift; // where it starts, and how fast it leaves sideways and upward
    float rise, swirl;           // of the air that then takes it
    float life;
    float first_size, last_size;
    float opacity;
    const rgba *colour; // NULL for what glows
} behaviour;

static const behaviour BEHAVIOURS[DRIFT_KINDS] = {
    [DRIFT_SPARK] = {0.2f, 0.3f, 1.4f, 0.75f, 0.7f, 3.2f, 0.022f, 0.012f},
    [DRIFT_BURST] = {0.25f, 1.9f, 4.6f, 0.5f, 0.8f, 2.8f, 0.034f, 0.014f},
    [DRIFT_SMOKE] = {0.1f, 0.05f, 0.7f, 0.5f, 0.2f, 6.5f, 0.06f, 0.34f, 0.6f, &CAMP_SMOKE},
    [DRIFT_WISP] = {0.04f, 0.05f, 0.4f, 0.38f, 0.12f, 2.8f, 0.04f, 0.13f, 0.9f, &CAMP_STEAM},
};

static const vec3s BREEZE = {{0.11f, 0, -0.05f}}; // for each metre of height
static const float DRAG = 1.7f;

void drift_release(drift *air, drift_kind kind, vec3s at, int count) {
    const behaviour *way = &BEHAVIOURS[kind];
    for (int i = 0; i < count && air->count < DRIFT_MOTES; i++) {
        drift_mote *mote = &air->motes[air->count++];
        *mote = (drift_mote){kind, glms_vec3_add(at, scatter_in_ring(&air->random, 0, way->scatter))};
        mote->velocity = scatter_in_ring(&air->random, 0, way->spread);
        mote->velocity.y = way->lift * scatter_between(&air->random, 0.35f, 1);
        mote->life = way->life * scatter_between(&air->random, 0.45f, 1);
        mote->quirk = scatter_between(&air->random, 0, 1);
    }
}

void drift_trickle(drift *air, drift_kind kind, vec3s at, float rate) {
    if (scatter_between(&air->random, 0, 1) < rate * TICK_SECONDS) {
        drift_release(air, kind, at, 1);
    }
}

void drift_tick(drift *air) {
    for (int i = air->count - 1; i >= 0; i--) {
        drift_mote *mote = &air->motes[i];
        const behaviour *way = &BEHAVIOURS[mote->kind];
        const float turn = mote->quirk * 50 + mote->age * mix(1.5f, 4, mote->quirk);
        const vec3s eddy = {{way->swirl * sinf(turn), way->rise, way->swirl * cosf(turn * 0.8f)}};
        const vec3s wind = glms_vec3_add(eddy, glms_vec3_scale(BREEZE, mote->at.y));
        mote->velocity = glms_vec3_lerp(mote->velocity, wind, DRAG * TICK_SECONDS);
        mote->at = glms_vec3_add(mote->at, glms_vec3_scale(mote->velocity, TICK_SECONDS));
        mote->age += TICK_SECONDS;
        if (mote->age >= mote->life) {
            *mote = air->motes[--air->count];
        }
    }
}

void drift_draw(const drift *air, const camp_moment *now, solid_list *list) {
    for (int i = 0; i < air->count; i++) {
        const drift_mote *mote = &air->motes[i];
        const behaviour *way = &BEHAVIOURS[mote->kind];
        if (mote->kind == DRIFT_BURST && (now->reduced_motion || now->reduced_flashes)) {
            continue;
        }
        const float aged = mote->age / mote->life;
        const vec3s size = glms_vec3_broadcast(mix(way->first_size, way->last_size, aged));
        solid look = {solid_place(mote->at, size, mote->quirk * TAU + aged), .no_shadow = true};
        if (way->colour) {
            look.colour = rgba_fade(*way->colour, way->opacity * saturate(6 * aged) * (1 - aged));
            look.emission = 0.4f;
        } else {
            look.colour = camp_flame_colour(0.15f + 0.8f * aged);
            look.emission = 4;
        }
        solid_add(list, &look);
    }
}
