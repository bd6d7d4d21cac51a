#include "game/campfire/hud/autoplay.h"

#include "game/campfire/random.h"

enum { NOT_FETCHING = -1, TICKS_AFTER_LOG = 6 * TICKS_PER_SECOND, TICKS_GIVEN_WAY = 30 * TICKS_PER_SECOND };

// Below the first strength he adds a log between activities. Below the second he interrupts one for it.
static const float LOW_FIRE = 0.65f, DYING_FIRE = 0.45f;
static const float ORBIT_SPEED = 0.035f;

// In seconds, the way there included.
static const struct {
    campfire_action action;
    float shortest, longest;
} ACTIVITIES[] = {
    {CAMPFIRE_SIT, 25, 50},  {CAMPFIRE_ROAST, 25, 40}, {CAMPFIRE_SWORD, 18, 28},
    {CAMPFIRE_GAZE, 24, 38}, {CAMPFIRE_SLEEP, 35, 60},
};

camp_autoplay camp_autoplay_begin(rng *seeds) {
    camp_autoplay autoplay = {rng_seeded(rng_next(seeds), 0), .logs_when_asked = NOT_FETCHING};
    autoplay.ticks_to_action = camp_random_ticks(&autoplay.random, 10, 16);
    autoplay.ticks_to_cut = camp_random_ticks(&autoplay.random, 20, 30);
    return autoplay;
}

// Each comes once in a round, in any order.
static void begin_activity(camp_autoplay *autoplay, campfire *scene, campfire_action current) {
    unsigned now = 0;
    for (int i = 0; i < COUNT_OF(ACTIVITIES); i++) {
        now |= (unsigned)(ACTIVITIES[i].action == current) << i;
    }
    if ((autoplay->done | now) == (1U << COUNT_OF(ACTIVITIES)) - 1) {
        autoplay->done = 0;
    }
    int next = 0;
    do {
        next = rng_below(&autoplay->random, COUNT_OF(ACTIVITIES));
    } while ((autoplay->done | now) >> next & 1U);
    autoplay->done |= 1U << next;
    autoplay->ticks_to_action =
        camp_random_ticks(&autoplay->random, ACTIVITIES[next].shortest, ACTIVITIES[next].longest);
    campfire_choose_action(scene, ACTIVITIES[next].action);
}

static void tick_knight(camp_autoplay *autoplay, campfire *scene, const campfire_status *now) {
    if (autoplay->logs_when_asked != NOT_FETCHING) {
        autoplay->logs_when_asked =
            now->logs_added > autoplay->logs_when_asked ? NOT_FETCHING : now->logs_added;
        return;
    }
    const bool is_free = --autoplay->ticks_to_action <= 0;
    if (now->action != CAMPFIRE_WOOD && now->fire_strength < (is_free ? LOW_FIRE : DYING_FIRE)) {
        autoplay->logs_when_asked = now->logs_added;
        autoplay->ticks_to_action = TICKS_AFTER_LOG;
        campfire_choose_action(scene, CAMPFIRE_WOOD);
    } else if (is_free) {
        begin_activity(autoplay, scene, now->action);
    }
}

static void tick_camera(camp_autoplay *autoplay, campfire *scene, campfire_camera camera, bool may_orbit) {
    if (--autoplay->ticks_to_cut <= 0) {
        const int choices = may_orbit ? CAMPFIRE_CAMERAS : CAMPFIRE_ORBIT;
        const int next = ((int)camera + 1 + rng_below(&autoplay->random, choices - 1)) % choices;
        autoplay->ticks_to_cut = camp_random_ticks(&autoplay->random, 22, 40);
        autoplay->orbit_speed = rng_below(&autoplay->random, 2) ? ORBIT_SPEED : -ORBIT_SPEED;
        campfire_choose_camera(scene, (campfire_camera)next);
    } else if (camera == CAMPFIRE_ORBIT && may_orbit) {
        campfire_orbit(scene, autoplay->orbit_speed / TICKS_PER_SECOND, 0);
    }
}

void camp_autoplay_tick(camp_autoplay *autoplay, campfire *scene, camp_autoplay_options options) {
    const campfire_status now = campfire_get_status(scene);
    tick_knight(autoplay, scene, &now);
    if (!options.camera_held) {
        tick_camera(autoplay, scene, now.camera, !options.reduced_motion);
    }
}

void camp_autoplay_give_way(camp_autoplay *autoplay) {
    autoplay->logs_when_asked = NOT_FETCHING;
    autoplay->ticks_to_action = TICKS_GIVEN_WAY;
}
