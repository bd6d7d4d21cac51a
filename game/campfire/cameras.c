#include "game/campfire/cameras.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/context.h"
#include "game/campfire/layout.h"

typedef struct {
    float heading, pitch, distance, radius;
    float toward_fire; // the share of the way from the knight to the fire at which it aims
    float raise;       // and how far above his chest
} shot;

// Each heading puts the fire beside him rather than in front, so that the stick and the log cross the view.
static const shot SHOTS[CAMPFIRE_ORBIT][CAMPFIRE_ACTIONS] =
    {
        [CAMPFIRE_CLOSE] =
            {
                [CAMPFIRE_SIT] = {0.3f, 0.04f, 3.8f, 1.4f, 0.42f, 0.2f},
                [CAMPFIRE_WOOD] = {0.5f, 0.04f, 4.7f, 1.65f, 0.4f, -0.2f},
                [CAMPFIRE_SWORD] = {-0.05f, 0.04f, 4.8f, 1.8f, 0.27f, -0.05f},
                [CAMPFIRE_GAZE] = {0.33f, -0.01f, 9.3f, 2.5f, 0.1f, -0.05f},
                [CAMPFIRE_SLEEP] = {0.55f, 0.42f, 4.2f, 1.6f, 0.06f, 0.2f},
                [CAMPFIRE_ROAST] = {-0.1f, 0.04f, 3.7f, 1.35f, 0.48f, 0.18f},
            },
        [CAMPFIRE_ISO] =
            {
                [CAMPFIRE_SIT] = {-0.2f, TAU / 8, 13, 2.7f, 0.5f},
                [CAMPFIRE_WOOD] = {0.6f, TAU / 8, 13, 3.1f, 0.5f},
                [CAMPFIRE_SWORD] = {-0.2f, TAU / 8, 13, 3.1f, 0.5f, -0.3f},
                [CAMPFIRE_GAZE] = {-0.2f, TAU / 8, 13, 4.2f, 0.5f, -0.6f},
                [CAMPFIRE_SLEEP] = {-0.2f, TAU / 8, 13, 3.1f, 0.5f, 0.2f},
                [CAMPFIRE_ROAST] = {-0.2f, TAU / 8, 13, 2.7f, 0.5f},
            },
        [CAMPFIRE_GROUND] =
            {
                [CAMPFIRE_SIT] = {-0.25f, -0.26f, 2.8f, 1.5f, 0.3f, 0.17f},
                [CAMPFIRE_WOOD] = {0.62f, -0.27f, 3.7f, 1.9f, 0.4f, 0.2f},
                [CAMPFIRE_SWORD] = {0.05f, -0.21f, 3.7f, 2.05f, 0.32f, 0.2f},
                [CAMPFIRE_GAZE] = {0.66f, -0.33f, 2.6f, 1.6f, 0, 0},
                [CAMPFIRE_SLEEP] = {0.35f, -0.14f, 3.0f, 1.55f, 0.16f, 0.5f},
                [CAMPFIRE_ROAST] = {-0.3f, -0.26f, 2.8f, 1.5f, 0.38f, 0.17f},
            },
};

// Seconds by which the view trails where it is going.
static const float PRESET_LAG = 1.0f;
static const float HAND_LAG = 0.12f;
static const float FOLLOW_LAG = 0.45f;

static const float FARTHEST_ASIDE = 0.5f; // that it aims from him, as a share of the radius
static const float LOWEST_EYE = 0.3f;
static const float HIGHEST_PITCH = 1.4f;
static const float NEAREST = 2;
static const float FARTHEST = 17;
static const float TREE_MARGIN = 0.45f;
static const float WIDEST = 0.62f; // tangent of half the view across the free area

static vec3s target_of(const camera_view *view) {
    return (vec3s){{view->of[VIEW_X], view->of[VIEW_Y], view->of[VIEW_Z]}};
}

static void aim(camera_view *view, vec3s target) {
    view->of[VIEW_X] = target.x;
    view->of[VIEW_Y] = target.y;
    view->of[VIEW_Z] = target.z;
}

static camera_view preset_view(const cameras *rig, const camera_subject *subject) {
    const shot *plan = &SHOTS[rig->chosen][subject->action];
    const vec3s focus = subject->focus;
    // On his way from far off, it stays with him.
    const float most_toward_fire = FARTHEST_ASIDE * plan->radius / fmaxf(1, hypotf(focus.x, focus.z));
    const float kept = 1 - fminf(plan->toward_fire, most_toward_fire);
    const float heading = rig->now.of[VIEW_HEADING];
    return (camera_view){{heading + remainderf(plan->heading - heading, TAU), plan->pitch, plan->distance,
                          plan->radius, focus.x * kept, focus.y + plan->raise, focus.z * kept}};
}

// It keeps the aim that it took over for as long as the knight stays, and closes on him as he moves or it
// comes nearer.
static camera_view orbit_view(const cameras *rig, const camera_subject *subject) {
    camera_view view = rig->orbit;
    const vec3s aside = glms_vec3_sub(target_of(&rig->orbit), rig->orbit_focus);
    const float moved = glms_vec3_distance(subject->focus, rig->orbit_focus);
    aim(&view,
        glms_vec3_add(subject->focus, glms_vec3_scale(aside, rig->orbit_aside * saturate(1 - moved / 3))));
    return view;
}

static camera_view wanted_view(const cameras *rig, const camera_subject *subject) {
    return rig->chosen == CAMPFIRE_ORBIT ? orbit_view(rig, subject) : preset_view(rig, subject);
}

void cameras_choose(cameras *rig, campfire_camera camera, const camera_subject *subject) {
    if (camera == CAMPFIRE_ORBIT && rig->chosen != CAMPFIRE_ORBIT) {
        rig->orbit = rig->now;
        rig->orbit_focus = subject->focus;
        rig->orbit_aside = 1;
    }
    rig->chosen = camera;
}

void cameras_cut(cameras *rig, const camera_subject *subject) {
    rig->now = wanted_view(rig, subject);
    rig->velocity = (camera_view){{0}};
}

void cameras_tick(cameras *rig, const camera_subject *subject) {
    const camera_view wanted = wanted_view(rig, subject);
    for (int i = 0; i < VIEW_NUMBERS; i++) {
        const float lag = i >= VIEW_X ? FOLLOW_LAG : rig->chosen == CAMPFIRE_ORBIT ? HAND_LAG : PRESET_LAG;
        spring number = {{rig->now.of[i]}, {rig->velocity.of[i]}};
        spring_follow(&number, (point){wanted.of[i]}, lag, TICK_SECONDS);
        rig->now.of[i] = number.at.x;
        rig->velocity.of[i] = number.velocity.x;
    }
}

void cameras_orbit(cameras *rig, float around, float up) {
    float *orbit = rig->orbit.of;
    const float lowest = asinf(clamp((LOWEST_EYE - rig->now.of[VIEW_Y]) / orbit[VIEW_DISTANCE], -1, 1));
    rig->orbit_aside *= expf(-0.5f * fabsf(around)); // an aim to one side suits only the view it came from
    orbit[VIEW_HEADING] += around;
    orbit[VIEW_PITCH] = clamp(orbit[VIEW_PITCH] + up, fminf(lowest, orbit[VIEW_PITCH]), HIGHEST_PITCH);
}

void cameras_zoom(cameras *rig, float factor) {
    float *orbit = rig->orbit.of;
    const float scale = clamp(orbit[VIEW_DISTANCE] / factor, NEAREST, FARTHEST) / orbit[VIEW_DISTANCE];
    orbit[VIEW_DISTANCE] *= scale;
    orbit[VIEW_RADIUS] *= scale;
    rig->orbit_aside = fminf(1, rig->orbit_aside * scale);
}

static bool in_clearing(vec3s at) {
    return hypotf(at.x, at.z) <= CAMP_CLEARING_RADIUS - TREE_MARGIN + CAMP_CLEARING_SLOPE * fmaxf(at.y, 0);
}

// A smooth mound that keeps the eye out of a thing.
static float mound(vec3s eye, camp_spot spot, float radius, float height) {
    return mix(height, LOWEST_EYE, glm_smoothstep(0.3f, radius, hypotf(eye.x - spot.x, eye.z - spot.z)));
}

static float lowest_at(vec3s eye) {
    return fmaxf(mound(eye, (camp_spot){0}, 1.7f, 1.7f),
                 fmaxf(mound(eye, CAMP_WOODPILE, 0.95f, 0.85f), mound(eye, CAMP_PACK, 1.1f, 1)));
}

// It stops short of the trees, and stays above the ground, the fire and his things.
static vec3s eye_of(const camera_view *view) {
    enum { HALVINGS = 20 };
    vec3s way = glms_vec3_scale(camp_facing(view->of[VIEW_HEADING]), cosf(view->of[VIEW_PITCH]));
    way.y = sinf(view->of[VIEW_PITCH]);
    vec3s eye = target_of(view);
    float stride = view->of[VIEW_DISTANCE];
    for (int i = 0; i < HALVINGS; i++) {
        stride /= 2;
        const vec3s farther = glms_vec3_add(eye, glms_vec3_scale(way, stride));
        eye = in_clearing(farther) ? farther : eye;
    }
    eye.y = fmaxf(eye.y, lowest_at(eye));
    return eye;
}

scene3d_camera cameras_frame(const cameras *rig, rect screen, rect area) {
    const vec3s eye = eye_of(&rig->now);
    const vec3s target = target_of(&rig->now);
    const float spread = fminf(rig->now.of[VIEW_RADIUS] / glms_vec3_distance(eye, target), WIDEST);
    return (scene3d_camera){
        .eye = eye,
        .target = target,
        .view_angle = 2 * atanf(spread * screen.height / fmaxf(1, fminf(area.width, area.height))),
        .target_above = 0.5f - rect_centre(area).y / fmaxf(1, screen.height),
    };
}
