// The tower defense as one of the app's games.
#pragma once

#include "game/core/session/game.h"

extern const game_kind TOWER_GAME;
