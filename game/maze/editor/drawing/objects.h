// Draws what lies over the board's cells in the editor: links, paths, actors and handles.
#pragma once

#include "game/maze/editor/edit_state.h"
#include "game/maze/view/context.h"

void editor_links_draw(const edit_state *edit, const view_context *ctx);
void editor_actors_draw(const edit_state *edit, const view_context *ctx);

// One tile of the document, as the board shows it or would. `facing` turns it, unless it is DIRECTION_COUNT.
void editor_tile_draw(canvas *frame, const edit_state *edit, int tile, direction facing, rect box);

static inline rgba actor_colour(const maze_theme *theme, mechanic_id kind, const tile_look *look) {
    (void)kind;
    return look->has_colour ? rgba_from_hex(look->colour) : theme_rgba(theme, THEME_WARNING);
}

static inline void actor_draw_still(canvas *frame, const maze_theme *theme, mechanic_id kind,
                                    const tile_look *look, point centre, float size) {
    canvas_disc(frame, centre, 0.35f * size, actor_colour(theme, kind, look));
}
