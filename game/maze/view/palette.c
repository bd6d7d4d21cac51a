#include "game/maze/view/palette.h"

// A theme's own floor could swallow any of the colours below.
static const uint32_t SHARED[THEME_COLOUR_COUNT] = {
    [THEME_FLOOR] = 0x08122a,      [THEME_FLOOR_ALTERNATE] = 0x0c1a38, [THEME_WALL_HIGHLIGHT] = 0xa8f2ff,
    [THEME_PLAYER] = 0x2ff3ff,     [THEME_PLAYER_CENTRE] = 0x06244d,   [THEME_COIN] = 0xffcf33,
    [THEME_SHIFT_RING] = 0xffc94a, [THEME_SHIELD] = 0x9db8ff,
};

// As near to the usual colours as they can be while all of them stay apart in a simulation of that vision.
static const uint32_t OWN[PALETTE_COUNT][THEME_COLOUR_COUNT] = {
    [PALETTE_PROTAN] = {[THEME_WALL] = 0x1181aa,
                        [THEME_WARNING] = 0xee7c2c,
                        [THEME_KEY] = 0xe464f8,
                        [THEME_DOOR_LOCKED] = 0xff425d,
                        [THEME_DOOR_OPEN] = 0x3bff99},
    [PALETTE_DEUTAN] = {[THEME_WALL] = 0x0085b0,
                        [THEME_WARNING] = 0xc75800,
                        [THEME_KEY] = 0xb13df8,
                        [THEME_DOOR_LOCKED] = 0xd80058,
                        [THEME_DOOR_OPEN] = 0x37ff9a},
    [PALETTE_TRITAN] = {[THEME_WALL] = 0x0a83ad,
                        [THEME_WARNING] = 0xff883c,
                        [THEME_KEY] = 0xb057c4,
                        [THEME_DOOR_LOCKED] = 0xf61e50,
                        [THEME_DOOR_OPEN] = 0xc4fb7e},
};

// For tiles. They differ in lightness as well as in hue, and so stay apart in each of the three visions.
static const uint32_t TILE_COLOURS[] = {0x7a5cff, 0xf0d820, 0xd84a2a, 0xe8f4ff, 0x1fa98a};

// They keep away from the usual player, coin and door, and the one that is like the key comes late.
static const uint32_t USUAL_TILE_COLOURS[] = {0xa970ff, 0xb8ff3d, 0xffa04d, 0x5a96ff,
                                              0xe8eeff, 0xff7ab8, 0x2be0c0};

// Under a palette they are taken from the end, as the author's are replaced from the start.
uint32_t maze_usual_tile_colour(const maze_theme *theme, int index) {
    return theme->is_for_colour_blind
               ? TILE_COLOURS[COUNT_OF(TILE_COLOURS) - 1 - index % COUNT_OF(TILE_COLOURS)]
               : USUAL_TILE_COLOURS[index % COUNT_OF(USUAL_TILE_COLOURS)];
}

// Tiles that the author gave one colour still share one.
static void recolour_tiles(const maze_theme *theme, maze_theme *result) {
    int used = 0;
    for (int tile = 0; tile < theme->tile_count; tile++) {
        const tile_look *own = &theme->tiles[tile];
        int twin = 0;
        while (twin < tile && !(theme->tiles[twin].has_colour && theme->tiles[twin].colour == own->colour)) {
            twin++;
        }
        if (own->has_colour) {
            result->tiles[tile].colour =
                twin < tile ? result->tiles[twin].colour : TILE_COLOURS[used++ % COUNT_OF(TILE_COLOURS)];
        }
    }
    result->is_for_colour_blind = true;
}

maze_theme maze_palette_apply(const maze_theme *theme, view_palette palette) {
    maze_theme result = *theme;
    for (int i = 0; i < THEME_COLOUR_COUNT && palette != PALETTE_THEME; i++) {
        const uint32_t colour = OWN[palette][i] ? OWN[palette][i] : SHARED[i];
        result.colours[i] = colour ? colour : theme->colours[i];
    }
    if (palette != PALETTE_THEME) {
        recolour_tiles(theme, &result);
    }
    return result;
}
