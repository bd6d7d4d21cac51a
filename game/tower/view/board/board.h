// The map: its ground, the road with its neon rims, the bonus cells, the portal and the home.
#pragma once

#include "game/tower/view/context.h"

// `leak_flash` is 1 when an enemy has just reached the home, and fades to 0.
void tower_board_draw(const tower_view_context *ctx, float leak_flash);
void tower_board_draw_home(const tower_view_context *ctx, float leak_flash); // over the enemies that reach it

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
