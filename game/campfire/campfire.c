#include "game/campfire/campfire.h"

#include "game/campfire/cameras.h"
#include "game/campfire/clearing.h"
#include "game/campfire/fire.h"
#include "game/campfire/knight/knight.h"
#include "game/campfire/night.h"
#include "game/campfire/particles.h"
#include "game/campfire/random.h"
#include "game/campfire/trophies.h"

#include <stdlib.h>

enum { BURST_SPARKS = 70, POP_SPARKS = 6, WARM_UP_TICKS = 6 * TICKS_PER_SECOND, LATEST_START = 10000 };

// Each a second, from a fire at its strongest or a roast at its smokiest.
static const float SPARK_RATE = 9;
static const float SMOKE_RATE = 7;
static const float POP_RATE = 0.25f;
static const float WISP_RATE = 10;

static const float ISLAND_RADIUS = 6.2f;

struct campfire {
    int64_t ticks;
    double start; // of the clock that the flames and the sky run by
    rng random;
    knight *hero;
    fire blaze;
    camp_particles particles;
    cameras rig;
    clearing place;
    scene3d picture;
};

static camera_subject subject_of(const campfire *scene) {
    const knight_status hero = knight_get_status(scene->hero);
    return (camera_subject){.action = hero.action, .focus = hero.focus};
}

static void tick_particles(campfire *scene) {
    const float height = fire_height(&scene->blaze);
    const float vigour = scene->blaze.strength + 3 * scene->blaze.slow_flare;
    const knight_status hero = knight_get_status(scene->hero);
    camp_particles_emit_at_rate(&scene->particles, CAMP_PARTICLE_SPARK, (vec3s){{0, 0.5f * height, 0}},
                                SPARK_RATE * vigour);
    camp_particles_emit_at_rate(&scene->particles, CAMP_PARTICLE_SMOKE, (vec3s){{0, height + 0.1f, 0}},
                                SMOKE_RATE);
    camp_particles_emit_at_rate(&scene->particles, CAMP_PARTICLE_WISP, hero.smoke_at, WISP_RATE * hero.smoke);
    camp_particles_tick(&scene->particles);
}

campfire *campfire_create(uint64_t seed) {
    campfire *scene = calloc(1, sizeof *scene);
    if (!scene) {
        return NULL;
    }
    scene->hero = knight_create(CAMPFIRE_SIT);
    if (!scene->hero) {
        free(scene);
        return NULL;
    }
    scene->random = rng_seeded(seed, 0);
    scene->particles.random = rng_seeded(seed, 1);
    scene->start = rng_below(&scene->random, LATEST_START);
    scene->blaze = fire_start();
    clearing_build(&scene->place);
    for (int i = 0; i < WARM_UP_TICKS; i++) {
        tick_particles(scene);
    }
    campfire_cut_to_camera(scene, CAMPFIRE_CLOSE);
    return scene;
}

void campfire_destroy(campfire *scene) {
    if (scene) {
        knight_destroy(scene->hero);
        free(scene);
    }
}

unsigned campfire_tick(campfire *scene) {
    static const vec3s HEART = {{0, 0.35f, 0}};
    unsigned events = knight_tick(scene->hero);
    if (events & CAMPFIRE_EVENT_LOG_LANDED) {
        fire_add_log(&scene->blaze);
        camp_particles_emit(&scene->particles, CAMP_PARTICLE_BURST, HEART, BURST_SPARKS);
    }
    if (camp_random_between(&scene->random, 0, 1) < POP_RATE * scene->blaze.strength * TICK_SECONDS) {
        camp_particles_emit(&scene->particles, CAMP_PARTICLE_BURST, HEART, POP_SPARKS);
        events |= CAMPFIRE_EVENT_POP;
    }
    fire_tick(&scene->blaze);
    tick_particles(scene);
    const camera_subject subject = subject_of(scene);
    cameras_tick(&scene->rig, &subject);
    scene->ticks++;
    return events;
}

void campfire_choose_action(campfire *scene, campfire_action action) {
    knight_choose(scene->hero, action);
}

void campfire_choose_camera(campfire *scene, campfire_camera camera) {
    const camera_subject subject = subject_of(scene);
    cameras_choose(&scene->rig, camera, &subject);
}

void campfire_cut_to_action(campfire *scene, campfire_action action) {
    knight *placed = knight_create(action);
    if (!placed) {
        campfire_choose_action(scene, action); // he can still walk there
        return;
    }
    knight_destroy(scene->hero);
    scene->hero = placed;
    campfire_cut_to_camera(scene, scene->rig.chosen);
}

void campfire_cut_to_camera(campfire *scene, campfire_camera camera) {
    const camera_subject subject = subject_of(scene);
    cameras_choose(&scene->rig, camera, &subject);
    cameras_cut(&scene->rig, &subject);
}

void campfire_orbit(campfire *scene, float around, float up) {
    campfire_choose_camera(scene, CAMPFIRE_ORBIT);
    cameras_orbit(&scene->rig, around, up);
}

void campfire_zoom(campfire *scene, float factor) {
    campfire_choose_camera(scene, CAMPFIRE_ORBIT);
    cameras_zoom(&scene->rig, factor);
}

campfire_status campfire_get_status(const campfire *scene) {
    return (campfire_status){
        .action = subject_of(scene).action,
        .arrived = knight_get_status(scene->hero).arrived,
        .camera = scene->rig.chosen,
        .logs_added = scene->blaze.logs_added,
        .fire_strength = scene->blaze.strength,
        .fire_flare = scene->blaze.flare,
        .ticks = scene->ticks,
    };
}

void campfire_draw(campfire *scene, canvas *frame, const view_options *options) {
    scene3d *picture = &scene->picture;
    const rect area = rect_is_empty(options->area) ? frame->bounds : options->area;
    picture->camera = cameras_frame(&scene->rig, frame->bounds, area);
    const camp_draw_context now = {scene->start + (double)scene->ticks / TICKS_PER_SECOND,
                                   picture->camera.eye, options->reduced_motion, options->reduced_flashes};
    picture->set = &scene->place.set;
    picture->island_radius = ISLAND_RADIUS;
    picture->lamp = fire_light(&scene->blaze, &now);
    picture->moving.count = 0;
    knight_draw(scene->hero, now.eye, &picture->moving);
    trophies_draw(options->trophies, &picture->moving);
    fire_draw(&scene->blaze, &now, &picture->moving);
    camp_particles_draw(&scene->particles, &now, &picture->moving);
    night_draw(&now, picture);
    frame->scene3d = picture;
    frame->glow_strength = 1 + (float)options->glow_change_percent / 100;
}
