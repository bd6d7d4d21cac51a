#include "engine/ui/capsules.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float RESIZE_LAG = 0.05f, SHRINK_STEP = 0.96f, MEDAL_RADIUS = 11.5f, MEDAL_ROOM = 22;
enum { SHRINK_STEPS = 7, MOST_SHRINK_STEPS = 10 }; // to save a second line, and a third

typedef struct {
    ui_context ui; // at the scale that fits
    int lines[UI_MOST_CAPSULES];
    int line_count;
} arrangement;

static text_style style_of(const ui_context *ui, const ui_capsule *capsule) {
    return (text_style){.weight = FONT_BOLD,
                        .size = UI_CAPSULE_TEXT * ui->scale,
                        .colour = capsule->solid ? UI_TEXT_ON_ACCENT : capsule->colour,
                        .tabular = true};
}

static float medal_room(const ui_context *ui, const ui_capsule *capsule) {
    return capsule->medal ? ui_pixels(ui, MEDAL_ROOM) : 0;
}

static float width_for(const ui_context *ui, const ui_capsule *capsule, const char *text) {
    const text_style style = style_of(ui, capsule);
    return text ? ceilf(text_width(ui->frame->fonts, &style, text)) + 2 * ui_pixels(ui, UI_CAPSULE_PADDING) +
                      medal_room(ui, capsule)
                : ui_pixels(ui, UI_CAPSULE_HEIGHT);
}

const char *ui_capsule_wider(const ui_context *ui, const char *text, const char *other) {
    const ui_capsule any = {0};
    return width_for(ui, &any, other) > width_for(ui, &any, text) ? other : text;
}

static void wrap(arrangement *plan, const float *widths, int count, float room) {
    float used = 0;
    plan->line_count = 1;
    for (int i = 0; i < count; i++) {
        if (used > 0 && used + widths[i] > room) {
            plan->line_count++;
            used = 0;
        }
        plan->lines[i] = plan->line_count - 1;
        used += widths[i] + ui_pixels(&plan->ui, UI_CAPSULE_GAP);
    }
}

// Shrinks a little where that saves a line, and evens the lines out.
static arrangement arrange(const ui_context *ui, const ui_capsule *capsules, int count, float room) {
    arrangement best = {.ui = *ui, .line_count = count + 1};
    arrangement plan = {.ui = *ui};
    for (int step = 0;
         step <= (best.line_count > 2 ? MOST_SHRINK_STEPS : SHRINK_STEPS) && best.line_count > 1; step++) {
        float widths[UI_MOST_CAPSULES];
        for (int i = 0; i < count; i++) {
            widths[i] = width_for(&plan.ui, &capsules[i],
                                  capsules[i].longest ? capsules[i].longest : capsules[i].text);
        }
        wrap(&plan, widths, count, room - ui_pixels(ui, UI_MARGIN));
        if (plan.line_count < best.line_count) {
            best = plan;
            for (int percent = 95; percent > 50 && plan.line_count == best.line_count; percent -= 5) {
                best = plan;
                wrap(&plan, widths, count, (room - ui_pixels(ui, UI_MARGIN)) * (float)percent / 100);
            }
        }
        plan.ui.scale *= SHRINK_STEP;
    }
    return best;
}

static float line_top(const arrangement *plan, rect area, int line) {
    return area.y + ui_pixels(&plan->ui, UI_MARGIN) +
           (float)line * (ui_pixels(&plan->ui, UI_CAPSULE_HEIGHT) + ui_pixels(&plan->ui, UI_CAPSULE_GAP));
}

rect ui_capsules_leave(const ui_context *ui, const ui_capsule *capsules, int count, rect area) {
    const arrangement plan = arrange(ui, capsules, count, area.width);
    const float top = fminf(line_top(&plan, area, plan.line_count), rect_bottom(area));
    return (rect){area.x, top, area.width, rect_bottom(area) - top};
}

static void draw_pause_sign(const ui_context *ui, rect box, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        const point centre = {rect_centre(box).x + (float)side * box.height * 0.1f, rect_centre(box).y};
        canvas_shape(ui->frame,
                     &(shape){.box = rect_snap(rect_around(centre, box.height * 0.1f, box.height * 0.36f)),
                              .radius = ui->scale * 1.5f,
                              .fill = colour});
    }
}

// An arrow that goes most of the way round a circle.
static void draw_retry_sign(const ui_context *ui, rect box, rgba colour) {
    enum { SEGMENTS = 14 };
    const float radius = 0.19f * box.height, end = -0.2f * TAU, sweep = 0.76f * TAU;
    point from = point_toward(rect_centre(box), end - sweep, radius);
    for (int i = SEGMENTS - 1; i >= 0; i--) {
        const point to = point_toward(rect_centre(box), end - sweep * (float)i / SEGMENTS, radius);
        canvas_line(ui->frame, from, to, 0.07f * box.height, colour);
        from = to;
    }
    canvas_shape(ui->frame, &(shape){.box = rect_around(point_toward(from, end + TAU / 4, 0.2f * radius),
                                                        1.3f * radius, radius),
                                     .taper = 1,
                                     .angle = end + TAU / 2,
                                     .fill = colour});
}

static void draw_gauge(const ui_context *ui, const ui_capsule *capsule, rect box) {
    const float inset = ui_pixels(ui, UI_CAPSULE_PADDING);
    rect bar = {box.x + inset + medal_room(ui, capsule), rect_bottom(box) - ui_pixels(ui, 7.5f),
                box.width - 2 * inset - medal_room(ui, capsule), ui_pixels(ui, 2.5f)};
    canvas_shape(ui->frame, &(shape){.box = bar, .radius = bar.height, .fill = rgba_fade(UI_EDGE, 0.35f)});
    bar.width *= saturate(capsule->gauge);
    canvas_shape(ui->frame, &(shape){.box = bar, .radius = bar.height, .fill = capsule->colour});
}

static void draw_surface(const ui_context *ui, const ui_capsule *capsule, rect box) {
    const float lift = capsule->target && ui_hovers(ui, box) ? 1 : capsule->flash;
    box = rect_grow(box, capsule->flash * 2 * ui->scale);
    if (capsule->solid) {
        ui_neon(ui, box, box.height, capsule->colour, lift);
    } else {
        ui_shadow(ui, box, box.height, 7);
        ui_glass(ui, box, box.height, lift);
    }
    if (capsule->gauge > 0) {
        draw_gauge(ui, capsule, box);
    }
    if (capsule->medal) {
        ui_medal_draw(ui->frame, (point){box.x + box.height / 2, rect_centre(box).y},
                      MEDAL_RADIUS * ui->scale, capsule->medal);
    }
    if (!capsule->text && capsule->action == ACTION_RETRY) {
        draw_retry_sign(ui, box, capsule->colour);
    } else if (!capsule->text) {
        draw_pause_sign(ui, box, capsule->colour);
    }
}

static void place_line(const arrangement *plan, int line, int count, rect area, rect *boxes) {
    const float gap = ui_pixels(&plan->ui, UI_CAPSULE_GAP);
    float x = rect_centre(area).x + gap / 2;
    for (int i = 0; i < count; i++) {
        x -= plan->lines[i] == line ? (boxes[i].width + gap) / 2 : 0;
    }
    for (int i = 0; i < count; i++) {
        if (plan->lines[i] == line) {
            boxes[i] = rect_snap((rect){x, line_top(plan, area, line), boxes[i].width, boxes[i].height});
            x += boxes[i].width + gap;
        }
    }
}

void ui_capsules_draw(ui_context *ui, ui_capsule_row *row, const ui_capsule *capsules, int count, rect area) {
    const arrangement plan = arrange(ui, capsules, count, area.width);
    const float height = ui_pixels(&plan.ui, UI_CAPSULE_HEIGHT);
    const float seconds = (float)fabs(ui->time - row->time);
    row->time = ui->time;
    const float widest = fmaxf(area.width - ui_pixels(ui, UI_MARGIN), height);
    rect boxes[UI_MOST_CAPSULES];
    for (int i = 0; i < count; i++) {
        const float needed = fmaxf(width_for(&plan.ui, &capsules[i], capsules[i].text),
                                   width_for(&plan.ui, &capsules[i], capsules[i].longest));
        const float wanted = fminf(needed, widest) / height;
        row->shares[i] =
            row->shares[i] > 0 ? motion_follow(row->shares[i], wanted, RESIZE_LAG, seconds) : wanted;
        boxes[i] = (rect){.width = roundf(row->shares[i] * height), .height = height};
    }
    for (int line = 0; line < plan.line_count; line++) {
        place_line(&plan, line, count, area, boxes);
    }
    // All surfaces before all text: two draw calls.
    for (int i = 0; i < count; i++) {
        draw_surface(&plan.ui, &capsules[i], boxes[i]);
        if (capsules[i].target) {
            ui_add_target(ui, capsules[i].target, boxes[i], capsules[i].action);
        }
    }
    for (int i = 0; i < count; i++) {
        if (capsules[i].text) {
            text_style style = style_of(&plan.ui, &capsules[i]);
            const float needed = width_for(&plan.ui, &capsules[i], capsules[i].text);
            const float missing_width = fminf(needed, widest) - boxes[i].width;
            style.max_width = needed > widest ? widest - width_for(&plan.ui, &capsules[i], "") : 0;
            style.colour = rgba_fade(style.colour, saturate(1 - missing_width / height));
            text_draw(ui->frame, &style, capsules[i].text,
                      rect_centre(rect_move(boxes[i], medal_room(&plan.ui, &capsules[i]) / 2, 0)));
        }
    }
}
