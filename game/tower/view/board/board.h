// The map: its ground, scenery and water, the bonus cells, the road and the portal.
#pragma once

#include "game/tower/view/board/effects.h"

// The effects' shock waves run through the ground, and their alarm colours the road.
void tower_board_draw(const tower_view_context *ctx, const tower_effects *effects);

// A thumbnail of a map, for lists.
void tower_board_preview(canvas *frame, const tower_map *map, const tower_theme *theme, rect box);

// How a bonus cell, which strengthens the tower on it, is shown.
typedef struct {
    uint32_t emoji; // 0 for a cell without a bonus
    rgba colour;
    const char *name, *effect, *label; // phrase keys; the last two take `amount`
    int amount;
} tower_bonus;

tower_bonus tower_bonus_of(const tower_view_context *ctx, tower_terrain terrain);
