// Lays a level's board, with its start and its door, from [map], a picture, a map file or only its size.
#pragma once

#include "game/maze/level/level_job.h"
#include "game/maze/level/level_read.h"

// Adds its mechanics and its goals too, while the map is at hand. Returns false if something was refused,
// perhaps in pack.ini and with nothing new to report.
bool level_board_lay(const level_job *job, pack_images *images, maze_places *places);
