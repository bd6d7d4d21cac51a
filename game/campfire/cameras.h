// The four cameras: three presets that follow the knight, and an orbit that the player moves.
//
//   eye      where the picture is seen from; there is one, which eases from camera to camera
//   target   the point that it looks at
//   funnel   the space over the clearing, widening upward, that no tree enters (layout.h). The eye stays in
//            it, and since it is convex, no tree can come between the eye and the knight
#pragma once

#include "engine/gfx/voxel/scene3d.h"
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
    float orbit_aside; // the share that it still keeps of the last preset's off-centre aim
    vec3s orbit_focus; // where the knight was when the orbit began
} cameras;

void cameras_choose(cameras *rig, campfire_camera camera, const camera_subject *subject);
void cameras_cut(cameras *rig, const camera_subject *subject); // to where the chosen one is going
void cameras_tick(cameras *rig, const camera_subject *subject);

// Call these only while the orbit camera is chosen.
void cameras_orbit(cameras *rig, float around, float up);
void cameras_zoom(cameras *rig, float factor);

// Fits the view into `area` of the screen.
scene3d_camera cameras_frame(const cameras *rig, rect screen, rect area);
