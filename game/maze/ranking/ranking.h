// The maze on the score server: which runs count, and on which boards.
#pragma once

#include "game/core/ranking/ranking.h"

extern const game_ranking MAZE_RANKING;
