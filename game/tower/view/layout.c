#include "game/tower/view/layout.h"

#include "engine/ui/strips.h"

// In pixels at 720p.
static const float GAP = 8, EDGE = 8, SIDE_GAP = 22, CAPSULES = 64, TALL_CAPSULES = 52, PROMPTS = 30;
static const float BUTTON = 47, START = 58, WAVE_PREVIEW = 58, TALL_WAVE_PREVIEW = 62, SLOT = 76,
                   TALL_SLOT = 66, COLUMN = 272;
static const float LARGEST_CELL = 96, SHORTEST_DETAILS = 174, LOW_SHOP = 170, LOW_COLUMN = 230;
static const float WIDE_NEEDS[] = {900, 690}, TALL_NEEDS[] = {390, 640}, LOW_NEEDS[] = {960, 420};
static const float TALL_ASPECT = 1.05f, LOW_ASPECT = 1.7f;

enum { TALL_SLOTS_A_ROW = 6, LOW_TRAY_ROWS = 4 };

static float share_of(float length, int parts, float gap) {
    return (length + gap) / (float)parts - gap;
}

static void fill_tray(tower_layout *layout, rect tray, int kinds, int rows, float gap) {
    layout->sell_area = tray;
    for (int placed = 0; rows > 0; rows--) {
        rect row = rect_snap(cut_top(&tray, share_of(tray.height, rows, gap), gap));
        for (int left = (kinds - placed + rows - 1) / rows; left > 0; left--) {
            layout->controls[CONTROL_TRAY + placed++] =
                rect_snap(cut_left(&row, share_of(row.width, left, gap), gap));
        }
    }
}

static void fill_stepper(tower_layout *layout, rect box, float button) {
    layout->stepper = box;
    layout->controls[CONTROL_LEVEL_DOWN] = rect_snap(cut_left(&box, button, 0));
    layout->controls[CONTROL_LEVEL_UP] = rect_snap(cut_right(&box, button, 0));
}

// Turned only if that makes the cells larger.
static void fit_board(tower_layout *layout, const tower_layout_desc *desc, rect room) {
    const float columns = (float)desc->columns, rows = (float)desc->rows;
    const float upright = fminf(room.width / columns, room.height / rows);
    const float on_end = fminf(room.width / rows, room.height / columns);
    layout->turned = on_end > upright * 1.05f;
    layout->cell = fmaxf(2, floorf(fminf(layout->turned ? on_end : upright, LARGEST_CELL * layout->scale)));
    layout->board = rect_snap(rect_around(rect_centre(room), layout->cell * (layout->turned ? rows : columns),
                                          layout->cell * (layout->turned ? columns : rows)));
}

// Takes the tray and the stepper off the top of the column.
static void place_shop(tower_layout *layout, int kinds, int rows, rect *column) {
    const float unit = layout->scale, gap = roundf(GAP * unit);
    fill_tray(layout, rect_snap(cut_top(column, (SLOT * unit + gap) * (float)rows - gap, gap)), kinds, rows,
              gap);
    fill_stepper(layout, rect_snap(cut_top(column, BUTTON * unit, 2 * gap)), 1.3f * BUTTON * unit);
}

static void place_buttons(tower_layout *layout, rect column) {
    const float unit = layout->scale, gap = roundf(GAP * unit);
    rect *controls = layout->controls;
    controls[CONTROL_START] = rect_snap(cut_bottom(&column, START * unit, gap));
    rect row = rect_snap(cut_bottom(&column, BUTTON * unit, 2 * gap));
    layout->pause = rect_snap(cut_right(&row, BUTTON * unit, gap));
    controls[CONTROL_SPEED] = rect_snap(cut_right(&row, 1.4f * BUTTON * unit, gap));
    controls[CONTROL_AUTO] = rect_snap(row);
    layout->details = rect_snap(column);
    column = rect_grow(column, -gap);
    row = rect_snap(cut_bottom(&column, BUTTON * unit, 0));
    controls[CONTROL_LOCK] = row;
    controls[CONTROL_UPGRADE] = rect_snap(cut_left(&row, share_of(row.width, 3, gap / 2), gap / 2));
    controls[CONTROL_AIM] = rect_snap(cut_left(&row, share_of(row.width, 2, gap / 2), gap / 2));
    controls[CONTROL_SELL] = rect_snap(row);
}

static void place_wide(tower_layout *layout, const tower_layout_desc *desc) {
    const float unit = layout->scale;
    rect room = desc->area;
    layout->capsules = rect_snap(cut_top(&room, CAPSULES * unit, GAP * unit));
    layout->prompts = rect_snap(cut_bottom(&room, (desc->without_prompts ? GAP : PROMPTS + GAP) * unit, 0));
    const rect wave_preview = rect_snap(cut_bottom(&room, WAVE_PREVIEW * unit, 1.5f * GAP * unit));
    const float side = desc->without_controls ? 0 : (COLUMN + SIDE_GAP) * unit;
    room = (rect){room.x + 2 * EDGE * unit, room.y, room.width - 4 * EDGE * unit - side, room.height};
    fit_board(layout, desc, room);

    const rect board = layout->board;
    const float width = fminf(room.width, fmaxf(board.width, TALL_NEEDS[1] * unit));
    layout->wave_preview =
        rect_snap((rect){rect_centre(board).x - width / 2, rect_bottom(board) + 1.5f * GAP * unit, width,
                         wave_preview.height});
    const float least = (2 * SLOT + 3 * BUTTON + START + SHORTEST_DETAILS + 7 * GAP) * unit;
    const float height =
        fminf(fmaxf(rect_bottom(layout->wave_preview) - board.y, least), rect_bottom(wave_preview) - room.y);
    const float top = fmaxf(room.y, rect_bottom(layout->wave_preview) - height);
    layout->capsules = (rect){layout->wave_preview.x, top - (CAPSULES + GAP) * unit, width, CAPSULES * unit};
    layout->prompts =
        (rect){layout->wave_preview.x, rect_bottom(layout->wave_preview), width, layout->prompts.height};
    if (!desc->without_controls) {
        rect column = {rect_right(layout->wave_preview) + SIDE_GAP * unit, top, COLUMN * unit, height};
        place_shop(layout, desc->kinds, desc->kinds > 3 ? 2 : 1, &column);
        place_buttons(layout, column);
    }
}

// A phone on its side has no height for one column, and width for two.
static void place_low(tower_layout *layout, const tower_layout_desc *desc) {
    const float unit = layout->scale, gap = GAP * unit;
    rect room = rect_grow(desc->area, -EDGE * unit);
    rect left = rect_snap(cut_left(&room, LOW_SHOP * unit, 2 * gap));
    place_shop(layout, desc->kinds, min_int(desc->kinds, LOW_TRAY_ROWS), &left);
    place_buttons(layout, rect_snap(cut_right(&room, LOW_COLUMN * unit, 2 * gap)));
    layout->capsules =
        rect_move(rect_snap(cut_top(&room, (TALL_CAPSULES - 2 * EDGE) * unit, 2 * gap)), 0, -2 * EDGE * unit);
    layout->prompts =
        rect_snap(cut_bottom(&room, desc->without_prompts ? 0 : 0.8f * PROMPTS * unit, 0.5f * gap));
    layout->wave_preview = rect_snap(cut_bottom(&room, 0.85f * WAVE_PREVIEW * unit, gap));
    fit_board(layout, desc, room);
}

static void place_rows(tower_layout *layout, const tower_layout_desc *desc, rect *room) {
    const float unit = layout->scale, gap = roundf(0.7f * GAP * unit), button = ceilf(BUTTON * unit);
    rect *controls = layout->controls;
    rect row = rect_snap(cut_bottom(room, button, gap));
    layout->pause = rect_snap(cut_left(&row, button, gap));
    controls[CONTROL_AUTO] = rect_snap(cut_left(&row, 1.6f * button, gap));
    controls[CONTROL_SPEED] = rect_snap(cut_left(&row, button, gap));
    controls[CONTROL_START] = rect_snap(row);

    const int rows = desc->kinds > TALL_SLOTS_A_ROW - 1 ? 2 : 1;
    row = rect_snap(cut_bottom(room, (TALL_SLOT * unit + gap) * (float)rows - gap, gap));
    const rect whole = row;
    fill_stepper(layout, rect_snap(cut_right(&row, 2 * button, gap)), button);
    fill_tray(layout, row, desc->kinds, rows, gap);
    layout->sell_area = whole;
}

// The details take the place of the wave preview while they have a subject.
static void place_tall(tower_layout *layout, const tower_layout_desc *desc) {
    const float unit = layout->scale, gap = roundf(0.7f * GAP * unit);
    rect room = desc->area;
    layout->capsules = rect_snap(cut_top(&room, TALL_CAPSULES * unit, GAP * unit));
    room = (rect){room.x + EDGE * unit, room.y, room.width - 2 * EDGE * unit, room.height - EDGE * unit};
    if (!desc->without_prompts) {
        layout->prompts = rect_snap(cut_bottom(&room, 0.8f * PROMPTS * unit, gap));
    }
    if (!desc->without_controls) {
        place_rows(layout, desc, &room);
    }
    layout->wave_preview = layout->details =
        rect_snap(cut_bottom(&room, TALL_WAVE_PREVIEW * unit, 1.75f * GAP * unit));
    fit_board(layout, desc, room);
    if (!desc->without_controls) {
        rect row = rect_grow(layout->wave_preview, -gap);
        layout->controls[CONTROL_SELL] = rect_snap(cut_right(&row, 1.35f * BUTTON * unit, gap));
        layout->controls[CONTROL_AIM] = rect_snap(cut_right(&row, 1.45f * BUTTON * unit, gap));
        layout->controls[CONTROL_UPGRADE] = rect_snap(cut_right(&row, 1.35f * BUTTON * unit, gap));
        row = rect_grow(layout->wave_preview, -gap);
        layout->controls[CONTROL_LOCK] = rect_snap(cut_right(&row, 2.2f * BUTTON * unit, gap));
    }
}

tower_layout tower_layout_place(const tower_layout_desc *desc) {
    const rect area = desc->area;
    tower_layout layout = {.tall = area.width < area.height * TALL_ASPECT};
    const bool low = !desc->without_controls && area.width > area.height * LOW_ASPECT &&
                     area.height < 0.8f * WIDE_NEEDS[1] * desc->scale;
    const float *needs = layout.tall ? TALL_NEEDS : low ? LOW_NEEDS : WIDE_NEEDS;
    layout.scale = fminf(desc->scale, fminf(area.width / needs[0], area.height / needs[1]));
    (layout.tall ? place_tall : low ? place_low : place_wide)(&layout, desc);
    return layout;
}

point tower_layout_turn(const tower_layout *layout, point place) {
    return layout->turned ? (point){place.y, place.x} : place;
}

point tower_layout_pixel(const tower_layout *layout, point place) {
    return point_add((point){layout->board.x, layout->board.y},
                     point_scale(tower_layout_turn(layout, place), layout->cell));
}

point tower_layout_place_at(const tower_layout *layout, point pixel) {
    const point offset = {pixel.x - layout->board.x, pixel.y - layout->board.y};
    return tower_layout_turn(layout, point_scale(offset, 1 / fmaxf(layout->cell, 1)));
}

rect tower_layout_cell(const tower_layout *layout, tower_cell cell) {
    return rect_around(tower_layout_pixel(layout, tower_cell_place(cell)), layout->cell, layout->cell);
}
