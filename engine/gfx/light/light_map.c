#include "engine/gfx/light/light_map.h"

#include "engine/base/hash.h"

enum { FIELD_TEXELS_A_CELL = 10, FIELD_SIDE = 640, CELLS_STEP = 8 };

// The pictures of cells have some to spare, so that scrolling does not resize them.
static int with_spare(int cells) {
    return (cells + CELLS_STEP - 1) / CELLS_STEP * CELLS_STEP;
}

static bool upload_cells(target *picture, const wall_grid *cells, const texel *texels) {
    if (!target_resize(picture, with_spare(cells->columns), with_spare(cells->rows), TARGET_BYTES)) {
        return false;
    }
    glBindTexture(GL_TEXTURE_2D, picture->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, cells->columns, cells->rows, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    return true;
}

static bool paint_field(light_map *map, const light_map_desc *desc) {
    const wall_grid *cells = desc->cells;
    int count = 0;
    for (int i = 0; i < cells->columns * cells->rows; i++) {
        if (cells->walls[i].shadow > 0) {
            map->casters[count++] = cells->walls[i];
        }
    }
    const int place[] = {cells->left, cells->top, map->spread.width, map->spread.height};
    const uint64_t hash =
        hash_bytes(hash_bytes(HASH_START, (byte_span){(const uint8_t *)place, sizeof place}),
                   (byte_span){(const uint8_t *)map->casters, sizeof *map->casters * (size_t)count});
    if (map->field.texture && hash == map->field_hash) {
        return true;
    }
    const int columns = map->spread.width, rows = map->spread.height;
    const int detail = clamp_int(FIELD_SIDE / max_int(columns, rows), 2, FIELD_TEXELS_A_CELL);
    if (!target_resize(&map->field, columns * detail, rows * detail, TARGET_BYTES)) {
        return false;
    }
    map->field_hash = hash;
    map->field.extent = (point){(float)columns, (float)rows};
    map->field.top_row_first = true;
    target_bind(&map->field);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){1, 1, 1, 1});
    glEnable(GL_BLEND);
    glBlendEquation(GL_MIN);
    const program *in_use = target_use(&map->field, desc->programs, PROGRAM_WALL_FIELD, NULL);
    program_set_vector(in_use, UNIFORM_AREA, (float)cells->left, (float)cells->top, 0, 0);
    instances_upload(desc->walls, map->casters, count);
    instances_draw(desc->walls, 0, count);
    glBlendEquation(GL_FUNC_ADD);
    return true;
}

// The outer wall's halo and shadow fall on the backdrop, but not on a side where the board goes on out of
// sight.
static rect lit_area(const wall_grid *cells, const tile_grid *board) {
    const rect tiles = cells->bounds, clip = board->clip;
    const float halo = board->size;
    const float left = tiles.x < clip.x ? clip.x : tiles.x - halo;
    const float top = tiles.y < clip.y ? clip.y : tiles.y - halo;
    const float right = rect_right(tiles) > rect_right(clip) ? rect_right(clip) : rect_right(tiles) + halo;
    const float bottom =
        rect_bottom(tiles) > rect_bottom(clip) ? rect_bottom(clip) : rect_bottom(tiles) + halo;
    return (rect){left, top, right - left, bottom - top};
}

static const program *use_field(const light_map *map, const light_map_desc *desc, program_id id) {
    const tile_grid *board = &desc->frame->grid;
    const rect span = map->field_span;
    const program *in_use = target_use(&map->picture, desc->programs, id, &map->field);
    program_set_vector(in_use, UNIFORM_SECOND_SOURCE, 1 / span.width, 1 / span.height, -span.x / span.width,
                       -span.y / span.height);
    program_set_vector(in_use, UNIFORM_LIGHT, board->size, desc->frame->glow_strength, 0, 0);
    return in_use;
}

bool light_map_draw(light_map *map, const light_map_desc *desc) {
    const canvas *frame = desc->frame;
    const bool high = frame->quality == QUALITY_HIGH;
    const target *like = &desc->glow->finished;
    cell_light_compute(&map->by_cell, desc->cells, frame);
    if (!upload_cells(&map->spread, desc->cells, map->by_cell.spread) ||
        !upload_cells(&map->rims, desc->cells, map->by_cell.rims) || !paint_field(map, desc) ||
        !target_resize(&map->picture, like->width, like->height, TARGET_HALF_FLOAT)) {
        return false;
    }
    const float size = frame->grid.size;
    map->field_span = (rect){desc->cells->bounds.x - size, desc->cells->bounds.y - size,
                             map->field.extent.x * size, map->field.extent.y * size};
    map->picture.extent = like->extent;
    const float one_texel = like->extent.x / (float)like->width; // a filtered read reaches as far
    map->area = rect_grow(lit_area(desc->cells, &frame->grid), one_texel);

    target_clear(&map->picture);
    glDisable(GL_BLEND);
    glBindVertexArray(desc->no_attributes);
    texture_bind(SAMPLER_SECOND_PICTURE, map->spread.texture);
    texture_bind(SAMPLER_THIRD_PICTURE, map->rims.texture);
    target_draw_area(use_field(map, desc, PROGRAM_AMBIENT), map->area);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    target_clip(&map->picture, rect_grow(rect_overlap(desc->cells->bounds, frame->grid.clip), one_texel));
    use_field(map, desc, high ? PROGRAM_LAMP : PROGRAM_LAMP_PLAIN);
    instances_upload(desc->lights, frame->lights, frame->light_count);
    instances_draw(desc->lights, 0, frame->light_count);
    glBindVertexArray(desc->no_attributes);
    return true;
}

void light_map_free(light_map *map) {
    target_free(&map->picture);
    target_free(&map->field);
    target_free(&map->spread);
    target_free(&map->rims);
}
