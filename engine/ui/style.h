// The interface's colours and sizes. Sizes are pixels at 720p; multiply by ui_context's scale.
#pragma once

#include "engine/gfx/geometry.h"

static const rgba UI_TEXT = RGBA_HEX(0xeef7ff, 1);
static const rgba UI_TEXT_SOFT = RGBA_HEX(0xb4cbee, 1);
static const rgba UI_TEXT_QUIET = RGBA_HEX(0x86a5d6, 1);
static const rgba UI_TEXT_ON_ACCENT = RGBA_HEX(0x061528, 1);
static const rgba UI_EDGE = RGBA_HEX(0x7cc8ff, 0.42f);
static const rgba UI_SHADOW = RGBA_HEX(0x000208, 0.6f);
static const rgba UI_GLASS_TOP = RGBA_HEX(0x122a5a, 0.8f);
static const rgba UI_GLASS_BOTTOM = RGBA_HEX(0x081636, 0.8f);
static const rgba UI_CARD_TOP = RGBA_HEX(0x172f63, 1);
static const rgba UI_CARD_BOTTOM = RGBA_HEX(0x070f27, 1);

static const rgba UI_CYAN = RGBA_HEX(0x22d8f8, 1);
static const rgba UI_GOLD = RGBA_HEX(0xffbb2e, 1);
static const rgba UI_GREEN = RGBA_HEX(0x54f7a5, 1);
static const rgba UI_RED = RGBA_HEX(0xff5c7a, 1);

static const float UI_MARGIN = 14;
static const float UI_CARD_WIDTH = 460, UI_CARD_RADIUS = 24, UI_CARD_PADDING = 30;
static const float UI_SIDE_GAP = 10; // between a card's items on one line
static const float UI_BUTTON_RADIUS = 14;
static const float UI_CAPSULE_HEIGHT = 40, UI_CAPSULE_GAP = 9, UI_CAPSULE_PADDING = 17, UI_CAPSULE_TEXT = 17;
static const float UI_PROMPT_HEIGHT = 24;

// In seconds.
static const float UI_CARD_ENTER = 0.3f, UI_CARD_LEAVE = 0.13f, UI_FOCUS_LAG = 0.035f;
