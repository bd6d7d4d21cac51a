// Watches every tick of every change of action for anything that a viewer would call a glitch.
#include "game/campfire/knight/model.h"
#include "game/campfire/knight/state.h"
#include "tests/support/test.h"

#include "engine/base/rng.h"

enum { ARRIVAL_TICKS = 17 * TICKS_PER_SECOND, SHAPE_EVERY = 8 };

typedef enum {
    JOINT_MOVE,
    JOINT_JERK,
    JOINT_SPIN,
    CAPE_MOVE,
    INTO_FIRE,
    INTO_GEAR,
    FOOT_SLIDE,
    FOOT_ADRIFT,
    UNDER_GROUND,
    POINT_UNDER_GROUND,
    OFF_GRIP,
    MOVED_UNHELD,
    INTO_BODY,
    CAPE_INTO_BODY,
    THROUGH_CAPE,
    MEASURES
} measure;

// Metres or radians, in one tick where it is a change.
static const struct {
    const char *name;
    float limit;
} LIMITS[MEASURES] = {
    [JOINT_MOVE] = {"a joint jumps", 0.08f},
    [JOINT_JERK] = {"a joint changes speed at once", 0.03f},
    [JOINT_SPIN] = {"a joint snaps round", 0.25f},
    [CAPE_MOVE] = {"the cape jumps", 0.08f},
    [INTO_FIRE] = {"he is within the fire's stones", 0},
    [INTO_GEAR] = {"he walks into the food, the stump or the pack", 0},
    [FOOT_SLIDE] = {"a planted foot slides", 0.001f},
    [FOOT_ADRIFT] = {"both feet are off the ground", 0.075f},
    [UNDER_GROUND] = {"a part is under the ground", 0.005f},
    [POINT_UNDER_GROUND] = {"the sword is deep in the ground", 0.1f},
    [OFF_GRIP] = {"a hand is off what it holds", 0.01f},
    [MOVED_UNHELD] = {"a prop moves with no hand on it", 0.0005f},
    [INTO_BODY] = {"a limb or a prop is in his body", 0},
    [CAPE_INTO_BODY] = {"the cape is in his body", 0},
    [THROUGH_CAPE] = {"the scabbard sticks out through the cape", 0},
};

static struct {
    float value;
    int what, action, step;
    float time;
} worst[MEASURES];

typedef struct {
    knight now;
    vec3s speeds[RIG_JOINTS];
} watched;

static void note(const knight *hero, measure kind, int what, float value) {
    if (!(value <= worst[kind].value)) {
        worst[kind].value = isnan(value) ? INFINITY : value;
        worst[kind].what = what;
        worst[kind].action = (int)hero->animator.doing;
        worst[kind].step = hero->animator.step;
        worst[kind].time = hero->animator.time;
    }
}

static void assert_no_glitch(void) {
    int glitches = 0;
    for (int kind = 0; kind < MEASURES; kind++) {
        if (worst[kind].value > LIMITS[kind].limit) {
            print_error("%s: number %d by %d thousandths, in action %d, step %d, at %d ms\n",
                        LIMITS[kind].name, worst[kind].what, (int)fminf(worst[kind].value * 1000, 1e6f),
                        worst[kind].action, worst[kind].step, (int)(worst[kind].time * 1000));
            glitches++;
        }
        worst[kind].value = 0;
    }
    assert_int_equal(glitches, 0);
}

static float moved(const knight *hero, const knight_rig *before, int joint) {
    return glms_vec3_distance(hero->rig.of[joint].at, before->of[joint].at);
}

static void watch_motion(watched *run, const knight_rig *before) {
    const knight *hero = &run->now;
    for (int joint = 0; joint < RIG_JOINTS; joint++) {
        const transform *placed = &hero->rig.of[joint];
        const vec3s speed = glms_vec3_sub(placed->at, before->of[joint].at);
        const float alike = fabsf(glms_quat_dot(placed->turn, before->of[joint].turn));
        if (joint != JOINT_LOG || hero->effects.since_throw > 1) {
            note(hero, JOINT_MOVE, joint, glms_vec3_norm(speed));
            note(hero, JOINT_JERK, joint, glms_vec3_distance(speed, run->speeds[joint]));
        }
        note(hero, JOINT_SPIN, joint, 2 * acosf(fminf(alike, 1)));
        // An elbow may pass over the stones, but no foot comes near them.
        const float margin = placed->at.y < 0.5f ? 0.15f : -0.2f;
        note(hero, INTO_FIRE, joint, CAMP_FIRE_RADIUS + margin - hypotf(placed->at.x, placed->at.z));

        run->speeds[joint] = speed;
    }
}

static float sole_height(const knight_rig *rig, int side) {
    float lowest = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        const vec3s sole = {{corner & 1 ? 0.09f : -0.09f, -0.12f, corner & 2 ? 0.2f : -0.1f}};
        lowest = fminf(lowest, transform_point(&rig->of[JOINT_FOOT_L + side], sole).y);
    }
    return lowest;
}

static void watch_feet(const knight *hero, const knight_rig *before) {
    for (int side = 0; side < SIDES; side++) {
        const vec3s ankle = hero->rig.of[JOINT_FOOT_L + side].at;
        note(hero, INTO_GEAR, side, 0.3f - glms_vec3_distance(ankle, hero->rig.of[JOINT_BOARD].at));
        note(hero, INTO_GEAR, side,
             0.15f + CAMP_STUMP_RADIUS - glms_vec3_distance(ankle, camp_at(CAMP_STUMP, 0)));
        note(hero, INTO_GEAR, side,
             0.15f + CAMP_PACK_RADIUS - glms_vec3_distance(ankle, camp_at(CAMP_PACK, 0)));
        if (hero->pose.of[FOOT_L + side].y < 1e-4f && sole_height(before, side) < 2e-4f) {
            const vec3s slide =
                glms_vec3_sub(hero->rig.of[JOINT_FOOT_L + side].at, before->of[JOINT_FOOT_L + side].at);
            note(hero, FOOT_SLIDE, side, hypotf(slide.x, slide.z));
            note(hero, FOOT_SLIDE, side, fabsf(sole_height(&hero->rig, side)));
        }
    }
    note(hero, FOOT_ADRIFT, 0, fminf(hero->pose.of[FOOT_L].y, hero->pose.of[FOOT_R].y));
}

static bool has_hand_on(const knight *hero, rig_joint prop, float within) {
    const vec3s at = hero->rig.of[prop].at;
    return glms_vec3_distance(hero->rig.of[JOINT_HAND_L].at, at) < within ||
           glms_vec3_distance(hero->rig.of[JOINT_HAND_R].at, at) < within;
}

static void watch_props(const knight *hero, const knight_rig *before) {
    for (int side = 0; side < SIDES; side++) {
        // A later grip takes the hand from an earlier one.
        const rig_grip *grip = &RIG_GRIPS[RIG_GRIP_COUNT - 1];
        while (grip > RIG_GRIPS && hero->pose.of[grip->channel].raw[side] <= 0) {
            grip--;
        }
        if (hero->pose.of[grip->channel].raw[side] > 0.999f) {
            const vec3s place = transform_point(&hero->rig.of[grip->prop], grip->at[side]);
            note(hero, OFF_GRIP, JOINT_HAND_L + side,
                 glms_vec3_distance(hero->rig.of[JOINT_HAND_L + side].at, place));
        }
    }
    const bool drawn =
        glms_vec3_distance(hero->rig.of[JOINT_SWORD].at, hero->rig.of[JOINT_SCABBARD].at) > 1e-3f;
    if (drawn && !has_hand_on(hero, JOINT_SWORD, 0.01f)) {
        note(hero, MOVED_UNHELD, JOINT_SWORD, moved(hero, before, JOINT_SWORD));
    }
    if (!has_hand_on(hero, JOINT_STICK, 0.01f)) {
        note(hero, MOVED_UNHELD, JOINT_STICK, moved(hero, before, JOINT_STICK));
    }
    if (!has_hand_on(hero, JOINT_LOG, 0.29f) && hero->effects.since_throw > 1) {
        note(hero, MOVED_UNHELD, JOINT_LOG, moved(hero, before, JOINT_LOG));
    }
}

// How far a ball is inside his breastplate, waist, hips or helmet.
static float depth_in_body(const knight_rig *rig, vec3s at, float radius) {
    static const struct {
        rig_joint joint;
        vec3s middle, half;
    } BOXES[] = {
        {JOINT_CHEST, {{0, 0.28f, 0}}, {{0.23f, 0.15f, 0.16f}}},
        {JOINT_CHEST, {{0, 0.06f, 0}}, {{0.185f, 0.1f, 0.13f}}},
        {JOINT_PELVIS, {{0, 0.02f, 0}}, {{0.205f, 0.12f, 0.14f}}},
        {JOINT_HEAD, {{0, 0.19f, 0}}, {{0.175f, 0.19f, 0.175f}}},
    };
    float deepest = -INFINITY;
    for (int i = 0; i < COUNT_OF(BOXES); i++) {
        const vec3s local =
            glms_vec3_sub(transform_point_back(&rig->of[BOXES[i].joint], at), BOXES[i].middle);
        deepest = fmaxf(deepest, radius + glms_vec3_min(glms_vec3_sub(BOXES[i].half, glms_vec3_abs(local))));
    }
    return deepest;
}

static void watch_body(const knight *hero) {
    static const struct {
        rig_joint joint;
        vec3s from, to;
    } RODS[] = {
        {JOINT_FOREARM_L, {{0}}, {{0, -0.31f, 0}}},      {JOINT_FOREARM_R, {{0}}, {{0, -0.31f, 0}}},
        {JOINT_SHIN_L, {{0}}, {{0, -0.34f, 0}}},         {JOINT_SHIN_R, {{0}}, {{0, -0.34f, 0}}},
        {JOINT_SWORD, {{0, 0, -0.2f}}, {{0, 0, 0.84f}}}, {JOINT_STICK, {{0, 0, -0.25f}}, {{0, 0, 1.1f}}},
    };
    for (int i = 0; i < COUNT_OF(RODS); i++) {
        for (int along = 0; along <= 4; along++) {
            const vec3s local = glms_vec3_lerp(RODS[i].from, RODS[i].to, (float)along / 4);
            const vec3s at = transform_point(&hero->rig.of[RODS[i].joint], local);
            note(hero, INTO_BODY, (int)RODS[i].joint, depth_in_body(&hero->rig, at, 0.015f));
        }
    }
    for (int i = CAPE_COLUMNS; i < CAPE_ROWS * CAPE_COLUMNS; i++) {
        const vec3s at = hero->cape.at[i / CAPE_COLUMNS][i % CAPE_COLUMNS];
        note(hero, CAPE_INTO_BODY, i, depth_in_body(&hero->rig, at, 0));
        note(hero, INTO_FIRE, JOINT_ROOT, CAMP_FIRE_RADIUS - 0.01f - hypotf(at.x, at.z));
    }
}

static void watch_scabbard(const knight *hero) {
    const transform *scabbard = &hero->rig.of[JOINT_SCABBARD];
    vec3s from = scabbard->at, way = transform_direction(scabbard, GLMS_ZUP);
    knight_cape cape = hero->cape;
    for (int row = 1; row < CAPE_ROWS; row++) {
        for (int half = 0; half < 2 * (CAPE_COLUMNS - 1); half++) {
            const int column = half / 2, lower = half % 2;
            float along = 0;
            if (glm_ray_triangle(from.raw, way.raw, cape.at[row][column].raw,
                                 cape.at[row - 1][column + 1].raw,
                                 cape.at[row - 1 + lower][column + lower].raw, &along)) {
                note(hero, THROUGH_CAPE, row * CAPE_COLUMNS + column, RIG_SWORD_TIP.z - along);
            }
        }
    }
}

static void watch_ground(const knight *hero) {
    // Only the point of the sword is meant to go in.
    knight_rig rig = hero->rig;
    note(hero, POINT_UNDER_GROUND, JOINT_SWORD, -transform_point(&rig.of[JOINT_SWORD], RIG_SWORD_TIP).y);

    rig.of[JOINT_SWORD].at.y += 0.1f;

    static solid_list list;
    list.count = 0;
    model_draw(&rig, hero->food, &list);
    cape_draw(&hero->cape, &list);
    for (int i = 0; i < list.count; i++) {
        const float *up = list.items[i].rows[1];
        note(hero, UNDER_GROUND, i, (fabsf(up[0]) + fabsf(up[1]) + fabsf(up[2])) / 2 - up[3]);
    }
}

static void tick(watched *run) {
    knight *hero = &run->now;
    const knight_rig before = hero->rig;
    knight_tick(hero);
    watch_motion(run, &before);
    watch_feet(hero, &before);
    watch_props(hero, &before);
    for (int column = 0; column < CAPE_COLUMNS; column++) {
        note(hero, CAPE_MOVE, column,
             glms_vec3_distance(hero->cape.at[CAPE_ROWS - 1][column],
                                hero->cape.before[CAPE_ROWS - 1][column]));
    }
    if (hero->ticks % SHAPE_EVERY == 0) {
        watch_body(hero);
    }
    if (hero->ticks % (2 * SHAPE_EVERY) == 0) {
        watch_ground(hero);
        watch_scabbard(hero);
    }
}

static watched begin(int action) {
    knight *hero = knight_create((campfire_action)action);
    assert_non_null(hero);
    const watched run = {.now = *hero};
    knight_destroy(hero);
    return run;
}

static void wait_for(watched *run, int ticks) {
    for (int i = 0; i < ticks; i++) {
        tick(run);
    }
}

static void change_to(watched run, int action) {
    knight_choose(&run.now, (campfire_action)action);
    for (int i = 0; i < ARRIVAL_TICKS && !knight_get_status(&run.now).arrived; i++) {
        tick(&run);
    }
    assert_true(knight_get_status(&run.now).arrived);
    assert_int_equal(run.now.animator.doing, action);
    wait_for(&run, TICKS_PER_SECOND / 8);
}

TEST(each_action_runs_clean_through_its_loop) {
    for (int action = 0; action < CAMPFIRE_ACTIONS; action++) {
        watched run = begin(action);
        wait_for(&run, 28 * TICKS_PER_SECOND);
    }
    assert_no_glitch();
}

// Each pair is changed between when he has settled, and on the way he is given a third action again and
// again.
TEST(every_change_is_clean_settled_and_in_mid_motion) {
    rng random = rng_seeded(7, 0);
    for (int pair = 0; pair < CAMPFIRE_ACTIONS * CAMPFIRE_ACTIONS; pair++) {
        const int from = pair / CAMPFIRE_ACTIONS;
        const int to = pair % CAMPFIRE_ACTIONS;
        watched run = begin(from);
        wait_for(&run, rng_below(&random, 4 * TICKS_PER_SECOND));
        change_to(run, to);

        knight_choose(&run.now, (campfire_action)to);
        for (int third = from; !knight_get_status(&run.now).arrived; third++) {
            wait_for(&run, 1 + rng_below(&random, 4 * TICKS_PER_SECOND));
            change_to(run, third % CAMPFIRE_ACTIONS);
        }
    }
    assert_no_glitch();
}

TEST(he_can_leave_a_loop_at_any_moment) {
    static const int EVERY[CAMPFIRE_ACTIONS] = {
        [CAMPFIRE_SIT] = 130,  [CAMPFIRE_WOOD] = 25,   [CAMPFIRE_SWORD] = 12,
        [CAMPFIRE_GAZE] = 110, [CAMPFIRE_SLEEP] = 100, [CAMPFIRE_ROAST] = 138};
    for (int action = 0; action < CAMPFIRE_ACTIONS; action++) {
        watched run = begin(action);
        for (int moment = 0; moment < (action == CAMPFIRE_SWORD ? 60 : 24); moment++) {
            wait_for(&run, EVERY[action]);
            watched leaving = run;
            knight_choose(&leaving.now, (campfire_action)((action + 1 + moment % 5) % CAMPFIRE_ACTIONS));
            wait_for(&leaving, TICKS_PER_SECOND * 3 / 4);
        }
    }
    assert_no_glitch();
}

TEST(a_viewer_who_cannot_decide_does_him_no_harm) {
    rng random = rng_seeded(8, 0);
    watched run = begin(CAMPFIRE_SIT);
    for (int i = 0; i < 100; i++) {
        knight_choose(&run.now, (campfire_action)rng_below(&random, CAMPFIRE_ACTIONS));
        wait_for(&run, rng_below(&random, i % 4 ? TICKS_PER_SECOND / 2 : 5 * TICKS_PER_SECOND));
    }
    change_to(run, CAMPFIRE_SLEEP);
    assert_no_glitch();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_action_runs_clean_through_its_loop),
        cmocka_unit_test(every_change_is_clean_settled_and_in_mid_motion),
        cmocka_unit_test(he_can_leave_a_loop_at_any_moment),
        cmocka_unit_test(a_viewer_who_cannot_decide_does_him_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
