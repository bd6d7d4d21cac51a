// Times and scores in the player's language.
#pragma once

#include "game/core/session/game.h"

// "41.25", "2:05.50", "1:02:05.50"
numeral time_text(const phrasebook *phrases, int ticks);

// These add the game's speed if it was slowed.
phrase text_with_speed(const phrasebook *phrases, const char *text, int speed_percent);
phrase time_with_speed(const phrasebook *phrases, int ticks, int speed_percent);
phrase score_with_speed(const phrasebook *phrases, const game_kind *game, int score, int speed_percent);

// A score in one of the server's units: "41.25", "12 dalga", "7 bölüm".
phrase server_score_text(const phrasebook *phrases, const char *unit, int score);
