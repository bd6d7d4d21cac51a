#include "engine/ui/context.h"

#include "engine/base/utf8.h"

// The smallest window that shows the interface at full size, and the scale below which text is unreadable.
static const float DESIGN_WIDTH = 410, DESIGN_HEIGHT = 720, LEAST_SCALE = 0.78f;

void ui_begin(ui_context *ui) {
    const float density = ui_density(ui);
    const rect screen = {0, 0, ui->frame->bounds.width / density, ui->frame->bounds.height / density};
    const float width = screen.height > screen.width ? mix(DESIGN_WIDTH, screen.width, 0.3f) : DESIGN_WIDTH;
    const float usual = fminf(screen.width / width, screen.height / DESIGN_HEIGHT);
    const float wished = usual * (ui->size_percent > 0 ? (float)ui->size_percent / 100 : 1);
    ui->scale = density * fmaxf(LEAST_SCALE, fminf(wished, screen.width / DESIGN_WIDTH));
    ui->area = ui->frame->bounds;
    ui->target_count = 0;
}

float ui_pixels(const ui_context *ui, float size) {
    return fmaxf(1, roundf(size * ui->scale));
}

void ui_add_target(ui_context *ui, const char *name, rect box, input_action action) {
    if (ui->target_count < UI_TARGET_CAPACITY && !rect_is_empty(box)) {
        ui_target *target = &ui->targets[ui->target_count++];
        *target = (ui_target){.box = box, .action = action};
        utf8_copy(target->name, sizeof target->name, name);
    }
}

const ui_target *ui_target_at(const ui_context *ui, point at) {
    for (int i = ui->target_count - 1; i >= 0; i--) {
        if (rect_contains(ui->targets[i].box, at)) {
            return &ui->targets[i];
        }
    }
    return NULL;
}

bool ui_hovers(const ui_context *ui, rect box) {
    return rect_contains(box, ui->pointer);
}
