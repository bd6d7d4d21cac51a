// What a replay keeps of how its levels look.
#include "game/maze/rules/codec.h"

#include "engine/base/utf8.h"

enum { MOST_GLOW_PERCENT = 300, COLOUR_COUNT = 1 << 24 }; // as level files allow

// The shape and the glow share one number.
enum { GLOW_COUNT = MOST_GLOW_PERCENT + 1 };

static void write_tile_look(buffer *out, const tile_look *look) {
    wire_put_number(out, look->figure.emoji);
    wire_put_number(out, look->has_colour ? look->colour + 1 : 0);
    wire_put_number(out, (uint64_t)look->shape * GLOW_COUNT + (uint64_t)look->glow_percent);
}

static tile_look read_tile_look(wire_reader *in) {
    tile_look look = {.figure.emoji = (uint32_t)wire_get_number(in, LAST_CODE_POINT)};
    const uint32_t colour = (uint32_t)wire_get_number(in, COLOUR_COUNT);
    look.has_colour = colour > 0;
    look.colour = look.has_colour ? colour - 1 : 0;
    const int shape_and_glow = wire_get_int(in, TILE_SHAPE_COUNT * GLOW_COUNT - 1);
    look.shape = (tile_shape)(shape_and_glow / GLOW_COUNT);
    look.glow_percent = shape_and_glow % GLOW_COUNT;
    return look;
}

static void write_item_looks(buffer *out, const maze_scenery *scenery, int count) {
    bool any = false;
    for (const maze_scenery *one = scenery; one < scenery + count; one++) {
        any |= one->item_count > 0 || one->relics;
    }
    for (const maze_scenery *one = scenery; any && one < scenery + count; one++) {
        wire_put_number(out, (uint64_t)one->item_count);
        for (const shop_look *look = one->items; look < one->items + one->item_count; look++) {
            wire_put_text(out, look->name);
            wire_put_text(out, look->description);
            wire_put_number(out, look->figure.emoji);
        }
    }
}

static void read_item_looks(wire_reader *in, maze_scenery *scenery, int count) {
    const bool any = in->rest.size > 0;
    for (maze_scenery *one = scenery; any && one < scenery + count; one++) {
        one->item_count = wire_get_int(in, CUSTOM_ITEMS_MOST);
        for (shop_look *look = one->items; look < one->items + one->item_count; look++) {
            look->name = wire_get_text(in);
            look->description = wire_get_text(in);
            look->figure.emoji = (uint32_t)wire_get_number(in, LAST_CODE_POINT);
        }
    }
}

static void write_relic_looks(buffer *out, const relic_looks *looks) {
    wire_put_number(out, (uint64_t)looks->count);
    for (const relic_look *look = looks->items; look < looks->items + looks->count; look++) {
        wire_put_text(out, look->name);
        wire_put_text(out, look->description);
        wire_put_number(out, look->figure.emoji);
        wire_put_fixed(out, look->colour, 3);
    }
}

static void read_relic_looks(wire_reader *in, maze_scenery *scenery, int count, arena *memory) {
    relic_looks *looks = ARENA_NEW(memory, relic_looks, 1);
    if (!looks) {
        in->failed = true;
        return;
    }
    looks->count = wire_get_int(in, RELICS_MOST);
    for (relic_look *look = looks->items; look < looks->items + looks->count; look++) {
        look->name = wire_get_text(in);
        look->description = wire_get_text(in);
        look->figure.emoji = (uint32_t)wire_get_number(in, LAST_CODE_POINT);
        look->colour = (uint32_t)wire_get_fixed(in, 3);
    }
    for (maze_scenery *one = scenery; one < scenery + count; one++) {
        one->relics = looks;
    }
}

enum { HAS_ACTOR_LOOKS = 1024 }; // added to the count of figures; the actors' looks then follow the tiles'

_Static_assert(FIGURE_COUNT == 5, "stored scenery has the tiles' looks after its fifth figure");

// Colours are counted, so that a later theme can have more of them. The tiles' looks are counted with the
// figures, and follow them. The looks of custom items come after the last level, if any level has one or
// the pack has relics, and the looks of its relics come last.
void maze_scenery_write(buffer *out, const maze_scenery *scenery, int count) {
    for (const maze_scenery *one = scenery; one < scenery + count; one++) {
        wire_put_text(out, one->name);
        wire_put_text(out, one->hint);
        wire_put_number(out, (uint64_t)one->theme.glow_percent);
        wire_put_number(out, THEME_COLOUR_COUNT);
        for (int i = 0; i < THEME_COLOUR_COUNT; i++) {
            wire_put_fixed(out, one->theme.colours[i], 3);
        }
        wire_put_number(out, FIGURE_COUNT + (uint64_t)one->theme.tile_count +
                                 (one->theme.actor_count > 0 ? HAS_ACTOR_LOOKS : 0));
        for (int i = 0; i < FIGURE_COUNT; i++) {
            wire_put_number(out, one->theme.figures[i].emoji);
        }
        for (int i = 0; i < one->theme.tile_count; i++) {
            write_tile_look(out, &one->theme.tiles[i]);
        }
        if (one->theme.actor_count > 0) {
            wire_put_number(out, (uint64_t)one->theme.actor_count);
        }
        for (int i = 0; i < one->theme.actor_count; i++) {
            write_tile_look(out, &one->theme.actors[i]);
        }
    }
    write_item_looks(out, scenery, count);
    if (count > 0 && scenery->relics) {
        write_relic_looks(out, scenery->relics);
    }
}

maze_scenery *maze_scenery_read(byte_span bytes, int count, arena *memory) {
    wire_reader in = {bytes};
    maze_scenery *scenery = ARENA_NEW(memory, maze_scenery, count);
    for (maze_scenery *one = scenery; scenery && one < scenery + count; one++) {
        one->name = wire_get_text(&in);
        const char *hint = wire_get_text(&in);
        one->hint = hint[0] ? hint : NULL;
        one->theme.glow_percent = wire_get_int(&in, MOST_GLOW_PERCENT);
        const int colours = wire_get_int(&in, THEME_COLOUR_COUNT);
        for (int i = 0; i < colours; i++) {
            one->theme.colours[i] = (uint32_t)wire_get_fixed(&in, 3);
        }
        const int counts = wire_get_int(&in, HAS_ACTOR_LOOKS + FIGURE_COUNT + TILES_MOST);
        in.failed |= counts % HAS_ACTOR_LOOKS > FIGURE_COUNT + TILES_MOST;
        const int figures = in.failed ? 0 : counts % HAS_ACTOR_LOOKS;
        for (int i = 0; i < min_int(figures, FIGURE_COUNT); i++) {
            one->theme.figures[i].emoji = (uint32_t)wire_get_number(&in, LAST_CODE_POINT);
        }
        while (FIGURE_COUNT + one->theme.tile_count < figures) {
            one->theme.tiles[one->theme.tile_count++] = read_tile_look(&in);
        }
        one->theme.actor_count = counts >= HAS_ACTOR_LOOKS ? wire_get_int(&in, ACTORS_MOST) : 0;
        for (int i = 0; i < one->theme.actor_count; i++) {
            one->theme.actors[i] = read_tile_look(&in);
        }
    }
    read_item_looks(&in, scenery, scenery ? count : 0);
    if (scenery && in.rest.size > 0) {
        read_relic_looks(&in, scenery, count, memory);
    }
    return wire_is_done(&in) ? scenery : NULL;
}
