// The canvas holds everything that is to be drawn in one frame, as plain lists. Filling it calls no GL and
// allocates nothing; what does not fit is left out. The renderer (renderer.h) then draws, bottom first:
//
// - the backdrop, a gradient or a picture, and the tiles, which are the cells of a board (tiles.h).
//   Lights fall on the tiles, whose walls cast shadows. Emitters are invisible shapes whose blur, the glow,
//   falls on both;
// - the shapes and sprites of the world layer;
// - the veil, which blurs and dims all that behind a menu;
// - the shapes and sprites of the overlay layer.
//
// The pen is the layer, opacity, scale and clip that apply to whatever is added next.
//
//     canvas_begin(frame, width, height);
//     canvas_disc(frame, centre, 12, gold);
//     canvas_glow_disc(frame, centre, 12, gold, 2);
//     renderer_draw(gpu, frame);
#pragma once

#include "engine/base/image.h"
#include "engine/base/shader_text.h"
#include "engine/gfx/draw/tiles.h"
#include "engine/gfx/geometry.h"
#include "engine/gfx/text/fonts.h"

// A box with rounded corners, which also makes discs, rings, capsules, arches, arrows and shadows.
typedef struct {
    rect box;
    float radius;  // of the corners; never more than fits
    float taper;   // 1 narrows the top to a point
    float flatten; // toward 1 it turns edge-on, like a spinning coin
    float angle;   // clockwise, about the centre
    rgba fill;
    rgba fill_bottom; // if set, the fill is a gradient down to this
    float border;     // width, inside the box
    rgba border_colour;
    float softness;   // blurs the edge this far to each side
    bool square_foot; // the two lower corners are nearly sharp
    bool additive;    // adds light instead of covering
} shape;

// A lamp above the board. It lights the floor and the rims that it can see, and a little of its light gets
// round corners. The lamp itself is not drawn.
typedef struct {
    point centre;
    float radius;    // where its light has faded to nothing
    rgba colour;     // alpha scales the intensity
    float intensity; // 1 lights the floor under it brightly; from about 3 that turns white
    bool shadowless; // it shines through walls, and is much cheaper
} light_desc;

typedef struct {
    rgba edge, light;     // the light fades from the centre toward the corners
    const image *picture; // if set, it covers the screen, dimmed; it must live until the frame is drawn

    // If set, it takes the place of the picture; see backdrop/shader_backdrop.h. Shaders too must live until
    // the frame is drawn.
    const shader_text *shader;
    double time;  // iTime, in seconds; while it stands still, so does the shader
    float shift;  // iShift: from 0 to 1 up to the next shift
    float beat;   // iBeat: from 0 to 1 through each beat of the music
    point player; // iPlayer, in the canvas's pixels

    // Optional: a second shader, which takes over on the way from one point of the canvas to another.
    const shader_text *next_shader;
    point wipe_from, wipe_to;
} backdrop;

// What stands behind everything. The last two are for streams, and leave the backdrop out.
typedef enum {
    BACKGROUND_SCENE,       // the backdrop; alpha is 255 everywhere
    BACKGROUND_TRANSPARENT, // premultiplied, and the glow keeps its alpha
    BACKGROUND_KEY_COLOUR,  // exactly one colour wherever nothing solid is drawn
} background_kind;

typedef struct {
    background_kind kind;
    rgba key_colour;
    float key_clearance; // what is solid keeps this far from the key, in the plane of Cb and Cr
} canvas_background;

typedef enum {
    QUALITY_HIGH,
    QUALITY_LOW, // no shadows, and a coarser glow that falls only on the tiles where there are any
} render_quality;

// Blurs and dims the world behind a card.
typedef struct {
    float amount; // 0 none, 1 full
    int blur;     // 1 to 4; each step doubles it
    float dimming;
} veil;

typedef struct scene3d scene3d; // see scene3d.h

typedef enum { LAYER_WORLD, LAYER_OVERLAY } canvas_layer;

// Applies to the shapes and sprites that follow.
typedef struct {
    canvas_layer layer;
    float opacity;
    float scale; // about `pivot`
    point pivot, offset;
    rect clip; // on the screen, whatever the scale and offset
    struct {
        point centre;
        float inner, outer; // lights and glows fade out between these distances; 0 for no limit
    } lit;                  // on the screen too
} canvas_pen;

// The lists themselves, laid out as the shaders read them.
typedef struct {
    point centre, half_size, axis;
    float top_radius, bottom_radius, border, softness, taper, width_scale;
    rgba top, bottom, border_colour; // premultiplied
} shape_instance;

typedef struct {
    rect box;
    uint16_t source[4]; // x, y, width, height in the atlas
    texel tint;
} sprite_instance;

typedef struct {
    point cell;
    texel floor, mark, block, rim;
    texel form; // height as a share of TILE_TALLEST, flash, charge, opening
    texel glow;
    point slide;
    int group;
    uint8_t material, dissolve;
    bool apart, low;
} tile_instance;

typedef struct {
    point centre, half_size;
    rgba light; // alpha is 1 for a disc and 0 for a box
} emitter_instance;

typedef struct {
    point centre;
    float radius, casts_shadows;
    rgba colour; // linear, times the intensity
} light_instance;

typedef enum {
    BATCH_SHAPES,
    BATCH_OUTLINES, // shapes too: large ones with no fill, whose middle need not be drawn
    BATCH_SPRITES,
} batch_kind;

typedef struct {
    batch_kind kind;
    canvas_layer layer;
    rect clip;
    int first, count;
} batch;

enum {
    CANVAS_SHAPES = 1 << 15,
    CANVAS_SPRITES = 1 << 17,
    CANVAS_TILES = 1 << 14,
    CANVAS_EMITTERS = 8192,
    CANVAS_LIGHTS = 512,
    CANVAS_BATCHES = 1024,
};

typedef struct {
    canvas_background background; // a setting: canvas_begin leaves it alone

    rect bounds;
    canvas_pen pen;
    backdrop backdrop;
    tile_grid grid;
    const scene3d *scene3d; // if set, it replaces those two; it must live until the frame is drawn
    veil veil;
    float glow_strength;    // 0 turns the bloom off
    float bounce;           // scales how much of the lamps' light gets round corners
    render_quality quality; // canvas_begin sets it to high

    fonts *fonts;
    atlas atlas;
    int shape_count, sprite_count, tile_count, emitter_count, light_count, batch_count;
    shape_instance shapes[CANVAS_SHAPES];
    sprite_instance sprites[CANVAS_SPRITES];
    tile_instance tiles[CANVAS_TILES];
    emitter_instance emitters[CANVAS_EMITTERS];
    light_instance lights[CANVAS_LIGHTS];
    batch batches[CANVAS_BATCHES];
} canvas;

canvas *canvas_create(const char *font_folder, diag_list *problems);
void canvas_destroy(canvas *frame);

texel texel_of(rgba colour);

// Empties the lists and resets the pen.
void canvas_begin(canvas *frame, int width, int height);

void canvas_shape(canvas *frame, const shape *desc);
void canvas_disc(canvas *frame, point centre, float radius, rgba colour);
void canvas_ring(canvas *frame, point centre, float radius, float width, rgba colour);
void canvas_line(canvas *frame, point from, point to, float width, rgba colour); // with round ends

// All that one of a batch's shapes or sprites can cover. `index` is into their list.
rect canvas_instance_bounds(const canvas *frame, const batch *run, int index);

// Does nothing for a NULL picture.
void canvas_sprite(canvas *frame, const atlas_entry *picture, rect box, rgba tint);

// A picture's atlas entry, as large as fits in a square of `side` pixels; NULL when there is no room.
const atlas_entry *canvas_picture(canvas *frame, const image *picture, int side);

void canvas_tile(canvas *frame, const tile_desc *desc);
void canvas_light(canvas *frame, const light_desc *desc);

// Light for the bloom, which falls on the backdrop and the tiles. The source itself is not drawn.
void canvas_glow_disc(canvas *frame, point centre, float radius, rgba colour, float intensity);
void canvas_glow_box(canvas *frame, rect box, rgba colour, float intensity);
