#include "game/campfire/knight/animator.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/context.h"
#include "game/campfire/knight/route.h"

enum { LOGS_TO_THROW_MAX = 9 };

static const float UNDO_RATE = -1.2f;
static const float RATE_SECONDS = 0.12f; // to come to a stop in mid-motion
static const float LEAVE_SECONDS = 0.5f;

typedef struct {
    const knight_clip *clip;
    const camp_spot *place;
    float ahead; // of that place
} script_step;

static const camp_spot THROWING_SPOT = {1.1f, -1.55f, -0.62f}; // facing the fire
#define ON_THE_BEDROLL &CAMP_BEDROLL, 0.32f                    // so that his head comes down on the pillow

// The last step of each is a loop, or final.
static const script_step SCRIPTS[CAMPFIRE_ACTIONS][ANIMATOR_STEPS_MAX] = {
    [CAMPFIRE_SIT] = {{&CLIP_SIT_DOWN, &CAMP_SEAT}, {&CLIP_CROSS_LEGS, &CAMP_SEAT}, {&CLIP_REST, &CAMP_SEAT}},
    [CAMPFIRE_WOOD] = {{&CLIP_LIFT_LOG, &CAMP_WOOD_STAND}, {&CLIP_THROW_LOG, &THROWING_SPOT}},
    [CAMPFIRE_SWORD] = {{&CLIP_DRAW, &CAMP_TRAINING},
                        {&CLIP_TAKE_GUARD, &CAMP_TRAINING},
                        {&CLIP_ROUTINE, &CAMP_TRAINING}},
    [CAMPFIRE_GAZE] = {{&CLIP_DRAW, &CAMP_LOOKOUT},
                       {&CLIP_PLANT, &CAMP_LOOKOUT},
                       {&CLIP_GAZE, &CAMP_LOOKOUT}},
    [CAMPFIRE_SLEEP] = {{&CLIP_SIT_DOWN, ON_THE_BEDROLL},
                        {&CLIP_LIE_BACK, ON_THE_BEDROLL},
                        {&CLIP_SLEEP, ON_THE_BEDROLL}},
    [CAMPFIRE_ROAST] = {{&CLIP_SIT_DOWN, &CAMP_SEAT},
                        {&CLIP_CROSS_LEGS, &CAMP_SEAT},
                        {&CLIP_TAKE_STICK, &CAMP_SEAT},
                        {&CLIP_ROAST, &CAMP_SEAT}},
};

static const knight_clip *clip_now(const knight_animator *animator) {
    return SCRIPTS[animator->doing][animator->step].clip;
}

static camp_spot place_now(const knight_animator *animator) {
    const script_step *step = &SCRIPTS[animator->doing][animator->step];
    return route_offset(*step->place, 0, step->ahead);
}

// How many steps the chosen action begins with that the present one does too.
static int shared_steps(const knight_animator *animator) {
    const script_step *present = SCRIPTS[animator->doing];
    const script_step *chosen = SCRIPTS[animator->chosen];
    int count = 0;
    while (count < ANIMATOR_STEPS_MAX && present[count].clip == chosen[count].clip &&
           present[count].place == chosen[count].place) {
        count++;
    }
    return count;
}

static knight_pose sampled(const knight_animator *animator, float time) {
    knight_pose pose = animator->starts[animator->step];
    keyframes_sample(clip_now(animator)->keys, clip_now(animator)->key_count, time, pose.of);
    return pose;
}

static void begin_step(knight_animator *animator) {
    animator->mode =
        gait_stands_at(&animator->gait, place_now(animator)) ? ANIMATOR_PLAYING : ANIMATOR_WALKING;
    animator->time = 0;
    animator->rate = 1;
    animator->leave_progress = 0;
}

static void next_step(knight_animator *animator) {
    animator->starts[animator->step + 1] = sampled(animator, clip_now(animator)->seconds);
    animator->step++;
    begin_step(animator);
}

// The present step is undone: he takes up the chosen action from here, or undoes the step before.
static void step_back(knight_animator *animator) {
    if (animator->step <= shared_steps(animator)) {
        animator->doing = animator->chosen;
        begin_step(animator);
        return;
    }
    animator->step--;
    animator->mode = ANIMATOR_PLAYING;
    animator->time = clip_now(animator)->seconds;
    animator->rate = UNDO_RATE;
}

static void finish_action(knight_animator *animator) {
    if (animator->chosen == CAMPFIRE_WOOD && animator->logs_to_throw == 0) {
        animator->chosen = CAMPFIRE_SIT;
    }
    animator->doing = animator->chosen;
    animator->step = 0;
    begin_step(animator);
}

void animator_start(knight_animator *animator, campfire_action action) {
    *animator = (knight_animator){.doing = action, .starts = {POSE_STANDING}};
    animator_choose(animator, action);
    animator->gait = gait_standing(place_now(animator));
    begin_step(animator);
    while (action != CAMPFIRE_WOOD && clip_now(animator)->kind != CLIP_LOOP) {
        next_step(animator);
    }
}

void animator_choose(knight_animator *animator, campfire_action action) {
    animator->chosen = action;
    animator->logs_to_throw =
        action == CAMPFIRE_WOOD ? min_int(animator->logs_to_throw + 1, LOGS_TO_THROW_MAX) : 0;
}

static unsigned cues_between(const knight_clip *clip, float from, float to) {
    unsigned events = 0;
    for (const clip_cue *cue = clip->cues; cue < clip->cues + CLIP_CUES_MAX; cue++) {
        if ((from < cue->time) != (to < cue->time)) {
            events |= to > from ? cue->forward : cue->backward;
        }
    }
    return events;
}

static unsigned play(knight_animator *animator, bool unwanted) {
    const knight_clip *clip = clip_now(animator);
    const bool loops = clip->kind == CLIP_LOOP;
    const float rate = !unwanted ? 1 : loops ? 0 : UNDO_RATE;
    const float before = animator->time;
    animator->rate = motion_toward(animator->rate, rate, RATE_SECONDS, TICK_SECONDS);
    animator->time += animator->rate * TICK_SECONDS;
    const unsigned events = cues_between(clip, before, animator->time);

    if (loops) {
        animator->time = fmodf(animator->time, clip->seconds);
        animator->mode = animator->rate > 0 ? ANIMATOR_PLAYING : ANIMATOR_LEAVING_LOOP;
    } else if (animator->time <= 0) {
        step_back(animator);
    } else if (animator->time >= clip->seconds) {
        (clip->kind == CLIP_FINAL ? finish_action : next_step)(animator);
    }
    return events;
}

unsigned animator_tick(knight_animator *animator) {
    const int shared = shared_steps(animator);
    if (animator->step < shared || (animator->step == 0 && animator->mode == ANIMATOR_WALKING)) {
        animator->doing = animator->chosen;
    }
    const camp_spot place = place_now(animator);
    unsigned events = gait_tick(&animator->gait, place) ? CAMPFIRE_EVENT_STEP : 0;
    switch (animator->mode) {
    case ANIMATOR_WALKING:
        begin_step(animator);
        break;
    case ANIMATOR_PLAYING:
        events |=
            play(animator, animator->doing != animator->chosen && clip_now(animator)->kind != CLIP_FINAL);
        break;
    case ANIMATOR_LEAVING_LOOP:
        animator->leave_progress += TICK_SECONDS / LEAVE_SECONDS;
        if (animator->leave_progress >= 1) {
            step_back(animator);
        }
        break;
    }
    if (events & CAMPFIRE_EVENT_LOG_THROWN) {
        animator->logs_to_throw = max_int(animator->logs_to_throw - 1, 0);
    }
    return events;
}

bool animator_has_arrived(const knight_animator *animator) {
    const bool working = clip_now(animator)->kind != CLIP_REVERSIBLE || animator->doing == CAMPFIRE_WOOD;
    return animator->doing == animator->chosen && animator->mode == ANIMATOR_PLAYING && working;
}

// A foot that has somewhere to go is lifted on the way.
static void ease_toward(knight_pose *pose, const knight_pose *home, float progress) {
    float lifts[SIDES];
    for (int side = 0; side < SIDES; side++) {
        lifts[side] = fminf(0.07f, glms_vec3_distance(pose->of[FOOT_L + side], home->of[FOOT_L + side]));
    }
    const float share = ease_in_out(progress);
    for (int channel = 0; channel < POSE_CHANNELS; channel++) {
        pose->of[channel] = glms_vec3_lerp(pose->of[channel], home->of[channel], share);
    }
    for (int side = 0; side < SIDES; side++) {
        pose->of[FOOT_L + side].y += lifts[side] * sinf(progress * TAU / 2);
    }
}

knight_pose animator_pose(const knight_animator *animator) {
    knight_pose pose = animator->mode == ANIMATOR_WALKING ? animator->starts[animator->step]
                                                          : sampled(animator, animator->time);
    if (animator->mode == ANIMATOR_LEAVING_LOOP) {
        ease_toward(&pose, &animator->starts[animator->step], animator->leave_progress);
    }
    gait_apply(&animator->gait, &pose);
    return pose;
}
