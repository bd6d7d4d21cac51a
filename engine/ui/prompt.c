#include "engine/ui/prompt.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float CAP_PADDING = 7, CAP_GAP = 3, TEXT_GAP = 8, PROMPT_GAP = 22;

typedef struct {
    const char *labels[4];
    int count;
} key_caps;

static key_caps caps_of(const ui_context *ui, const ui_prompt *prompt) {
    if (!action_is_direction(prompt->action) || prompt->alone) {
        return (key_caps){{ui->labels[prompt->action].text}, 1};
    }
    return (key_caps){{ui->labels[ACTION_UP].text, ui->labels[ACTION_LEFT].text, ui->labels[ACTION_DOWN].text,
                       ui->labels[ACTION_RIGHT].text},
                      4};
}

static text_style cap_style(const ui_context *ui) {
    return (text_style){.weight = FONT_BOLD, .size = 12 * ui->scale, .colour = UI_TEXT_SOFT};
}

static text_style words_style(const ui_context *ui) {
    return (text_style){.size = 14 * ui->scale, .colour = UI_TEXT_QUIET, .align = ALIGN_LEFT};
}

static float cap_width(const ui_context *ui, const char *label) {
    const text_style style = cap_style(ui);
    const float natural =
        roundf(text_width(ui->frame->fonts, &style, label)) + 2 * ui_pixels(ui, CAP_PADDING);
    const float square = ui_pixels(ui, UI_PROMPT_HEIGHT);
    return natural < square * 1.2f ? square : natural;
}

float ui_prompt_width(const ui_context *ui, const ui_prompt *prompt) {
    const text_style style = words_style(ui);
    const key_caps caps = caps_of(ui, prompt);
    float width = ui_pixels(ui, TEXT_GAP - CAP_GAP) + text_width(ui->frame->fonts, &style, prompt->text);
    for (int i = 0; i < caps.count; i++) {
        width += cap_width(ui, caps.labels[i]) + ui_pixels(ui, CAP_GAP);
    }
    return width;
}

void ui_prompt_draw(const ui_context *ui, const ui_prompt *prompt, point anchor) {
    const key_caps caps = caps_of(ui, prompt);
    const float height = ui_pixels(ui, UI_PROMPT_HEIGHT);
    const text_style cap = cap_style(ui);
    for (int i = 0; i < caps.count; i++) {
        const rect box =
            rect_snap((rect){anchor.x, anchor.y - height / 2, cap_width(ui, caps.labels[i]), height});
        ui_glass(ui, box, ui->device == DEVICE_PAD ? height : 6 * ui->scale, 0);
        text_draw(ui->frame, &cap, caps.labels[i], rect_centre(box));
        anchor.x += box.width + ui_pixels(ui, CAP_GAP);
    }
    const text_style words = words_style(ui);
    text_draw(ui->frame, &words, prompt->text,
              (point){anchor.x + ui_pixels(ui, TEXT_GAP - CAP_GAP), anchor.y});
}

float ui_prompt_row_width(const ui_context *ui, const ui_prompt *prompts, int count) {
    const float gap = ui_pixels(ui, PROMPT_GAP);
    float width = -gap;
    for (int i = 0; i < count; i++) {
        width += ui_prompt_width(ui, &prompts[i]) + gap;
    }
    return width;
}

void ui_prompt_row(const ui_context *ui, const ui_prompt *prompts, int count, point centre) {
    const float gap = ui_pixels(ui, PROMPT_GAP);
    point anchor = {centre.x - ui_prompt_row_width(ui, prompts, count) / 2, centre.y};
    for (int i = 0; i < count; i++) {
        ui_prompt_draw(ui, &prompts[i], anchor);
        anchor.x += ui_prompt_width(ui, &prompts[i]) + gap;
    }
}

void ui_prompt_button(ui_context *ui, const char *target, const ui_prompt *prompt, rect box) {
    ui_glass(ui, box, 10 * ui->scale, ui->held[prompt->action] || ui_hovers(ui, box) ? 1 : 0);
    ui_add_target(ui, target, box, prompt->action);
    const float width = ui_prompt_width(ui, prompt);
    if (ui->device != DEVICE_POINTER && width < box.width - 8 * ui->scale) {
        ui_prompt_draw(ui, prompt, (point){rect_centre(box).x - width / 2, rect_centre(box).y});
        return;
    }
    text_style style = {.weight = FONT_BOLD, .size = 14 * ui->scale, .colour = UI_TEXT_SOFT};
    style = text_fitted(ui->frame->fonts, style, prompt->text, box.width * 0.9f, 0.7f);
    text_draw(ui->frame, &style, prompt->text, rect_centre(box));
}
