// The tower defense on the score server. Each map has a board, and the score is the waves cleared. A run that
// continues the player's cloud save is played only from there.
#pragma once

#include "game/core/ranking/ranking.h"

extern const game_ranking TOWER_RANKING;
