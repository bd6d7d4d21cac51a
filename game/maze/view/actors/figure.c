#include "game/maze/view/actors/figure.h"

#include "game/maze/view/board/sprites.h"
#include "game/maze/view/neon.h"

static const float IMAGE_SIDE = 0.8f;                            // in cells
static const float LEAST_DETAILED_SIZE = 14, LEAST_DOT_SIZE = 7; // in pixels
static const float DOT_SHARE = 0.05f; // of the side of a square as large as the overview

rgba actor_colour(const maze_theme *theme, mechanic_id kind, const tile_look *look) {
    const bool is_own = look->has_colour && !theme->is_for_colour_blind;
    return rgba_from_hex(is_own ? look->colour : MECHANIC_VIEWS[kind]->actor_colour);
}

tile_look actor_look(const maze_theme *theme, int def) {
    return def < theme->actor_count ? theme->actors[def] : (tile_look){.glow_percent = 100};
}

actor_picture actor_picture_of(const maze_theme *theme, mechanic_id kind, const tile_look *look) {
    return (actor_picture){.colour = actor_colour(theme, kind, look),
                           .coin_colour = theme_rgba(theme, THEME_COIN)};
}

void actor_draw_figure(canvas *frame, mechanic_id kind, const tile_look *look, const actor_picture *picture) {
    const mechanic_view *view = MECHANIC_VIEWS[kind];
    // The atlas keeps an entry for each size, so an image is found at its size at rest and then stretched.
    const float side = IMAGE_SIDE * picture->cell_size;
    const atlas_entry *sprite = sprite_find(frame, &look->figure, side);
    if (sprite) {
        const float scale = picture->size / picture->cell_size;
        if (picture->alert > 0) {
            actor_draw_spikes(frame, picture, 10, mix(0.3f, 0.62f, picture->alert), picture->facing);
        } else if (picture->is_deadly && kind == MECHANIC_CUSTOM_ACTOR) { // its kind does not tell
            actor_draw_spikes(frame, picture, 8, 0.6f, 0);
        }
        canvas_sprite(
            frame, sprite,
            rect_around(picture->centre, scale * (float)sprite->width, scale * (float)sprite->height), WHITE);
    } else if (picture->cell_size < LEAST_DETAILED_SIZE) {
        canvas_disc(frame, picture->centre, 0.55f * picture->size, BLACK);
        canvas_disc(frame, picture->centre, 0.4f * picture->size, picture->colour);
    } else {
        view->draw_actor(frame, picture);
    }
    if (view->draw_over_actor) {
        view->draw_over_actor(frame, picture);
    }
}

void actor_draw_still(canvas *frame, const maze_theme *theme, mechanic_id kind, const tile_look *look,
                      point centre, float size) {
    actor_picture picture = actor_picture_of(theme, kind, look);
    picture.centre = centre;
    picture.size = picture.cell_size = size;
    actor_draw_figure(frame, kind, look, &picture);
}

static float legible_size(const overview *map) {
    return fmaxf(LEAST_DOT_SIZE, DOT_SHARE * sqrtf(map->box.width * map->box.height));
}

void actor_draw_overview(const overview *map, const maze_level *level, int def, cell at) {
    const tile_look look = actor_look(map->theme, def);
    actor_draw_still(map->frame, map->theme, level->actors.items[def].kind, &look,
                     rect_centre(overview_box(map, range_of_cell(at))),
                     fmaxf(fminf(map->cell.x, map->cell.y), legible_size(map)));
}

// Among the fine walls of a minimap, a ring is what tells an actor from a coin.
static void draw_overview_ring(const overview *map, const maze_level *level, const maze_actor *one) {
    const float size = legible_size(map);
    if (fminf(map->cell.x, map->cell.y) < size) {
        const tile_look look = actor_look(map->theme, one->def);
        const point centre = rect_centre(overview_box(map, range_of_cell(one->at)));
        canvas_disc(map->frame, centre, 0.95f * size, rgba_fade(BLACK, 0.85f));
        neon_ring(map->frame, centre, 0.72f * size, 0.14f * size,
                  actor_colour(map->theme, level->actors.items[one->def].kind, &look));
    }
}

void actors_draw_overview(const overview *map, const maze_level *level, const maze_state *state) {
    for (int i = 0; state && i < state->actors.count; i++) {
        draw_overview_ring(map, level, &state->actors.items[i]);
        actor_draw_overview(map, level, state->actors.items[i].def, state->actors.items[i].at);
    }
    for (int def = 0; !state && def < level->actors.count; def++) {
        if (level->actors.items[def].placed) {
            actor_draw_overview(map, level, def, level->actors.items[def].at);
        }
    }
}

point actor_point(const actor_picture *picture, float ahead, float aside) {
    return point_toward(point_toward(picture->centre, picture->facing, ahead * picture->size),
                        picture->facing + TAU / 4, aside * picture->size);
}

void actor_draw_plate(canvas *frame, const actor_picture *picture, float side, float radius) {
    const shape plate = {.box = rect_around(picture->centre, side * picture->size, side * picture->size),
                         .radius = radius * picture->size,
                         .fill = rgba_shade(picture->colour, 0.3f),
                         .fill_bottom = rgba_shade(picture->colour, 0.08f)};
    canvas_shape(frame, &plate);
    neon_outline(frame, plate, 0.055f * picture->size, picture->colour);
}

void actor_draw_spikes(canvas *frame, const actor_picture *picture, int count, float reach, float angle) {
    const float length = 0.55f * reach * picture->size;
    for (int i = 0; i < count; i++) {
        const float way = angle + TAU * (float)i / (float)count;
        const point middle = point_toward(picture->centre, way, reach * picture->size - length / 2);
        canvas_shape(frame, &(shape){.box = rect_around(middle, 0.85f * length, length),
                                     .taper = 1,
                                     .angle = way + TAU / 4,
                                     .fill = neon_hot(picture->colour, 0.6f),
                                     .fill_bottom = picture->colour});
    }
}

void actor_draw_eyes(canvas *frame, const actor_picture *picture) {
    const float size = picture->size;
    for (int side = -1; side <= 1; side += 2) {
        const point eye = point_add(picture->centre, (point){0.125f * (float)side * size, -0.03f * size});
        canvas_disc(frame, point_toward(eye, picture->facing, 0.02f * size), 0.085f * size, WHITE);
        canvas_disc(frame, point_toward(eye, picture->facing, 0.055f * size), 0.045f * size, BLACK);
    }
}
