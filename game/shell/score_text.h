// Times and scores in the player's language.
#pragma once

#include "game/core/session/game.h"

// "41.25", "2:05.50", "1:02:05.50"
numeral menu_time(const phrasebook *phrases, int ticks);

// These add the game's speed if it was slowed.
phrase menu_marked(const phrasebook *phrases, const char *text, int speed_percent);
phrase menu_marked_time(const phrasebook *phrases, int ticks, int speed_percent);
phrase menu_marked_score(const phrasebook *phrases, const game_kind *game, int score, int speed_percent);

// A score in one of the server's units: "41.25", "12 dalga", "7 bölüm".
phrase menu_score_text(const phrasebook *phrases, const char *unit, int score);
