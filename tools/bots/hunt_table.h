// Plays each board of a score pack with each of the hunt's bots, and prints the results.
#pragma once

#include "game/maze/level/maze_pack.h"

// False if memory runs out.
bool hunt_table_write(const maze_pack *pack, int games, bool as_json, buffer *out);
