// A 3D scene for one frame, drawn in large dithered pixels. A canvas whose `scene3d` is set shows it in place
// of the backdrop and the tiles. Filling it calls no GL and allocates nothing; what does not fit is left out.
//
// - A solid is a box, pyramid, cylinder, cone or ball, with a transform and a colour. There are no other
//   meshes.
// - The static part (`set`) is the floor and the solids that never move. `moving` is filled again for each
//   frame.
// - There are two lights, which cast shadows: a distant sun, and a lamp at a point.
//
// Lengths are in metres; y is up, and the axes are right-handed.
//
//     solid_add(&scene.moving, &(solid){solid_place(centre, size, 0), SOLID_BOX, brown});
//     frame->scene3d = &scene;
#pragma once

#include "engine/gfx/draw/canvas.h"

#include <cglm/struct.h>

// Each fills the cube from -0.5 to 0.5, about the y axis; a point is at the top.
typedef enum { SOLID_BOX, SOLID_PYRAMID, SOLID_CYLINDER, SOLID_CONE, SOLID_BALL, SOLID_SHAPES } solid_shape;

typedef struct {
    mat4s transform; // must not mirror
    solid_shape shape;
    rgba colour;    // alpha below 1 leaves out a dithered share of its pixels
    float emission; // at 1 it shows its own colour through dark and fog; from there to 5 it blooms
    float shine;    // 0 matt to 1 polished metal
    float grain;    // 0 to 1: mottles it in small squares, like wood or stone
    float sway;     // 0 to 1: how far the wind moves its top
    bool no_shadow; // casts none
} solid;

// A solid as the shaders read it, and what the renderer sorts and culls it by.
typedef struct {
    float rows[3][4];
    texel colour;
    texel finish; // emission, shine, grain, sway
    float radius;
    uint8_t shape;
    bool casts_shadow;
} solid_instance;

enum { SOLID_LIST_SIZE = 4096 };

// Empty when zeroed.
typedef struct {
    int count;
    solid_instance items[SOLID_LIST_SIZE];
} solid_list;

// What never changes. It goes to the GPU, and casts the sun's shadows, once for each `id`.
typedef struct {
    uint64_t id; // not 0
    solid_list solids;
    image floor;      // lies on y = 0 about the origin, its top row toward -z; its edge goes on for ever
    float floor_side; // 0 for no floor
} scene3d_static;

typedef struct {
    vec3s eye, target;  // not straight above one another
    float view_angle;   // from the top of the picture to its bottom, in radians
    float target_above; // the share of the picture's height by which the target shows above the middle
} scene3d_camera;

// The colours of lights are linear, and may exceed 1.
typedef struct {
    vec3s toward; // from the scene; not straight up
    rgba colour;
    float shadow_reach; // from the origin; 0 for no shadows
} scene3d_sun;

typedef struct {
    vec3s at;
    rgba colour;        // a metre away
    float reach;        // where it has faded to nothing
    float shadow_reach; // solids within this cast its shadows
} scene3d_lamp;

typedef struct {
    rgba zenith, horizon; // the fog has the horizon's colour
    rgba halo;            // around `halo_toward`
    vec3s halo_toward;
    float fog_density; // exp(-(density * metres)^2) of a solid shows; metres count from `fog_start`
    float fog_start;
} scene3d_sky;

struct scene3d {
    scene3d_camera camera;
    scene3d_sun sun;
    scene3d_lamp lamp;
    rgba ambient; // from above; half as much comes from below
    scene3d_sky sky;
    float wind_phase;    // radians; it may wrap at a whole turn
    float island_radius; // a stream's background replaces the sky, and all beyond this from the y axis

    const scene3d_static *set; // or NULL
    solid_list moving;
};

// The picture's large pixels: squares of a whole size, from the top left, that cover the screen.
typedef struct {
    int size, columns, rows;
} pixel_grid;

pixel_grid scene3d_grid(rect screen);

void solid_add(solid_list *list, const solid *desc);

// A transform that scales to `size`, turns by `heading` about y, and moves to `centre`.
mat4s solid_place(vec3s centre, vec3s size, float heading);

// A transform that lays a solid's y axis from one point to another.
mat4s solid_span(vec3s from, vec3s to, float thickness);

// From the world to clip space, for a picture `aspect` times as wide as high.
mat4s scene3d_projection(const scene3d_camera *camera, float aspect);
