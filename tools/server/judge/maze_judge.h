// Which maze runs count, and on which boards.
#pragma once

#include "tools/server/judge/maze_shelf.h"

bool maze_judge(maze_shelf *shelf, hearing *heard);
