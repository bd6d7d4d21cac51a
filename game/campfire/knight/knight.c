#include "game/campfire/knight/knight.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/context.h"
#include "game/campfire/knight/model.h"
#include "game/campfire/knight/state.h"
#include "game/campfire/random.h"

#include <stdlib.h>

static const float BREATH_SECONDS = 4;
static const float ROAST_SECONDS = 18;
static const float FRESH_SECONDS = 90; // too slow to see: the food is raw again when he next wants it
static const float BITE_SHARE = 0.17f;
static const float REGROW_SECONDS = 50; // from the bare bone
static const float FOCUS_LAG = 0.25f;
static const float PLUME_LAG = 0.09f;

static double seconds_of(const knight *hero) {
    return (double)hero->ticks / TICKS_PER_SECOND;
}

// Breath and a restless head, which keep no time with the clips, so that no two loops look the same.
static void add_idle_motion(knight_pose *pose, double time) {
    const float breath = pose->of[AIR].x * (motion_pulse(time, BREATH_SECONDS) - 0.5f);
    const float awake = 1 - pose->of[AIR].z;
    pose->of[CHEST_TURN].x -= 2.6f * breath;
    pose->of[HEAD_TURN].x += 1.4f * breath + 4 * awake * (camp_noise_1d(time * 0.31, 12) - 0.5f);
    pose->of[HEAD_TURN].y += 8 * awake * (camp_noise_1d(time * 0.23, 13) - 0.5f);
    pose->of[HAND_L].y += 0.012f * breath;
    pose->of[HAND_R].y += 0.012f * breath;
}

static vec3s plume_bend(const knight *hero) {
    const transform *head = &hero->rig.of[JOINT_HEAD];
    const vec3s lag = glms_vec3_sub(transform_point_back(head, hero->plume_trail),
                                    transform_point_back(head, hero->rig.of[JOINT_PLUME].at));
    const float flutter = hero->pose.of[AIR].y * (motion_pulse(seconds_of(hero), 0.9f) - 0.5f);
    return (vec3s){
        {0.5f * tanhf(-5 * (lag.z + lag.y)) + 0.15f * flutter, 0.35f * flutter, 0.5f * tanhf(-5 * lag.x)}};
}

static void take_pose(knight *hero, vec3s plume) {
    hero->pose = animator_pose(&hero->animator);
    add_idle_motion(&hero->pose, seconds_of(hero));
    rig_place(&hero->rig, &hero->pose, hero->animator.gait.body, plume);
}

static vec3s chest_of(const knight *hero) {
    return transform_point(&hero->rig.of[JOINT_CHEST], (vec3s){{0, 0.2f, 0}});
}

static bool is_asleep(const knight *hero) {
    return hero->pose.of[AIR].z > 0.99f;
}

knight *knight_create(campfire_action action) {
    knight *hero = calloc(1, sizeof *hero);
    if (!hero) {
        return NULL;
    }
    animator_start(&hero->animator, action);
    take_pose(hero, glms_vec3_zero());
    hero->plume_trail = hero->rig.of[JOINT_PLUME].at;
    take_pose(hero, plume_bend(hero));
    cape_start(&hero->cape, &hero->rig);
    effects_start(&hero->effects, &hero->rig, is_asleep(hero));
    hero->focus = chest_of(hero);
    return hero;
}

void knight_destroy(knight *hero) {
    free(hero);
}

void knight_choose(knight *hero, campfire_action action) {
    animator_choose(&hero->animator, action);
}

// Like the woodpile, the ham never runs out: what he bites off comes back too slowly to notice.
static void cook(knight_food *food, float heat, bool bitten) {
    const float browning = heat > 0 ? heat / ROAST_SECONDS : -1 / FRESH_SECONDS;
    food->browned = saturate(food->browned + TICK_SECONDS * browning - (bitten ? BITE_SHARE : 0));
    food->eaten = saturate(food->eaten - TICK_SECONDS / REGROW_SECONDS + (bitten ? BITE_SHARE : 0));
}

unsigned knight_tick(knight *hero) {
    const unsigned events = animator_tick(&hero->animator);
    take_pose(hero, plume_bend(hero));
    cape_tick(&hero->cape, &hero->rig, hero->pose.of[AIR].y, seconds_of(hero));
    hero->plume_trail =
        glms_vec3_lerp(hero->plume_trail, hero->rig.of[JOINT_PLUME].at, TICK_SECONDS / PLUME_LAG);
    hero->focus = glms_vec3_lerp(hero->focus, chest_of(hero), TICK_SECONDS / FOCUS_LAG);
    cook(&hero->food, hero->pose.of[HOLD_STICK].z, events & CAMPFIRE_EVENT_BITE);
    hero->ticks++;
    return events | effects_tick(&hero->effects, &hero->rig, events, is_asleep(hero));
}

knight_status knight_get_status(const knight *hero) {
    return (knight_status){
        .action = hero->animator.chosen,
        .arrived = animator_has_arrived(&hero->animator),
        .position = hero->rig.of[JOINT_ROOT].at,
        .facing = hero->animator.gait.body.heading,
        .focus = hero->focus,
        .smoke_at = transform_point(&hero->rig.of[JOINT_STICK], RIG_FOOD),
        .smoke = hero->pose.of[HOLD_STICK].z * mix(0.5f, 1, hero->food.browned),
    };
}

void knight_draw(const knight *hero, vec3s eye, solid_list *list) {
    model_draw(&hero->rig, hero->food, list);
    cape_draw(&hero->cape, list);
    knight_effects_draw(&hero->effects, &hero->rig, eye, list);
}
