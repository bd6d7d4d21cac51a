// How a mechanic is drawn. Each mechanic defines one `mechanic_view` table in its view.c, and the rest of the
// view reaches it only through the functions at the end of this file.
//
// A mechanic may keep animation state of its own. It gets that as `self`, zeroed whenever a level begins:
//
//     typedef struct { float flash; } bell_view;
//     MECHANIC_VIEW_STATE(bell_view);
//
//     static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
//         bell_view *view = self;
//         view->flash = motion_toward(view->flash, 0, 0.5f, seconds);
//     }
//
//     const mechanic_view BELL_MECHANIC_VIEW = {.title = KEY_OF_ITS_NAME, .advance = advance};
//
// Warning marks, the countdown and frost are the same for every mechanic, and need no hook.
#pragma once

#include "engine/ui/prompt.h"
#include "game/maze/mechanics/list.h"
#include "game/maze/view/board/board.h"
#include "game/maze/view/board/effects.h"
#include "game/maze/view/hud/gauges.h"
#include "game/maze/view/overview.h"

// Each hook is called from the bottom up, and at one depth in the order of the list of mechanics.
typedef enum {
    DEPTH_GROUND = -3, // tints whole areas of the floor
    DEPTH_TRACKS,      // moves walls, and draws them itself
    DEPTH_WALLS,       // marks the walls that are there
    DEPTH_OBJECTS,     // puts things on single cells; the default
    DEPTH_PLAYER,      // follows the player
    DEPTH_TOP,         // passes over everything
} view_depth;

enum { MECHANIC_VIEW_BYTES = 4096, MECHANIC_MOST_PROMPTS = 2 };

#define MECHANIC_VIEW_STATE(type) \
    _Static_assert(sizeof(type) <= MECHANIC_VIEW_BYTES, #type " is too large for a mechanic's view state")

// What a mechanic's own buttons are placed by.
typedef struct {
    rect directions; // the on-screen direction buttons; empty when they are hidden
    bool show_keys;  // nothing else on screen names the keys, so the buttons should
} hud_buttons;

// What the run has made of all the cells of one tile. Each number goes from 0 to 1.
typedef struct {
    float open;    // a gate or a lock lets the player through, spikes are down, a switch is flipped
    float warning; // it is about to turn dangerous
} tile_pose;

// One cell of a tile, as its kind is asked to draw it.
typedef struct {
    point centre;
    float size;  // of the cell, in pixels; as little as 6 in an overview
    rgba colour; // the author's, or a usual one; already in the player's palette
    int variant; // from 0; different for each group, or each tile of the kind, so that shapes can tell them
                 // apart
    double time; // for idle motion; 0 in a still picture
    tile_def def;
    tile_shape shape;
    tile_pose pose;
    cell at;
    unsigned twins, walls; // a bit for each direction in which the next cell has the same tile, or is wall
    bool is_plain;         // it is small or one of very many, so a few shapes must do
    bool may_have_text;    // which costs a draw call for each cell
    bool is_underfoot;
} tile_picture;

// One actor, as its kind is asked to draw it.
typedef struct {
    point centre;
    float size, cell_size; // in pixels; they differ while it grows or is crushed
    rgba colour, coin_colour;
    float facing; // an angle; 0 is to the right
    double time;  // for idle motion; 0 in a still picture
    float alert;  // from 0 to 1 as it locks on
    bool is_deadly;
    int loot;
} actor_picture;

// Only `title` is required. A hook is called only on a level that uses the mechanic.
typedef struct {
    const char *title;     // the phrase key of its name, for level lists
    bool title_only_alone; // level lists leave the name out when the level has another mechanic
    view_depth depth;
    bool shows_shift; // it animates the shift itself, in place of the ripple that spreads from the player

    // Animation. `observe` gets every event, from EVENT_LEVEL_BEGAN on; `advance` runs once a frame.
    void (*observe)(void *self, const view_context *ctx, const maze_event *event, effects *fx);
    void (*advance)(void *self, board_view *board, const view_context *ctx, float seconds);

    // The board. `style_cell` may recolour or light a cell's floor and wall. The next two draw under and over
    // the coins, the key and the door.
    void (*style_cell)(const void *self, const view_context *ctx, cell at, tile_desc *desc);
    void (*draw_under)(const void *self, const view_context *ctx);
    void (*draw_over)(const void *self, const view_context *ctx);

    // For a kind of tile. It serves the board, overviews and the editor's brush, and is left out for a tile
    // that has an image. The glow, and the porthole under a wall, are added for it.
    void (*draw_tile)(canvas *frame, const maze_theme *theme, const tile_picture *picture);
    void (*draw_over_image)(canvas *frame, const tile_picture *picture); // what an image alone would not tell
    // The pose to move toward. `state` is NULL for a picture of the level as it begins.
    tile_pose (*pose_tile)(const maze_state *state, const maze_tiles *tiles, int tile);
    uint32_t tile_colour; // 0xRRGGBB, if all tiles of the kind have the same by default
    bool covers_areas;    // its cells come in numbers, so each glows faintly and has no lamp
    bool is_glaze; // it coats the floor, so it gives way to a warning mark and has no porthole in a wall

    // For a kind of actor, which needs the first and the last. The first is left out for one that has an
    // image. Its motion, its light and its next step are added for it.
    void (*draw_actor)(canvas *frame, const actor_picture *picture);
    void (*draw_over_actor)(canvas *frame, const actor_picture *picture);
    uint32_t actor_colour; // 0xRRGGBB

    // What other drawing should know.
    bool (*has_object_at)(const maze_level *level, cell at); // besides tiles; labels keep clear of it
    cell_range (*live_area)(const maze_state *state);        // the rest of the board is out of play for good

    // The HUD. `prompts` returns how many it wrote; `fit_buttons` may narrow the direction buttons, to make
    // room for its own.
    gauge (*describe_gauge)(const view_context *ctx, const phrasebook *phrases);
    int (*prompts)(const view_context *ctx, const phrasebook *phrases, ui_prompt out[MECHANIC_MOST_PROMPTS]);
    rect (*fit_buttons)(rect directions, rect room);
    void (*draw_hud)(const void *self, const view_context *ctx, ui_context *ui, hud_buttons buttons);
    const char *(*loss_text)(const maze_state *state); // a phrase key if it caused the loss, or else NULL
    // Phrase keys for when it has caught the player: the card's title, and the board's label if not `title`.
    const char *loss_title, *loss_label;

    // Still pictures. `draw_overview` serves the minimap, previews and the editor. `pose_preview` may move
    // the starting state on to one that shows the mechanic better. Screenshots wait for `shows_well`.
    void (*draw_overview)(const overview *map, const maze_level *level, const maze_motion *motion);
    void (*pose_preview)(const maze_level *level, maze_motion *motion);
    bool (*shows_well)(const maze_state *state);
} mechanic_view;

#define DECLARE_MECHANIC_VIEW(NAME, name) extern const mechanic_view NAME##_MECHANIC_VIEW;
EACH_MECHANIC(DECLARE_MECHANIC_VIEW)
#undef DECLARE_MECHANIC_VIEW

extern const mechanic_view *const MECHANIC_VIEWS[MECHANIC_COUNT];

// The `self` of every mechanic. Ready to use when zeroed.
struct mechanic_views {
    union {
        max_align_t alignment;
        unsigned char bytes[MECHANIC_VIEW_BYTES];
    } states[MECHANIC_COUNT];
};

// The mechanics of one level, from the bottom up.
typedef struct {
    int count;
    mechanic_id ids[MECHANIC_COUNT];
} mechanic_order;

mechanic_order mechanic_views_order(const maze_motion *motion);

// Each of these calls one hook of all the level's mechanics.
void mechanic_views_observe(mechanic_views *views, const view_context *ctx, const maze_event *event,
                            effects *fx);
void mechanic_views_advance(mechanic_views *views, board_view *board, const view_context *ctx, float seconds);
void mechanic_views_style_cell(const mechanic_views *views, const mechanic_order *order,
                               const view_context *ctx, cell at, tile_desc *desc);
void mechanic_views_draw_under(const mechanic_views *views, const view_context *ctx);
void mechanic_views_draw_over(const mechanic_views *views, const view_context *ctx);
bool mechanic_views_have_object_at(const maze_state *state, cell at);
cell_range mechanic_views_live_area(const maze_state *state); // the whole board, unless a mechanic shrinks it
int mechanic_views_gauges(const view_context *ctx, const phrasebook *phrases,
                          gauge out[MECHANIC_COUNT]); // returns how many
int mechanic_views_prompts(const view_context *ctx, const phrasebook *phrases,
                           ui_prompt out[MECHANIC_COUNT * MECHANIC_MOST_PROMPTS]);
rect mechanic_views_fit_buttons(const maze_state *state, rect directions, rect room);
void mechanic_views_draw_hud(const mechanic_views *views, const view_context *ctx, ui_context *ui,
                             hud_buttons buttons);
const char *mechanic_views_loss_text(const maze_state *state);
void mechanic_views_draw_overview(const overview *map, const maze_level *level, const maze_motion *motion);
maze_motion mechanic_views_pose_preview(const maze_level *level);
bool mechanic_views_show_well(const maze_state *state);
bool mechanic_views_show_shift(const maze_state *state);

// The phrase keys that name the level's mechanics, from the top down. Returns how many.
int mechanic_views_titles(const maze_level *level, const char *keys[MECHANIC_COUNT]);
