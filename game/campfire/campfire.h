// Kamp Ateşi's scene: the knight, his fire, the forest and the camera. The same seed and the same calls
// give the same picture. It knows no input, interface or sound.
//
//   action   what the knight does, such as sitting or fetching wood (actions.h)
//   choose   he walks there, or the camera glides there; to cut is to be there at once
//   event    something that happened in a tick, which the sound plays (actions.h)
//
//   campfire *scene = campfire_create(seed);
//   campfire_choose_action(scene, CAMPFIRE_WOOD);
//   const unsigned events = campfire_tick(scene); // 120 times a second
//   campfire_draw(scene, frame, &options);
#pragma once

#include "engine/ui/view_options.h"
#include "game/campfire/actions.h"

typedef enum {
    CAMPFIRE_CLOSE,
    CAMPFIRE_ISO,
    CAMPFIRE_GROUND,
    CAMPFIRE_ORBIT,
    CAMPFIRE_CAMERAS
} campfire_camera;

typedef struct {
    campfire_action action;
    bool arrived; // he is at that action's place and doing it
    campfire_camera camera;
    int logs_added;
    float fire_strength; // up to 1; it slowly falls, but never to 0
    float fire_flare;    // near 1 just after a log lands, and 0 once the fire has settled
    int64_t ticks;
} campfire_status;

typedef struct campfire campfire;

// He sits by the fire, seen from close by. NULL when there is no memory.
campfire *campfire_create(uint64_t seed);
void campfire_destroy(campfire *scene);

// Lets 1/120 s pass, and returns its campfire_event bits.
unsigned campfire_tick(campfire *scene);

void campfire_choose_action(campfire *scene, campfire_action action);
void campfire_choose_camera(campfire *scene, campfire_camera camera);

// At once, with no walk and no easing.
void campfire_cut_to_action(campfire *scene, campfire_action action);
void campfire_cut_to_camera(campfire *scene, campfire_camera camera);

// Both change to the orbit camera. Radians: `around` moves the eye to its right, and `up` raises it.
void campfire_orbit(campfire *scene, float around, float up);
void campfire_zoom(campfire *scene, float factor); // above 1 goes closer

campfire_status campfire_get_status(const campfire *scene);

// Attaches the scene to a begun canvas, and must outlive the drawing of that canvas. It fills the canvas,
// and frames the knight within `options->area`: pass what the interface leaves free.
void campfire_draw(campfire *scene, canvas *frame, const view_options *options);
