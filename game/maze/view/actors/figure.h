// One actor's figure: its kind's own shape, or the author's image. It serves the board, overviews and the
// editor. A kind draws its shape in `draw_actor` (mechanic_view.h), from the parts at the end of this file.
#pragma once

#include "game/maze/view/mechanic_view.h"

rgba actor_colour(const maze_theme *theme, mechanic_id kind, const tile_look *look);
tile_look actor_look(const maze_theme *theme, int def);

// At rest and facing right. The caller adds where it is, how large, and what it is doing.
actor_picture actor_picture_of(const maze_theme *theme, mechanic_id kind, const tile_look *look);

void actor_draw_figure(canvas *frame, mechanic_id kind, const tile_look *look, const actor_picture *picture);
void actor_draw_still(canvas *frame, const maze_theme *theme, mechanic_id kind, const tile_look *look,
                      point centre, float size);

// `state` is NULL for a picture of the level as it begins.
void actors_draw_overview(const overview *map, const maze_level *level, const maze_state *state);
void actor_draw_overview(const overview *map, const maze_level *level, int def, cell at);

// A point of the figure, in cells: so far ahead of its centre, and so far to its right.
point actor_point(const actor_picture *picture, float ahead, float aside);

// A dark plate with a tube round it. Its side and the radius of its corners are in cells.
void actor_draw_plate(canvas *frame, const actor_picture *picture, float side, float radius);

// A ring of spikes, which marks whatever is deadly. Their tips are `reach` cells from the centre.
void actor_draw_spikes(canvas *frame, const actor_picture *picture, int count, float reach, float angle);

// Two eyes that look the way it faces.
void actor_draw_eyes(canvas *frame, const actor_picture *picture);
