#include "engine/gfx/light/tile_pass.h"

enum { SMALLEST_IMAGE = 8, LARGEST_IMAGE = 256 };

// Sizes double, so that a zoom does not fill the atlas.
static rgba image_box(canvas *frame, const image *picture) {
    int side = SMALLEST_IMAGE;
    while ((float)side < frame->grid.size && side < LARGEST_IMAGE) {
        side *= 2;
    }
    const atlas_entry *entry = picture ? canvas_picture(frame, picture, side) : NULL;
    if (!entry) {
        return (rgba){0};
    }
    return (rgba){((float)entry->x + 0.5f) / ATLAS_SIDE, ((float)entry->y + 0.5f) / ATLAS_SIDE,
                  (float)(entry->width - 1) / ATLAS_SIDE, (float)(entry->height - 1) / ATLAS_SIDE};
}

void tile_pass_find_images(tile_pass *pass, canvas *frame) {
    pass->wall_image = image_box(frame, frame->grid.wall_image);
    pass->floor_image = image_box(frame, frame->grid.floor_image);
}

static void upload_tiles(tile_pass *pass, const tile_pass_desc *desc) {
    const canvas *frame = desc->frame;
    const float size = frame->grid.size;
    const rect in_sight = rect_overlap(frame->grid.clip, frame->bounds);
    int last = frame->tile_count;
    pass->opaque_count = 0;
    for (const tile_instance *one = frame->tiles; one < frame->tiles + frame->tile_count; one++) {
        const point corner = point_add(frame->grid.origin, point_scale(one->cell, size));
        const rect box = rect_overlap((rect){corner.x, corner.y, size, size}, in_sight);
        pass->sorted[rect_encloses(pass->cells.opaque, box) ? pass->opaque_count++ : --last] = *one;
    }
    instances_upload(&desc->lists[INSTANCES_TILE], pass->sorted, frame->tile_count);
}

bool tile_pass_paint(tile_pass *pass, const tile_pass_desc *desc) {
    pass->cells_painted = 0;
    pass->shown = wall_grid_build(&pass->cells, desc->frame);
    if (!pass->shown) {
        return true;
    }
    upload_tiles(pass, desc);
    const instance_list *walls = &desc->lists[INSTANCES_WALL];
    pass->cells_painted = tile_sheet_update(&pass->sheet, &pass->cells, desc->frame, desc->programs, walls);
    return pass->cells_painted >= 0;
}

bool tile_pass_light(tile_pass *pass, const tile_pass_desc *desc) {
    const instance_list *walls = &desc->lists[INSTANCES_WALL];
    const light_map_desc lighting = {
        desc->frame, &pass->cells,       desc->programs, walls, &desc->lists[INSTANCES_LIGHT],
        desc->glow,  desc->no_attributes};
    return !pass->shown || light_map_draw(&pass->light, &lighting);
}

void tile_pass_draw(const tile_pass *pass, const tile_pass_desc *desc, const target *surface) {
    const tile_grid *board = &desc->frame->grid;
    const tile_sheet *sheet = &pass->sheet;
    const program_id id = board->wall_image || board->floor_image ? PROGRAM_TILE_IMAGES : PROGRAM_TILE;
    const program *in_use = target_use(surface, desc->programs, id, &desc->glow->finished);
    texture_bind(SAMPLER_SECOND_PICTURE, sheet->art.texture);
    texture_bind(SAMPLER_THIRD_PICTURE, desc->atlas->texture);
    program_set_vector(in_use, UNIFORM_AREA, board->origin.x, board->origin.y, board->size, board->time);
    program_set_vector(in_use, UNIFORM_LIGHT, (float)sheet->layout.columns, (float)sheet->layout.rows,
                       1 / sheet->art.extent.x, 1 / sheet->art.extent.y);
    program_set_colour(in_use, UNIFORM_COLOUR, board->highlight);
    program_set_colour(in_use, UNIFORM_SECOND_COLOUR, tile_charge_colour(board));
    program_set_colour(in_use, UNIFORM_WALL_IMAGE, pass->wall_image);
    program_set_colour(in_use, UNIFORM_FLOOR_IMAGE, pass->floor_image);
    target_clip(surface, board->clip);
    const instance_list *tiles = &desc->lists[INSTANCES_TILE];
    glDisable(GL_BLEND);
    instances_draw(tiles, 0, pass->opaque_count);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    instances_draw(tiles, pass->opaque_count, desc->frame->tile_count - pass->opaque_count);
}

void tile_pass_free(tile_pass *pass) {
    tile_sheet_free(&pass->sheet);
    light_map_free(&pass->light);
}
