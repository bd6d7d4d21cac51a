// The shader programs, built from the files in one folder. Internal to gfx.
// A file has no #version line, and may pull in another by its path from that folder:
// `#include "common/quad.glsl"`.
#pragma once

#include "engine/base/diag.h"
#include "engine/base/tile_material.h"
#include "engine/gfx/geometry.h"

#include <glad/gl.h>

typedef enum {
    PROGRAM_EMITTER,
    PROGRAM_BLUR_DOWN,
    PROGRAM_BLUR_UP,
    PROGRAM_GLOW_FINISH,
    PROGRAM_LIGHT_FINISH,
    PROGRAM_WALL_FIELD,
    PROGRAM_AMBIENT,
    PROGRAM_LAMP,
    PROGRAM_LAMP_PLAIN,
    PROGRAM_BACKDROP_FOLD,
    PROGRAM_BACKDROP_SHOWN,
    PROGRAM_STRETCH,
    PROGRAM_BACKDROP,
    PROGRAM_BACKDROP_UNLIT,
    PROGRAM_BACKDROP_PICTURE,
    PROGRAM_BACKDROP_CLEAR,
    PROGRAM_TILE,
    PROGRAM_TILE_IMAGES,
    PROGRAM_SHAPE,
    PROGRAM_OUTLINE,
    PROGRAM_SPRITE,
    PROGRAM_DOT,
    PROGRAM_VEIL,
    PROGRAM_KEY_COLOUR,
    PROGRAM_WINDOW_ALPHA,
    PROGRAM_FLASH_MEASURE,
    PROGRAM_FLASH_LIMIT,
    PROGRAM_WIPE,
    PROGRAM_READ_RGBA, // these two prepare a frame for reading back
    PROGRAM_READ_YUV,
    PROGRAM_SOLID, // from here on they serve a 3D scene
    PROGRAM_SOLID_DEPTH,
    PROGRAM_SOLID_EMISSION,
    PROGRAM_SCENE3D_LIGHT,
    PROGRAM_ENLARGE,
    PROGRAM_TILE_ART, // one for each material: a software rasteriser would run every branch of a shared one
    PROGRAM_COUNT = PROGRAM_TILE_ART + MATERIAL_COUNT,
} program_id;

// The texture unit that each sampler reads.
typedef enum {
    SAMPLER_PICTURE,
    SAMPLER_SECOND_PICTURE,
    SAMPLER_NORMALS,
    SAMPLER_DEPTHS,
    SAMPLER_FLOOR,
    SAMPLER_SUN_SHADOWS,
    SAMPLER_LAMP_SHADOWS,
    SAMPLER_THIRD_PICTURE,
    SAMPLER_COUNT,
} sampler_id;

// A program declares those it needs, all as vec4, apart from the matrix.
typedef enum {
    UNIFORM_PROJECTION, // mat4: the caller's pixels to clip space
    UNIFORM_SOURCE,     // xy: pixels to texture coordinates; zw: one texel
    UNIFORM_AREA,       // the rectangle drawn, or for tiles the origin and the cell size
    UNIFORM_LIGHT,
    UNIFORM_COLOUR,
    UNIFORM_SECOND_COLOUR,
    UNIFORM_SECOND_SOURCE,
    UNIFORM_WALL_IMAGE,
    UNIFORM_FLOOR_IMAGE,
    UNIFORM_COUNT,
} uniform_id;

typedef struct {
    GLuint handle;
    GLint uniforms[UNIFORM_COUNT];
} program;

typedef struct {
    program items[PROGRAM_COUNT];
} program_set;

typedef enum {
    PROGRAMS_FLAT = 1,
    PROGRAMS_SCENE3D = 2,
    PROGRAMS_READBACK = 4,
    PROGRAMS_MATERIAL = 8, // shifted left by a tile_material
} program_group;

// Replaces the programs of `groups`, and only if every one of them builds.
bool programs_load(program_set *set, unsigned groups, const char *folder, diag_list *problems);
void programs_free(program_set *set);

typedef struct {
    int line; // of the text that the driver was given; 0 if it names none
    const char *cause;
} compile_error;

// Finds the first error in a driver's log, and cuts the log off after it.
compile_error programs_first_error(char *log);

const program *programs_use(const program_set *set, program_id id);
void program_set_projection(const program *in_use, const float *matrix);
void program_set_vector(const program *in_use, uniform_id uniform, float x, float y, float z, float w);
void program_set_colour(const program *in_use, uniform_id uniform, rgba colour);
