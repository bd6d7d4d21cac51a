// Levels and states as the bytes and hashes that replays and records keep. None of it may ever change.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/wire.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/theme.h"

// Writes the levels as the course's rules version plays them.
void maze_course_write(buffer *out, maze_course course);

// One level of those bytes. `before` is the program of the level before it, or NULL.
void maze_level_write(buffer *out, const maze_level *level, int rules_version, const script_program *before);

// False unless the bytes are a course that level files could have given. The levels and their scripts live in
// `memory`. No script is loaded or run.
bool maze_course_read(byte_span bytes, arena *memory, maze_course *out);

// Pictures, shaders, materials, particles, music and story cards are left out. What is read points into
// `bytes`; NULL if they are not `count` levels' scenery.
void maze_scenery_write(buffer *out, const maze_scenery *scenery, int count);
maze_scenery *maze_scenery_read(byte_span bytes, int count, arena *memory);

// The same for levels that play the same.
uint64_t maze_level_hash(const maze_level *level);

uint64_t maze_state_hash(const maze_state *state);
