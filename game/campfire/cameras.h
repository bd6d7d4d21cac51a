// The four cameras. One eye eases between them and follows the knight, and it stays inside the clearing's
// funnel: that is convex and holds no tree, so none can come between the eye and him.
#pragma once

#include "engine/gfx/voxel/diorama.h"
#include "game/campfire/campfire.h"

typedef struct {
    campfire_action action;
    vec3s focus; // near his chest
} camera_subject;

// The numbers that make a view, each of which eases by itself.
typedef enum {
    VIEW_HEADING, // from the target to the eye
    VIEW_PITCH,
    VIEW_DISTANCE,
    VIEW_RADIUS, // about the target, of what must fit in the picture
    VIEW_X,      // the target
    VIEW_Y,
    VIEW_Z,
    VIEW_NUMBERS
} camera_number;

typedef struct {
    float of[VIEW_NUMBERS];
} camera_view;

typedef struct {
    campfire_camera chosen;
    camera_view now, velocity;
    camera_view orbit; // where the player has put it
    float orbit_aside; // how much it keeps of the aim, beside the knight, that it took over
    vec3s orbit_focus; // where he was when it took over
} cameras;

void cameras_choose(cameras *rig, campfire_camera camera, const camera_subject *subject);
void cameras_cut(cameras *rig, const camera_subject *subject); // to where the chosen one is going
void cameras_tick(cameras *rig, const camera_subject *subject);

// The orbit camera is chosen.
void cameras_orbit(cameras *rig, float around, float up);
void cameras_zoom(cameras *rig, float factor);

// Fits the view into `area` of the screen.
diorama_camera cameras_frame(const cameras *rig, rect screen, rect area);
