#include "game/campfire/knight/effects.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/context.h"
#include "game/campfire/knight/knight.h"
#include "game/campfire/knight/model.h"

#include <string.h>

static const float FLIGHT_GLOW = 0.8f;
static const vec3s LOG_LANDING = {{0, 0.26f, 0}};
static const float FLIGHT_SECONDS = 0.72f;
static const float GRAVITY = 9.8f;
static const float BURN_SECONDS = 4; // over before he can throw another
static const float RESTOCK_SECONDS = 2.5f;

static const float STREAK_SPEED = 6; // of the sword's point, in metres a second
static const rgba STREAK_COLOUR = RGBA_HEX(0xcfe4ff, 1);

static const float LETTER_SECONDS = 4;
static const rgba LETTER_COLOUR = RGBA_HEX(0xdce8ff, 1);

// A Z of five by five squares, as bars: the middle and the width of each, from the top row down.
static const point LETTER_BARS[] = {{0, 5}, {1, 1.6f}, {0, 1.6f}, {-1, 1.6f}, {0, 5}};

void effects_start(knight_effects *effects, const knight_rig *rig, bool asleep) {
    *effects = (knight_effects){.thrown_from = rig_log_on_pile(),
                                .since_throw = FLIGHT_SECONDS + BURN_SECONDS,
                                .letters_from = rig->of[JOINT_HEAD].at};
    for (int i = 0; i < STREAK_TICKS; i++) {
        effects->swords[i] = rig->of[JOINT_SWORD];
    }
    for (int i = 0; i < SLEEP_LETTERS; i++) {
        effects->letter_ages[i] = asleep ? (float)i / SLEEP_LETTERS : 1;
    }
}

static void float_letters(knight_effects *effects, const knight_rig *rig, bool asleep) {
    float youngest = 1;
    int oldest = 0;
    for (int i = 0; i < SLEEP_LETTERS; i++) {
        float *age = &effects->letter_ages[i];
        *age = fminf(1, *age + (asleep ? 1.0f : 3.0f) * TICK_SECONDS / LETTER_SECONDS);
        youngest = fminf(youngest, *age);
        oldest = *age > effects->letter_ages[oldest] ? i : oldest;
    }
    if (asleep) {
        effects->letters_from = rig->of[JOINT_HEAD].at;
        if (youngest >= 1.0f / SLEEP_LETTERS) {
            effects->letter_ages[oldest] = 0;
        }
    }
}

unsigned effects_tick(knight_effects *effects, const knight_rig *rig, unsigned events, bool asleep) {
    memmove(effects->swords + 1, effects->swords, sizeof effects->swords - sizeof effects->swords[0]);
    effects->swords[0] = rig->of[JOINT_SWORD];
    float_letters(effects, rig, asleep);

    const bool flying = effects->since_throw < FLIGHT_SECONDS;
    effects->since_throw = fminf(effects->since_throw + TICK_SECONDS, FLIGHT_SECONDS + BURN_SECONDS);
    if (events & CAMPFIRE_EVENT_LOG_THROWN) {
        effects->thrown_from = rig->of[JOINT_LOG];
        effects->since_throw = 0;
    }
    return flying && effects->since_throw >= FLIGHT_SECONDS ? CAMPFIRE_EVENT_LOG_LANDED : 0;
}

// The pile never runs out: while all eyes are on the fire, another log rises from inside it.
transform effects_next_log(const knight_effects *effects, const knight_rig *rig) {
    if (effects->since_throw >= RESTOCK_SECONDS) {
        return rig->of[JOINT_LOG];
    }
    transform log = rig_log_on_pile();
    log.at.y -= 2 * CAMP_LOG_THICKNESS * (1 - ease_in_out(effects->since_throw / RESTOCK_SECONDS));
    return log;
}

transform effects_thrown_log(const knight_effects *effects) {
    const float time = fminf(effects->since_throw, FLIGHT_SECONDS);
    const float share = time / FLIGHT_SECONDS;
    const versors tumble = turn_from_angles((vec3s){{0, 0.9f * share, 0.25f * share}});
    const versors spin = turn_from_angles((vec3s){{4 * share, 0, 0}});
    transform log = {glms_quat_mul(effects->thrown_from.turn, glms_quat_mul(tumble, spin)),
                     glms_vec3_lerp(effects->thrown_from.at, LOG_LANDING, share)};
    log.at.y += GRAVITY / 2 * time * (FLIGHT_SECONDS - time);
    return log;
}

static void draw_streak(const knight_effects *effects, solid_list *list) {
    const vec3s inner = glms_vec3_scale(RIG_SWORD_TIP, 0.5f);
    for (int i = 1; i < STREAK_TICKS; i++) {
        const transform *later = &effects->swords[i - 1];
        const transform *earlier = &effects->swords[i];
        const float age = (float)i / STREAK_TICKS;
        const vec3s edge = glms_vec3_lerp(inner, RIG_SWORD_TIP, age);
        const vec3s corners[] = {transform_point(later, edge), transform_point(later, RIG_SWORD_TIP),
                                 transform_point(earlier, edge), transform_point(earlier, RIG_SWORD_TIP)};
        const float excess = glms_vec3_distance(corners[1], corners[3]) / TICK_SECONDS / STREAK_SPEED - 1;
        if (excess > 0) {
            solid_add(list, &(solid){.transform = model_panel(corners, 0.015f),
                                     .colour = rgba_fade(STREAK_COLOUR, saturate(excess) * (1 - 0.7f * age)),
                                     .emission = 1.1f,
                                     .no_shadow = true});
        }
    }
}

// It faces the eye, so that it reads as a Z from every side.
static void draw_letter(vec3s from, float age, vec3s eye, solid_list *list) {
    const vec3s view = glms_vec3_sub(eye, from);
    const float tilt = -atan2f(view.y, hypotf(view.x, view.z));
    const transform facing = {turn_from_angles((vec3s){{tilt, atan2f(view.x, view.z), 0}}), from};
    const float square = mix(0.022f, 0.062f, age) * ease_out(age * 8);
    const point middle = {0.42f * age + 0.04f * sinf(age * 9), 0.3f + age * (0.7f + 0.4f * age)};
    for (int row = 0; row < COUNT_OF(LETTER_BARS); row++) {
        const point bar = LETTER_BARS[row];
        const vec3s centre = {{middle.x + bar.x * square, middle.y + (float)(2 - row) * square, 0}};
        mat4s matrix = glms_scale(glms_quat_mat4(facing.turn), (vec3s){{bar.y * square, square, square / 4}});
        matrix.col[3] = glms_vec4(transform_point(&facing, centre), 1);
        solid_add(list, &(solid){.transform = matrix,
                                 .colour = rgba_fade(LETTER_COLOUR, saturate(6 * (1 - age))),
                                 .emission = 1.05f,
                                 .no_shadow = true});
    }
}

void knight_effects_draw(const knight_effects *effects, const knight_rig *rig, vec3s eye, solid_list *list) {
    const transform next = effects_next_log(effects, rig);
    model_draw_log(&next, (firewood_look){0}, list);
    if (effects->since_throw < FLIGHT_SECONDS + BURN_SECONDS) {
        const transform thrown = effects_thrown_log(effects);
        // The fire lights only its underside, which a high camera does not see.
        const firewood_look look = {.glow = FLIGHT_GLOW * saturate(3 * effects->since_throw / FLIGHT_SECONDS),
                                    .burnt =
                                        saturate((effects->since_throw - FLIGHT_SECONDS) / BURN_SECONDS)};
        model_draw_log(&thrown, look, list);
    }
    draw_streak(effects, list);
    for (int i = 0; i < SLEEP_LETTERS; i++) {
        if (effects->letter_ages[i] > 0 && effects->letter_ages[i] < 1) {
            draw_letter(effects->letters_from, effects->letter_ages[i], eye, list);
        }
    }
}
