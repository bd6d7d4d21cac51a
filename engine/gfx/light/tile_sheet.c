#include "engine/gfx/light/tile_sheet.h"

#include <string.h>

enum { SIZE_STEP = 128 }; // the texture grows by this much, so that a zoom seldom replaces it

static int rounded_up(int length) {
    return (length + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
}

static bool fit(tile_sheet *sheet, const wall_grid *cells, const tile_grid *board, rect seen) {
    const sheet_layout wanted = {
        .side = (int)ceilf(board->size),
        .columns = min_int((int)(seen.width / board->size) + 2, cells->columns),
        .rows = min_int((int)(seen.height / board->size) + 2, cells->rows),
        .wall_image = board->wall_image != NULL,
        .floor_image = board->floor_image != NULL,
    };
    if (sheet->art.texture && memcmp(&wanted, &sheet->layout, sizeof wanted) == 0) {
        return true;
    }
    sheet->layout = wanted;
    memset(sheet->painted, 0, sizeof *sheet->painted * (size_t)(wanted.columns * wanted.rows));
    const int width = max_int(sheet->art.width, rounded_up(wanted.columns * wanted.side));
    const int height = max_int(sheet->art.height, rounded_up(wanted.rows * wanted.side));
    if (!target_resize(&sheet->art, width, height, TARGET_BYTES)) {
        return false;
    }
    glBindTexture(GL_TEXTURE_2D, sheet->art.texture);
    texture_set_filter(GL_NEAREST);
    sheet->art.extent = (point){(float)width / (float)wanted.side, (float)height / (float)wanted.side};
    sheet->art.top_row_first = true;
    return true;
}

static int wrapped(float index, int count) {
    return ((int)index % count + count) % count;
}

// Lists the cells of one material that have changed, and notes them as painted.
static int list_changes(tile_sheet *sheet, const wall_grid *cells, const tile_grid *board, rect seen,
                        int material) {
    const sheet_layout *layout = &sheet->layout;
    int count = 0;
    for (int i = 0; i < cells->columns * cells->rows; i++) {
        if (!cells->tiles[i] || cells->tiles[i]->material != material) {
            continue;
        }
        const wall_instance *wall = &cells->walls[i];
        const point corner = point_add(board->origin, point_scale(wall->cell, board->size));
        wall_instance *slot = &sheet->painted[wrapped(wall->cell.y, layout->rows) * layout->columns +
                                              wrapped(wall->cell.x, layout->columns)];
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): it has no padding
        if (memcmp(slot, wall, sizeof *wall) != 0 &&
            !rect_is_empty(rect_overlap((rect){corner.x, corner.y, board->size, board->size}, seen))) {
            sheet->due[count++] = *slot = *wall;
        }
    }
    return count;
}

static void paint(const tile_sheet *sheet, const program_set *programs, program_id id,
                  const instance_list *list, int count) {
    const sheet_layout *layout = &sheet->layout;
    target_bind(&sheet->art);
    glDisable(GL_BLEND);
    const program *in_use = target_use(&sheet->art, programs, id, NULL);
    program_set_vector(in_use, UNIFORM_AREA, (float)layout->columns, (float)layout->rows, 0, 0);
    program_set_vector(in_use, UNIFORM_LIGHT, (float)layout->side, (float)layout->wall_image,
                       (float)layout->floor_image, 0);
    instances_upload(list, sheet->due, count);
    instances_draw(list, 0, count);
}

int tile_sheet_update(tile_sheet *sheet, const wall_grid *cells, const canvas *frame,
                      const program_set *programs, const instance_list *list) {
    const rect seen = rect_overlap(frame->grid.clip, frame->bounds);
    if (!fit(sheet, cells, &frame->grid, seen)) {
        return -1;
    }
    int total = 0;
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        const program_id id = (program_id)(PROGRAM_TILE_ART + material);
        const int count =
            programs->items[id].handle ? list_changes(sheet, cells, &frame->grid, seen, material) : 0;
        if (count > 0) {
            paint(sheet, programs, id, list, count);
            total += count;
        }
    }
    return total;
}

void tile_sheet_free(tile_sheet *sheet) {
    target_free(&sheet->art);
}
