// Which of the solver's shortcuts hold on a level, by the traits of its mechanics.
//
// Each is a list of the traits that the shortcut is known to hold under. So a trait that is added later
// turns every shortcut off, until someone has thought about it and listed it here.
#pragma once

#include "game/maze/rules/mechanic/mechanic_set.h"

enum {
    WALL_TRAITS = TRAIT_MOVES_WALLS | TRAIT_TURN_BASED | TRAIT_STEPS_MOVE_WALLS,
    BOARD_TRAITS = WALL_TRAITS | TRAIT_WATCHES_PLAYER | TRAIT_MOVES_PLAYER | TRAIT_CHANGES_CELLS |
                   TRAIT_GIVES_THINGS | TRAIT_HIDES_WALL_MOVES,
};

// A step leads to the next cell, and only a wall stops or harms the player. So a flood fill tells what is in
// reach, a distance is a lower bound on the steps, and the wall forecast is all that a plan needs.
static inline bool level_only_moves_walls(const maze_level *level) {
    return (maze_level_traits(level) & ~(unsigned)WALL_TRAITS) == 0;
}

// The same level with nothing but its moving walls.
static inline maze_level level_of_walls_alone(const maze_level *level) {
    maze_level walls = *level;
    mechanics_clear(&walls, WALL_TRAITS);
    return walls;
}

// Every mechanic that moves the player or changes cells is a tile that describes its passage, and only the
// door wins. So no play leads further than a lucky walk over the passages (rules/reach/passages.h).
static inline bool level_keeps_to_passages(const maze_level *level) {
    const unsigned harmless = WALL_TRAITS | TRAIT_WATCHES_PLAYER | TRAIT_GIVES_THINGS | TRAIT_READS_RUN;
    bool keeps = true;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        const unsigned described =
            mechanics_first(rest)->passage ? TRAIT_MOVES_PLAYER | TRAIT_CHANGES_CELLS : 0;
        keeps &= (mechanic_traits(mechanics_first_id(rest)) & ~(harmless | described)) == 0;
    }
    return keeps;
}

// The player gains only the coins on the board and what the shop sells.
static inline bool level_gives_nothing(const maze_level *level) {
    const unsigned allowed = ((unsigned)BOARD_TRAITS | TRAIT_READS_RUN) & ~(unsigned)TRAIT_GIVES_THINGS;
    return (maze_level_traits(level) & ~allowed) == 0;
}
