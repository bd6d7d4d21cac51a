#include "game/maze/editor/drawing/palette.h"

#include "engine/ui/strips.h"
#include "engine/ui/style.h"

static const float SWATCH = 42, LEAST_SWATCH = 32, LEAST_FOR_A_FINGER = 38, GAP = 6, CAPTION = 17,
                   BAR_NAME = 150;
enum { PANEL_COLUMNS = 4, TOOL_COLUMNS = 3, VARIANT_ROWS = 2 };

typedef struct {
    editor_command items[MOST_BRUSHES + TILES_MOST];
    int count;
} command_list;

static command_list commands_between(editor_command_kind kind, int first, int end) {
    command_list list = {0};
    for (int index = first; index < end; index++) {
        list.items[list.count++] = (editor_command){kind, index};
    }
    return list;
}

// The chosen brush's variants and what can be done with them. If not all fit, those around the chosen one do.
static command_list list_variants(const edit_state *edit, int room) {
    const editor_brush brush = brush_at(edit->brush);
    const editor_command_kind extras[] = {tile_kind_facing_key(brush.kind) ? DO_TURN : DO_NEW_VARIANT,
                                          DO_BRUSH_KEYS};
    command_list list = {0};
    int chosen = 0;
    for (int tile = 0; brush.type == BRUSH_TILE && tile < edit->doc.tiles.count; tile++) {
        if (edit->doc.tiles.tiles[tile].kind == brush.kind) {
            chosen = tile == edit->brush_tile ? list.count : chosen;
            list.items[list.count++] = (editor_command){DO_VARIANT, tile};
        }
    }
    const int shown = clamp_int(room - COUNT_OF(extras), 0, list.count);
    const int first = clamp_int(chosen - shown / 2, 0, list.count - shown);
    for (list.count = 0; list.count < shown; list.count++) {
        list.items[list.count] = list.items[first + list.count];
    }
    for (int i = 0; i < COUNT_OF(extras); i++) {
        if (edit_offers(edit, extras[i])) {
            list.items[list.count++] = (editor_command){extras[i]};
        }
    }
    return list;
}

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

// Takes its rows off the top of `room`.
static void draw_grid(const editor_panels *panels, const command_list *list, int columns, float height,
                      rect *room) {
    const float gap = ui_pixels(panels->ui, GAP), width = (room->width + gap) / (float)columns - gap;
    rect row = {0};
    for (int i = 0; i < list->count; i++) {
        row = i % columns == 0 ? cut_top(room, height, gap) : row;
        editor_button_draw(panels, list->items[i], cut_left(&row, width, gap));
    }
}

static void draw_caption(const ui_context *ui, const char *key, rect *room) {
    const rect box = cut_top(room, ui_pixels(ui, CAPTION), 0);
    const text_style style = {.weight = FONT_HEAVY,
                              .size = 10.5f * ui->scale,
                              .colour = UI_TEXT_QUIET,
                              .align = ALIGN_LEFT,
                              .tracking = 0.14f,
                              .halo = rgba_fade(BLACK, 0.9f),
                              .max_width = box.width};
    text_draw(ui->frame, &style, phrase_text(ui->phrases, key),
              (point){box.x + 3 * ui->scale, box.y + 0.45f * box.height});
}

void editor_palette_draw_panel(const editor_panels *panels, rect panel) {
    static const char *const CAPTIONS[BRUSH_TYPES] = {"editor.of_board", "editor.of_tiles",
                                                      "editor.of_actors"};
    static const char *const PACK_CAPTIONS[BRUSH_TYPES] = {NULL, "editor.share_tile", "editor.share_actor"};
    const ui_context *ui = panels->ui;
    const bool is_pack = panels->edit->doc.is_pack;
    const float gap = ui_pixels(ui, GAP);
    int rows = rows_for(TOOL_COUNT, TOOL_COLUMNS) + 1 + VARIANT_ROWS;
    for (brush_type type = 0; type < BRUSH_TYPES; type++) {
        rows += rows_for(brush_first_of(type + 1) - brush_first_of(type), PANEL_COLUMNS);
    }
    const float captions = (BRUSH_TYPES + 2) * ui_pixels(ui, CAPTION);
    const float height =
        fminf(ui_pixels(ui, SWATCH), floorf((panel.height + gap - captions) / (float)rows - gap));
    if (!is_pack) {
        const command_list tools = commands_between(DO_TOOL, 0, TOOL_COUNT);
        draw_caption(ui, "editor.of_tools", &panel);
        draw_grid(panels, &tools, TOOL_COLUMNS, height, &panel);
    }
    for (brush_type type = is_pack ? BRUSH_TILE : BRUSH_MARK; type < BRUSH_TYPES; type++) {
        const command_list brushes =
            commands_between(is_pack ? DO_SHARE : DO_BRUSH, brush_first_of(type), brush_first_of(type + 1));
        draw_caption(ui, (is_pack ? PACK_CAPTIONS : CAPTIONS)[type], &panel);
        draw_grid(panels, &brushes, PANEL_COLUMNS, height, &panel);
    }
    if (!is_pack) {
        const command_list variants = list_variants(panels->edit, VARIANT_ROWS * PANEL_COLUMNS);
        draw_caption(ui, "editor.of_brush", &panel);
        editor_button_draw(panels, (editor_command){DO_BRUSHES}, cut_top(&panel, height, gap));
        draw_grid(panels, &variants, PANEL_COLUMNS, height, &panel);
    }
}

static int columns_in(const ui_context *ui, float width) {
    return max_int((int)((width + ui_pixels(ui, GAP)) /
                         ui_pixels(ui, (ui->touched ? LEAST_FOR_A_FINGER : LEAST_SWATCH) + GAP)),
                   1);
}

void editor_palette_draw_rows(const editor_panels *panels, rect *room) {
    const bool is_pack = panels->edit->doc.is_pack;
    const command_list brushes = commands_between(
        is_pack ? DO_SHARE : DO_BRUSH, brush_first_of(is_pack ? BRUSH_TILE : BRUSH_MARK), brush_count());
    const int rows = max_int(rows_for(brushes.count, columns_in(panels->ui, room->width)), 1);
    const float gap = ui_pixels(panels->ui, GAP),
                height = ui_pixels(panels->ui, panels->ui->touched ? SWATCH : LEAST_FOR_A_FINGER);
    rect strip = cut_bottom(room, (height + gap) * (float)rows - gap, gap);
    draw_grid(panels, &brushes, rows_for(brushes.count, rows), height, &strip);
}

void editor_palette_draw_bar(const editor_panels *panels, rect row) {
    const editor_command name = {DO_BRUSHES};
    const float width = fmaxf(ui_pixels(panels->ui, BAR_NAME), editor_button_width(panels, name));
    editor_button_draw(panels, name, cut_left(&row, fminf(width, row.width / 2), ui_pixels(panels->ui, GAP)));
    const int columns = columns_in(panels->ui, row.width);
    const command_list variants = list_variants(panels->edit, columns);
    draw_grid(panels, &variants, max_int(columns, variants.count), row.height, &row);
}
