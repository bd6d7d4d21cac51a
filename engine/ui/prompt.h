// Reminders of what to press, drawn as the keys or buttons of the device in use.
#pragma once

#include "engine/ui/context.h"

typedef struct {
    input_action action; // any direction stands for all four,
    const char *text;
    bool alone; // unless this is set
} ui_prompt;

float ui_prompt_width(const ui_context *ui, const ui_prompt *prompt);

// `anchor` is the middle of its left end.
void ui_prompt_draw(const ui_context *ui, const ui_prompt *prompt, point anchor);

float ui_prompt_row_width(const ui_context *ui, const ui_prompt *prompts, int count);
void ui_prompt_row(const ui_context *ui, const ui_prompt *prompts, int count, point centre);

// A button that the pointer can press for the action, and that shows its key where there is room.
void ui_prompt_button(ui_context *ui, const char *target, const ui_prompt *prompt, rect box);
