#include "game/campfire/knight/director.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/knight/route.h"
#include "game/campfire/moment.h"

enum { LOGS_OWED_MAX = 9 };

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
static const script_step SCRIPTS[CAMPFIRE_ACTIONS][DIRECTOR_STEPS_MAX] = {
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

static const knight_clip *clip_now(const knight_director *director) {
    return SCRIPTS[director->doing][director->step].clip;
}

static camp_spot place_now(const knight_director *director) {
    const script_step *step = &SCRIPTS[director->doing][director->step];
    return route_offset(*step->place, 0, step->ahead);
}

// How many steps the chosen action begins with that the present one does too.
static int shared_steps(const knight_director *director) {
    const script_step *present = SCRIPTS[director->doing];
    const script_step *chosen = SCRIPTS[director->chosen];
    int count = 0;
    while (count < DIRECTOR_STEPS_MAX && present[count].clip == chosen[count].clip &&
           present[count].place == chosen[count].place) {
        count++;
    }
    return count;
}

static knight_pose sampled(const knight_director *director, float time) {
    knight_pose pose = director->starts[director->step];
    keyframes_sample(clip_now(director)->keys, clip_now(director)->key_count, time, pose.of);
    return pose;
}

static void begin_step(knight_director *director) {
    director->mode =
        gait_stands_at(&director->gait, place_now(director)) ? DIRECTOR_PLAYING : DIRECTOR_WALKING;
    director->time = 0;
    director->rate = 1;
    director->left = 0;
}

static void next_step(knight_director *director) {
    director->starts[director->step + 1] = sampled(director, clip_now(director)->seconds);
    director->step++;
    begin_step(director);
}

// The present step is undone: he takes up the chosen action from here, or undoes the step before.
static void step_back(knight_director *director) {
    if (director->step <= shared_steps(director)) {
        director->doing = director->chosen;
        begin_step(director);
        return;
    }
    director->step--;
    director->mode = DIRECTOR_PLAYING;
    director->time = clip_now(director)->seconds;
    director->rate = UNDO_RATE;
}

static void finish_action(knight_director *director) {
    if (director->chosen == CAMPFIRE_WOOD && director->logs_owed == 0) {
        director->chosen = CAMPFIRE_SIT;
    }
    director->doing = director->chosen;
    director->step = 0;
    begin_step(director);
}

void director_start(knight_director *director, campfire_action action) {
    *director = (knight_director){.doing = action, .starts = {POSE_STANDING}};
    director_choose(director, action);
    director->gait = gait_standing(place_now(director));
    begin_step(director);
    while (action != CAMPFIRE_WOOD && clip_now(director)->kind != CLIP_LOOP) {
        next_step(director);
    }
}

void director_choose(knight_director *director, campfire_action action) {
    director->chosen = action;
    director->logs_owed = action == CAMPFIRE_WOOD ? min_int(director->logs_owed + 1, LOGS_OWED_MAX) : 0;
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

static unsigned play(knight_director *director, bool unwanted) {
    const knight_clip *clip = clip_now(director);
    const bool loops = clip->kind == CLIP_LOOP;
    const float rate = !unwanted ? 1 : loops ? 0 : UNDO_RATE;
    const float before = director->time;
    director->rate = motion_toward(director->rate, rate, RATE_SECONDS, TICK_SECONDS);
    director->time += director->rate * TICK_SECONDS;
    const unsigned events = cues_between(clip, before, director->time);

    if (loops) {
        director->time = fmodf(director->time, clip->seconds);
        director->mode = director->rate > 0 ? DIRECTOR_PLAYING : DIRECTOR_LEAVING_LOOP;
    } else if (director->time <= 0) {
        step_back(director);
    } else if (director->time >= clip->seconds) {
        (clip->kind == CLIP_FINAL ? finish_action : next_step)(director);
    }
    return events;
}

unsigned director_tick(knight_director *director) {
    const int shared = shared_steps(director);
    if (director->step < shared || (director->step == 0 && director->mode == DIRECTOR_WALKING)) {
        director->doing = director->chosen;
    }
    const camp_spot place = place_now(director);
    unsigned events = gait_tick(&director->gait, place) ? CAMPFIRE_EVENT_STEP : 0;
    switch (director->mode) {
    case DIRECTOR_WALKING:
        begin_step(director);
        break;
    case DIRECTOR_PLAYING:
        events |=
            play(director, director->doing != director->chosen && clip_now(director)->kind != CLIP_FINAL);
        break;
    case DIRECTOR_LEAVING_LOOP:
        director->left += TICK_SECONDS / LEAVE_SECONDS;
        if (director->left >= 1) {
            step_back(director);
        }
        break;
    }
    if (events & CAMPFIRE_EVENT_LOG_THROWN) {
        director->logs_owed = max_int(director->logs_owed - 1, 0);
    }
    return events;
}

bool director_has_arrived(const knight_director *director) {
    const bool working = clip_now(director)->kind != CLIP_REVERSIBLE || director->doing == CAMPFIRE_WOOD;
    return director->doing == director->chosen && director->mode == DIRECTOR_PLAYING && working;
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

knight_pose director_pose(const knight_director *director) {
    knight_pose pose = director->mode == DIRECTOR_WALKING ? director->starts[director->step]
                                                          : sampled(director, director->time);
    if (director->mode == DIRECTOR_LEAVING_LOOP) {
        ease_toward(&pose, &director->starts[director->step], director->left);
    }
    gait_apply(&director->gait, &pose);
    return pose;
}
