// Where things stand in the camp: metres, y up, the fire at the origin, and flat ground at y = 0.
// The knight is about 1.8 tall. The preset cameras look from the +z side.
#pragma once

#include "engine/gfx/voxel/scene3d.h"

// A heading turns about y: 0 faces +z, and a quarter turn faces +x.
typedef struct {
    float x, z, heading;
} camp_spot;

static const float CAMP_FIRE_RADIUS = 0.7f;   // to the outside of its stones
static const float CAMP_FLAME_HEIGHT = 0.85f; // of a middling fire

// Where the knight goes, and which way he faces there. The ground between these is bare.
static const camp_spot CAMP_SEAT = {-1.03f, -0.62f, 1.03f};      // facing the fire
static const camp_spot CAMP_WOOD_STAND = {1.33f, -1.94f, 2.54f}; // facing the woodpile
static const camp_spot CAMP_TRAINING = {2.6f, 0.5f, -1.05f};     // nothing stands within 1.9
static const camp_spot CAMP_LOOKOUT = {-0.6f, -5.0f, 2.65f};     // facing the valley and the moon

// Its logs lie across its heading; he takes one from the top.
static const camp_spot CAMP_WOODPILE = {1.68f, -2.45f, 2.54f};
static const float CAMP_WOODPILE_RADIUS = 0.55f;
static const float CAMP_WOODPILE_HEIGHT = 0.5f;
static const float CAMP_LOG_LENGTH = 0.62f;
static const float CAMP_LOG_THICKNESS = 0.16f;

static const camp_spot CAMP_STUMP = {2.72f, -2.28f, 2.54f}; // with his axe in it
static const float CAMP_STUMP_RADIUS = 0.25f;

// Its middle; the heading points from the pillow to the feet.
static const camp_spot CAMP_BEDROLL = {-2.55f, 0.85f, -0.8f};
static const float CAMP_BEDROLL_LENGTH = 2.1f;
static const float CAMP_BEDROLL_WIDTH = 0.85f;
static const float CAMP_BEDROLL_HEIGHT = 0.05f;

static const camp_spot CAMP_PACK = {-3.0f, -1.75f, 0.9f}; // with his shield
static const float CAMP_PACK_RADIUS = 0.6f;

static const camp_spot CAMP_SHELF = {-3.85f, -2.3f, 0.8f}; // of trophies; its length lies across its heading

// No tree enters the funnel that has this radius on the ground and widens by the slope.
static const float CAMP_CLEARING_RADIUS = 6.8f;
static const float CAMP_CLEARING_SLOPE = 0.35f;

static inline vec3s camp_at(camp_spot spot, float height) {
    return (vec3s){{spot.x, height, spot.z}};
}

static inline vec3s camp_facing(float heading) {
    return (vec3s){{sinf(heading), 0, cosf(heading)}};
}
