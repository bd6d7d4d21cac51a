#include "engine/ui/cards/poster.h"

#include "engine/ui/cards/card_items.h"
#include "engine/ui/style.h"

// At 720p.
static const float WIDEST_COLUMN = 470, NARROWEST_COLUMN = 330, COLUMN_SHARE = 0.37f, LOWEST_SIGN = 64;
static const float HEAD_HEIGHT = 228, HEAD_ROOM = 10, FOOT_HEIGHT = 266,
                   LEAST_WORLD = 150;                   // in a tall window
static const float WIDEST_WHOLE = 1400, RING_ROOM = 11; // around the items, for the focus ring
static const float WORLD_MARGIN = 0.025f;               // of its shorter side
static const float SIGN_ASPECT = 2.15f, PRIMARY_SHARE = 1.6f, WIDE_ASPECT = 0.88f;

typedef struct {
    rect column, world;
    bool split; // the world is between the head and the foot
} poster_places;

static poster_places place_poster(const ui_context *ui) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    rect area = ui->area;
    if (area.width > WIDE_ASPECT * area.height) {
        area = rect_around(rect_centre(area), fminf(area.width, WIDEST_WHOLE * ui->scale), area.height);
        const float width =
            clamp(area.width * COLUMN_SHARE, NARROWEST_COLUMN * ui->scale, WIDEST_COLUMN * ui->scale);
        const float side = fmaxf(1.5f * margin, (area.width - width - area.height) * 0.55f);
        const float inset = fminf(side, 0.05f * area.width);
        const rect column = {area.x + inset, area.y + margin, width, area.height - 2 * margin};
        const float left = rect_right(column) + fminf(inset, 2.5f * margin);
        const rect world = {left, area.y, rect_right(area) - left, area.height};
        if (world.width >= LEAST_WORLD * ui->scale) {
            return (poster_places){rect_snap(column), rect_snap(world)};
        }
    }
    const rect column =
        rect_snap(rect_around(rect_centre(area), clamp(area.width - 3 * margin, 1, WIDEST_COLUMN * ui->scale),
                              fmaxf(1, area.height - 2 * margin)));
    const rect world = {area.x, column.y + HEAD_HEIGHT * ui->scale, area.width,
                        column.height - (HEAD_HEIGHT + FOOT_HEIGHT) * ui->scale};
    const bool split = world.height >= LEAST_WORLD * ui->scale;
    return (poster_places){column, split ? rect_snap(world) : ui->area, split};
}

rect ui_poster_world(const ui_context *ui) {
    const rect world = place_poster(ui).world;
    return rect_snap(rect_grow(world, -WORLD_MARGIN * fminf(world.width, world.height)));
}

// Shares the column's width among the items from `first` up to `end`. Returns the line's height.
static float place_line(ui_card *card, const ui_context *ui, int first, int end, rect column) {
    const item_class *class = ui_item_class(card->items[first].kind);
    const float gap = card->items[first].kind == UI_TAB ? 0 : ui_pixels(ui, UI_SIDE_GAP);
    const bool fills = card->items[first].kind != UI_LINK;
    const float gaps = gap * (float)(end - first - 1);
    float total = 0;
    float height = 0;
    for (ui_item *item = card->items + first; item < card->items + end; item++) {
        const point size = class->measure(ui, item, column.width);
        item->box.width = !fills ? size.x : item->primary ? PRIMARY_SHARE : 1;
        total += item->box.width;
        height = fmaxf(height, size.y);
    }
    const float stretch = fminf((column.width - gaps) / total, fills ? INFINITY : 1.3f);
    float x = column.x + (column.width - gaps - total * stretch) / 2;
    for (ui_item *item = card->items + first; item < card->items + end; item++) {
        const float right = x + item->box.width * stretch;
        item->box = (rect){roundf(x), column.y, roundf(right) - roundf(x), height};
        x = right + gap;
    }
    return height;
}

// Stacks the lines from y = 0, with the sign as yet of no height. Returns where they end.
static float stack_lines(ui_card *card, const ui_context *ui, rect column, bool roomy) {
    column.y = 0;
    for (int first = 0, line = 0; first < card->count; line++) {
        const ui_item_kind kind = card->items[first].kind;
        int end = first;
        for (; end < card->count && card->items[end].kind == kind; end++) {
            card->items[end].line = line;
        }
        const float gap = kind == UI_LINK && !roomy ? UI_SIDE_GAP : ui_item_class(kind)->gap_after_other;
        column.y += first > 0 ? ui_pixels(ui, gap * (roomy ? 1.25f : 0.8f)) : 0;
        column.y += place_line(card, ui, first, end, column);
        first = end;
    }
    return column.y;
}

static float prompts_height(const ui_context *ui) {
    return ui->touched ? 0 : ui_pixels(ui, UI_PROMPT_HEIGHT + UI_MARGIN / 2);
}

void ui_poster_layout(ui_card *card, const ui_context *ui) {
    const poster_places places = place_poster(ui);
    rect room = places.column;
    const bool roomy = !places.split && room.height > 600 * ui->scale;
    room.height = fmaxf(1, room.height - prompts_height(ui));
    const float lines = stack_lines(card, ui, room, roomy);
    const int foot = ui_card_first_button(card);
    const float head = foot > 0 ? rect_bottom(card->items[foot - 1].box) : 0;
    // The sign takes the height that the rest leave.
    const float spare = places.split ? (HEAD_HEIGHT - HEAD_ROOM) * ui->scale - head : room.height - lines;
    const bool has_sign = card->count > 0 && card->items[0].kind == UI_SIGN;
    const float sign = has_sign ? fmaxf(LOWEST_SIGN * ui->scale, fminf(spare, room.width / SIGN_ASPECT)) : 0;
    const float height = places.split ? room.height : fminf(room.height, sign + lines);
    card->scale = ui->scale;
    card->overflow = floorf(fmaxf(0, sign + lines - height));
    card->box = rect_snap(rect_around(rect_centre(room), room.width, height));
    const float head_top =
        card->box.y + (places.split ? HEAD_ROOM * ui->scale + fmaxf(0, spare - sign) / 2 : 0);
    for (int i = 0; i < card->count; i++) {
        const float top =
            places.split && i >= foot ? rect_bottom(card->box) + card->overflow - lines : head_top + sign;
        card->items[i].box = rect_snap(rect_move(card->items[i].box, 0, top));
    }
    if (has_sign) {
        card->items[0].box = rect_snap((rect){room.x, head_top, room.width, sign});
    }
    card->box = rect_grow(card->box, ui_pixels(ui, RING_ROOM));
}

static void draw_plate(const ui_context *ui, rect box) {
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = UI_CARD_RADIUS * ui->scale,
                                     .fill = rgba_mix(UI_CARD_TOP, UI_CARD_BOTTOM, 0.7f),
                                     .fill_bottom = UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, 0.9f),
                                     .border_colour = UI_EDGE});
}

// On a stream nobody knows what will lie behind it, and in a small window the world does. Elsewhere only the
// backdrop does, which is shaded.
void ui_poster_draw_backing(const ui_context *ui, const ui_card *card) {
    const poster_places places = place_poster(ui);
    rect box = rect_grow(card->box, ui_pixels(ui, UI_MARGIN - RING_ROOM - 1));
    box.height += ui->device == DEVICE_POINTER ? 0 : prompts_height(ui);
    const bool solid =
        ui->frame->background.kind != BACKGROUND_SCENE || rect_encloses(places.world, card->box);
    const rect parts[] = {
        {box.x, box.y, box.width,
         places.split ? places.world.y + UI_MARGIN / 2 * ui->scale - box.y : box.height},
        {box.x, rect_bottom(places.world), box.width, rect_bottom(box) - rect_bottom(places.world)},
    };
    for (int i = 0; i < (places.split ? 2 : 1); i++) {
        if (solid) {
            draw_plate(ui, parts[i]);
        } else {
            canvas_shape(ui->frame, &(shape){.box = rect_grow(parts[i], places.split ? 0 : 10 * ui->scale),
                                             .radius = 70 * ui->scale,
                                             .fill = rgba_fade(UI_SHADOW, 0.9f),
                                             .fill_bottom = rgba_fade(UI_SHADOW, 1.35f),
                                             .softness = 44 * ui->scale});
        }
    }
}
