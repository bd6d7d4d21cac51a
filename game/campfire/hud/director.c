#include "game/campfire/hud/director.h"

#include "game/campfire/chance.h"

enum { NOT_FETCHING = -1, ADMIRING_TICKS = 6 * TICKS_PER_SECOND };

// He adds a log between pastimes below the first strength, and breaks one off below the second.
static const float HUNGRY_FIRE = 0.65f, STARVING_FIRE = 0.45f;
static const float DRIFT = 0.035f;

// In seconds, the way there included.
static const struct {
    campfire_action action;
    float shortest, longest;
} PASTIMES[] = {
    {CAMPFIRE_SIT, 25, 50},  {CAMPFIRE_ROAST, 25, 40}, {CAMPFIRE_SWORD, 18, 28},
    {CAMPFIRE_GAZE, 24, 38}, {CAMPFIRE_SLEEP, 35, 60},
};

camp_director camp_director_begin(rng *seeds) {
    camp_director director = {rng_seeded(rng_next(seeds), 0), .logs_when_asked = NOT_FETCHING};
    director.act_in = chance_ticks(&director.random, 10, 16);
    director.cut_in = chance_ticks(&director.random, 20, 30);
    return director;
}

// Each comes once in a round, in any order.
static void begin_pastime(camp_director *director, campfire *scene, campfire_action current) {
    unsigned now = 0;
    for (int i = 0; i < COUNT_OF(PASTIMES); i++) {
        now |= (unsigned)(PASTIMES[i].action == current) << i;
    }
    if ((director->done | now) == (1U << COUNT_OF(PASTIMES)) - 1) {
        director->done = 0;
    }
    int next = 0;
    do {
        next = rng_below(&director->random, COUNT_OF(PASTIMES));
    } while ((director->done | now) >> next & 1U);
    director->done |= 1U << next;
    director->act_in = chance_ticks(&director->random, PASTIMES[next].shortest, PASTIMES[next].longest);
    campfire_choose_action(scene, PASTIMES[next].action);
}

static void direct_knight(camp_director *director, campfire *scene, const campfire_status *now) {
    if (director->logs_when_asked != NOT_FETCHING) {
        director->logs_when_asked =
            now->logs_added > director->logs_when_asked ? NOT_FETCHING : now->logs_added;
        return;
    }
    const bool is_free = --director->act_in <= 0;
    if (now->action != CAMPFIRE_WOOD && now->fire_strength < (is_free ? HUNGRY_FIRE : STARVING_FIRE)) {
        director->logs_when_asked = now->logs_added;
        director->act_in = ADMIRING_TICKS;
        campfire_choose_action(scene, CAMPFIRE_WOOD);
    } else if (is_free) {
        begin_pastime(director, scene, now->action);
    }
}

static void direct_camera(camp_director *director, campfire *scene, campfire_camera camera, bool may_drift) {
    if (--director->cut_in <= 0) {
        const int choices = may_drift ? CAMPFIRE_CAMERAS : CAMPFIRE_ORBIT;
        const int next = ((int)camera + 1 + rng_below(&director->random, choices - 1)) % choices;
        director->cut_in = chance_ticks(&director->random, 22, 40);
        director->drift = rng_below(&director->random, 2) ? DRIFT : -DRIFT;
        campfire_choose_camera(scene, (campfire_camera)next);
    } else if (camera == CAMPFIRE_ORBIT && may_drift) {
        campfire_orbit(scene, director->drift / TICKS_PER_SECOND, 0);
    }
}

void camp_director_tick(camp_director *director, campfire *scene, camp_direction manner) {
    const campfire_status now = campfire_get_status(scene);
    direct_knight(director, scene, &now);
    if (!manner.camera_held) {
        direct_camera(director, scene, now.camera, !manner.reduced_motion);
    }
}
