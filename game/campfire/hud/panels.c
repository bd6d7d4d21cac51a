#include "game/campfire/hud/panels.h"

#include <string.h>

typedef struct {
    rgba fill, border, text;
} panel_colours;

static const panel_colours PLAIN = {RGBA_HEX(0x0d1020, 0.78f), RGBA_HEX(0x59618a, 1), RGBA_HEX(0xd5d9e8, 1)};
static const panel_colours CURRENT = {RGBA_HEX(0x42200e, 0.86f), RGBA_HEX(0xf0a63c, 1),
                                      RGBA_HEX(0xffe3a3, 1)};
static const rgba INK = RGBA_HEX(0x04050c, 0.9f), BRIGHT = RGBA_HEX(0xfffaf0, 1),
                  QUIET = RGBA_HEX(0xc0c6dc, 1);
static const rgba GOLD = RGBA_HEX(0xffd35c, 1), ORANGE = RGBA_HEX(0xf28c2e, 1), RED = RGBA_HEX(0xd8452e, 1);
static const rgba EMPTY = RGBA_HEX(0x2a2e48, 1), SOOT = RGBA_HEX(0x140a10, 1);

enum { KEY_PADDING = 3, PROMPT_HEIGHT = 13, PROMPT_GAP = 9, NOTCH = 4, BAR_HEIGHT = 7, BRACKET = 5 };

static void draw_panel(const pixel_board *grid, pixel_box box, panel_colours colours) {
    const pixel_box inside = pixel_inset(box, 1);
    pixel_fill(grid, inside, colours.fill);
    pixel_fill(grid, (pixel_box){inside.x, inside.y, inside.width, 1}, rgba_fade(colours.border, 0.35f));
    pixel_fill(grid, (pixel_box){inside.x, inside.y + inside.height - 1, inside.width, 1},
               rgba_fade(INK, 0.6f));
    pixel_fill(grid, (pixel_box){inside.x, box.y + box.height, inside.width, 1}, INK);
    pixel_outline(grid, box, colours.border);
    for (int corner = 0; corner < 4; corner++) {
        const pixel_box stud = {inside.x + corner % 2 * (inside.width - 1),
                                inside.y + corner / 2 * (inside.height - 1), 1, 1};
        pixel_fill(grid, stud, colours.border);
    }
}

static void draw_brackets(const pixel_board *grid, pixel_box box) {
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2, low = corner / 2;
        pixel_fill(
            grid,
            (pixel_box){box.x + right * (box.width - BRACKET), box.y + low * (box.height - 2), BRACKET, 2},
            BRIGHT);
        pixel_fill(
            grid,
            (pixel_box){box.x + right * (box.width - 2), box.y + low * (box.height - BRACKET), 2, BRACKET},
            BRIGHT);
    }
}

void camp_draw_button(const pixel_board *grid, camp_place place, const camp_button_look *look) {
    panel_colours colours = look->current ? CURRENT : PLAIN;
    if (look->hovered || look->focused) {
        colours =
            (panel_colours){rgba_mix(colours.fill, colours.border, 0.22f),
                            rgba_mix(colours.border, BRIGHT, 0.45f), look->current ? colours.text : BRIGHT};
    }
    if (look->pressed) {
        colours.fill = rgba_mix(CURRENT.fill, CURRENT.border, 0.35f);
        place.icon.y++;
        place.label.y++;
    }
    draw_panel(grid, place.box, colours);
    if (place.icon.width > 0) {
        pixel_art_draw(grid, look->icon, place.icon, WHITE);
    }
    if (place.label.width > 0) {
        const pixel_paragraph label = pixel_wrap(grid->frame, look->label, place.label.width);
        const bool in_list = place.icon.width == ICON_SMALL;
        pixel_paragraph_draw(grid, &(pixel_style){colours.text, INK, in_list ? ALIGN_LEFT : ALIGN_CENTRE},
                             &label, place.label);
    }
    if (look->focused) {
        draw_brackets(grid, pixel_inset(place.box, -1));
    }
}

// Notches that fill a column at a time, from red to gold.
static void draw_bar(const pixel_board *grid, pixel_box room, float share) {
    const int notches = (room.width + 1) / NOTCH;
    const int lit = (int)ceilf(saturate(share) * (float)(notches * (NOTCH - 1)));
    for (int i = 0; i < notches; i++) {
        pixel_box notch = {room.x + room.width + 1 - (notches - i) * NOTCH,
                           room.y + (room.height - BAR_HEIGHT) / 2, NOTCH - 1, BAR_HEIGHT};
        pixel_fill(grid, notch, EMPTY);
        const rgba colour = 4 * i < notches ? RED : 5 * i < 3 * notches ? ORANGE : GOLD;
        notch.width = min_int(notch.width, lit - i * (NOTCH - 1));
        pixel_fill(grid, notch, rgba_shade(colour, 0.72f));
        notch.height -= 2;
        pixel_fill(grid, notch, colour);
    }
}

// Returns the room that is left in the row, of which the label leaves at least `needed`.
static pixel_box draw_caption(const pixel_board *grid, pixel_box row, const pixel_art *icon, const char *text,
                              int needed) {
    pixel_art_draw(grid, icon, (pixel_box){row.x, row.y, ICON_SMALL, row.height}, WHITE);
    const pixel_line label = pixel_line_of(grid->frame, text);
    int used = ICON_SMALL + CAMP_ICON_GAP;
    if (used + label.width + CAMP_ICON_GAP + needed <= row.width) {
        pixel_line_draw(grid, &(pixel_style){PLAIN.text, INK, ALIGN_LEFT}, label,
                        (pixel_box){row.x + used, row.y, label.width, row.height});
        used += label.width + CAMP_ICON_GAP;
    }
    return (pixel_box){row.x + used, row.y, row.width - used, row.height};
}

void camp_draw_gauges(const camp_layout *layout, const phrasebook *phrases, int logs, float fire,
                      bool glinting) {
    const pixel_board *grid = &layout->grid;
    draw_panel(grid, layout->gauges, PLAIN);
    pixel_box row = pixel_inset(layout->gauges, CAMP_PADDING);
    row.height = PIXEL_LINE_HEIGHT - 1;
    draw_bar(grid, draw_caption(grid, row, &ICON_FLAME, phrase_text(phrases, "campfire.fire"), 8 * NOTCH),
             fire);

    row.y += PIXEL_LINE_HEIGHT + 1;
    const numeral count = numeral_of(logs);
    const pixel_line number = pixel_line_of(grid->frame, count.text);
    const char *caption = phrase_text(phrases, "campfire.logs_added");
    if (ICON_SMALL + 2 * CAMP_ICON_GAP + pixel_line_of(grid->frame, caption).width + number.width >
        row.width) {
        caption = phrase_text(phrases, "campfire.logs");
    }
    pixel_line_draw(grid, &(pixel_style){glinting ? BRIGHT : GOLD, glinting ? ORANGE : INK, ALIGN_RIGHT},
                    number, draw_caption(grid, row, &ICON_LOG, caption, number.width));
}

static int keys_width(canvas *frame, const camp_prompt *prompt) {
    return prompt->keys ? pixel_line_of(frame, prompt->keys).width + 2 * KEY_PADDING + CAMP_ICON_GAP : 0;
}

static int prompt_width(canvas *frame, const camp_prompt *prompt) {
    return keys_width(frame, prompt) + pixel_line_of(frame, prompt->text).width;
}

static void draw_prompt(const pixel_board *grid, const camp_prompt *prompt, int x, int y) {
    const int keys = keys_width(grid->frame, prompt);
    if (prompt->keys) {
        const pixel_box cap = {x, y, keys - CAMP_ICON_GAP, PROMPT_HEIGHT};
        pixel_fill(grid, pixel_inset(cap, 1), PLAIN.fill);
        pixel_outline(grid, cap, PLAIN.border);
        pixel_line_draw(grid, &(pixel_style){PLAIN.text}, pixel_line_of(grid->frame, prompt->keys), cap);
    }
    pixel_line_draw(grid, &(pixel_style){QUIET, INK, ALIGN_LEFT}, pixel_line_of(grid->frame, prompt->text),
                    (pixel_box){x + keys, y, 0, PROMPT_HEIGHT});
}

void camp_draw_prompts(const pixel_board *grid, const camp_prompt *prompts, int count, int bottom) {
    while (count > 0) {
        int first = count - 1;
        int width = prompt_width(grid->frame, &prompts[first]);
        for (; first > 0; first--) {
            const int wider = width + PROMPT_GAP + prompt_width(grid->frame, &prompts[first - 1]);
            if (wider > grid->columns - 2 * CAMP_MARGIN) {
                break;
            }
            width = wider;
        }
        bottom -= PROMPT_HEIGHT + CAMP_GAP;
        const pixel_box strip = {(grid->columns - width) / 2 - KEY_PADDING, bottom - 1,
                                 width + 2 * KEY_PADDING, PROMPT_HEIGHT + CAMP_GAP};
        pixel_fill(grid, strip, rgba_fade(INK, 0.5f));
        for (int i = first, x = (grid->columns - width) / 2; i < count; i++) {
            draw_prompt(grid, &prompts[i], x, bottom);
            x += prompt_width(grid->frame, &prompts[i]) + PROMPT_GAP;
        }
        count = first;
    }
}

// Set once for each offset, which are in thirds of a cell.
static void draw_spread(const pixel_board *grid, rgba colour, pixel_line line, pixel_box box,
                        const point *offsets, int count) {
    const float third = ceilf((float)grid->size / 3);
    for (int i = 0; i < count; i++) {
        pixel_board moved = *grid;
        moved.origin = point_add(grid->origin, point_scale(offsets[i], grid->size >= 3 ? third : 0));
        pixel_line_draw(&moved, &(pixel_style){colour}, line, box);
    }
}

// Bold, rimmed so that it reads over the moon, and pale above and gold below, as if lit by the fire.
static void draw_lit_line(const pixel_board *grid, pixel_line line, pixel_box box) {
    enum { PALE_ROWS = 6 };
    static const point BOLD[] = {{0, 0}, {1, 0}}, RIM[] = {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}};
    draw_spread(grid, SOOT, line, box, RIM, COUNT_OF(RIM));
    draw_spread(grid, GOLD, line, box, BOLD, COUNT_OF(BOLD));
    canvas_pen *pen = &grid->frame->pen;
    const rect clip = pen->clip;
    pen->clip = rect_overlap(clip, pixel_rect(grid, (pixel_box){box.x, box.y - 1, box.width, PALE_ROWS + 1}));
    draw_spread(grid, rgba_mix(GOLD, BRIGHT, 0.7f), line, box, BOLD, COUNT_OF(BOLD));
    pen->clip = clip;
}

// Each character has a place of its own, so that the others stand still while it changes.
static void draw_countdown(const pixel_board *grid, int seconds, int top) {
    const numeral time = numeral_minutes(seconds);
    const char *text = time.text;
    const int length = (int)strlen(text);
    const int digit = pixel_line_of(grid->frame, "0").width + 2, colon = digit / 2;
    const int whole = (length - 1) * digit + colon;
    int x = (grid->columns - whole) / 2;
    pixel_fill(grid, (pixel_box){x - 2, top + 1, whole + 4, PIXEL_LINE_HEIGHT - 1},
               rgba_fade(INK, 0.6f)); // so that it reads over the moon
    for (int i = 0; i < length; i++) {
        const char character[] = {text[i], 0};
        const int width = text[i] == ':' ? colon : digit;
        draw_lit_line(grid, pixel_line_of(grid->frame, character),
                      (pixel_box){x, top, width, PIXEL_LINE_HEIGHT});
        x += width;
    }
}

void camp_draw_message(canvas *frame, rect area, const char *message, int seconds) {
    enum { LEAST_COLUMNS = 64, LEAST_ROWS = 90, SIDE = 4, TOP = 7 };
    pixel_board grid;
    pixel_paragraph text;
    int size = max_int(1, min_int((int)area.width / LEAST_COLUMNS, (int)area.height / LEAST_ROWS));
    do {
        grid = pixel_board_over(frame, area, size);
        text = pixel_wrap(frame, message, grid.columns - 2 * SIDE);
    } while (--size > 0 && (text.cramped || text.count * PIXEL_LINE_HEIGHT > grid.rows / 4));
    for (int i = 0; i < text.count; i++) {
        draw_lit_line(&grid, text.lines[i],
                      (pixel_box){0, TOP + i * PIXEL_LINE_HEIGHT, grid.columns, PIXEL_LINE_HEIGHT});
    }
    if (seconds > 0) {
        draw_countdown(&grid, seconds, TOP + text.count * PIXEL_LINE_HEIGHT);
    }
}
