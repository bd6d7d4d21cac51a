// Runs over the mechanics of a level, and handles their flat data without knowing any of them. A set has a
// bit for each mechanic_id:
//
//   for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
//       const mechanic *each = mechanics_first(rest);
//   }
#pragma once

#include "game/maze/rules/mechanic/mechanic.h"

extern const mechanic *const MECHANICS[MECHANIC_COUNT];

unsigned mechanics_of(const maze_level *level);

static inline mechanic_id mechanics_first_id(unsigned set) {
    return (mechanic_id)__builtin_ctz(set);
}

static inline const mechanic *mechanics_first(unsigned set) {
    return MECHANICS[mechanics_first_id(set)];
}

unsigned mechanic_traits(mechanic_id id); // those that it declares, and those that its hooks imply

// Adds one section's record to a mechanic that has room for it.
void mechanic_add_record(maze_level *level, mechanic_id id, const void *record);

// Takes out the tiles, the actors, the script, and every mechanic that has a trait besides `kept_traits`.
void mechanics_clear(maze_level *level, unsigned kept_traits);
bool mechanics_are_valid(const maze_level *level);

// The set, each mechanic's parameters, the tiles and the actors. Reading refuses all but the one encoding of
// a level.
void mechanics_write(buffer *out, const maze_level *level);
bool mechanics_read(wire_reader *in, maze_level *level);

void *mechanic_state(maze_motion *motion, mechanic_id id);
uint64_t mechanics_hash_state(const maze_level *level, const maze_motion *motion, uint64_t hash);
