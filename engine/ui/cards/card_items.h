// How each kind of card item is measured and drawn. Internal to ui.
#pragma once

#include "engine/ui/cards/card.h"
#include "engine/ui/context.h"

typedef struct {
    rgba accent;
    bool focused;
    bool on_poster;
} item_look;

typedef struct {
    float gap_after_same, gap_after_other; // above it, at 720p
    bool shares_line;
    float radius; // of its focus ring
    // Its size when `width` is on offer.
    point (*measure)(const ui_context *ui, const ui_item *item, float width);
    void (*draw)(const ui_context *ui, const ui_item *item, item_look look);
} item_class;

const item_class *ui_item_class(ui_item_kind kind);

// The classes that have files of their own.
extern const item_class UI_ROW_CLASS, UI_SWITCH_CLASS, UI_CHOICE_CLASS, UI_SLIDER_CLASS, UI_TILE_CLASS;
extern const item_class UI_OFFER_CLASS, UI_SIGN_CLASS, UI_TAB_CLASS, UI_ICON_TILE_CLASS;
extern const item_class UI_PRIZE_CLASS, UI_BADGE_CLASS;

// The part of a choice's row that holds its arrows and value, or the bar of a slider's.
rect ui_row_control(const ui_item *item, float scale);

static inline rgba ui_item_colour(const ui_item *item, rgba otherwise) {
    return item->colour.a > 0 ? item->colour : otherwise;
}
