// The tower defense's sizes and durations, and the colours that a map does not set.
// Lengths are in cells and times in seconds.
#pragma once

#include "engine/gfx/geometry.h"

static const float ROAD_HALF_WIDTH = 0.4f, RIM_WIDTH = 0.036f, CORNER_EASE = 0.3f, FLOW_PERIOD = 1.1f;
static const float TOWER_SIDE = 0.6f, DECOR_SIDE = 0.6f, GATE_SIDE = 0.7f;
static const float ENEMY_SIDE = 0.68f, SWARMER_SIDE = 0.5f, BOSS_SIDE = 1.1f, FLYING_HEIGHT = 0.2f;

static const float RECOIL_SECONDS = 0.22f, POP_SECONDS = 0.4f, SLIDE_LAG = 0.05f, HIT_FLASH_SECONDS = 0.16f;
static const float HUD_FLASH_SECONDS = 0.45f, LEAK_FLASH_SECONDS = 0.7f, AGE_LAG = 0.5f, ALARM_SECONDS = 2.2f,
                   SHAKE_LAG = 0.11f;
static const float FLOATER_SECONDS = 0.95f, REFUSAL_SECONDS = 2, BANNER_SECONDS = 2.6f, NOTE_SECONDS = 1.5f;
static const float AUTO_START_SECONDS = 3, GESTURE_PERIOD = 2.2f, HINT_PERIOD = 0.9f;
static const float LEAK_SHAKE = 0.07f, BOSS_SHAKE = 0.14f;

// Intensities for the bloom.
static const float SHOT_GLOW = 7, GATE_GLOW = 0.8f;

// Strengths of the light that lies on the ground.
static const float ROAD_LIGHT = 0.09f, BONUS_LIGHT = 0.3f, WATER_LIGHT = 0.55f;

static const rgba TOWER_INK_COLOUR = RGBA_HEX(0x050b1e, 1);
static const rgba TOWER_ICE_COLOUR = RGBA_HEX(0x8fdcff, 1);
static const rgba TOWER_STEEL_COLOUR = RGBA_HEX(0xcfd9ea, 1);
static const rgba TOWER_MERGE_COLOUR = RGBA_HEX(0xffe066, 1);
static const rgba TOWER_GOLD_COLOUR = RGBA_HEX(0xffc93c, 1);
static const rgba TOWER_HOME_COLOUR = RGBA_HEX(0xffc670, 1);

enum { EMOJI_SHIELD = 0x1f6e1, EMOJI_SLEEP = 0x1f4a4, EMOJI_CROWN = 0x1f451, EMOJI_FINGER = 0x1f446 };
