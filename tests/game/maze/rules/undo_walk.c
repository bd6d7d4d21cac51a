#include "tests/game/maze/rules/undo_walk.h"

#include "game/maze/rules/codec.h"
#include "tests/game/maze/rules/fixture.h"

#include <string.h>

enum { LEVELS = 40, MOVES = 25 };

static bool differ(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) != 0; // a copy has the same padding
}

undone_changes assert_moves_undo(const blend_desc *desc, uint32_t seed) {
    rng random = rng_seeded(seed, 0);
    undone_changes changes = {0};
    for (int round = 0; round < LEVELS; round++) {
        const maze_level level = blend_level(desc, &random);
        maze_state state = start_level(&level, 1);
        for (int i = 0; i < MOVES; i++) {
            const maze_state before = state;
            maze_act(&state, (maze_action)rng_below(&random, DIRECTION_COUNT));
            state.step_cooldown = 0;
            if (state.phase != MAZE_PLAYING || state.moves == before.moves) {
                state = before;
                continue;
            }
            assert_false(maze_is_blocked(&state, state.player));
            changes.of_cells += differ(&state.cells, &before.cells, sizeof state.cells);
            changes.of_actors += differ(&state.actors, &before.actors, sizeof state.actors);
            maze_state undone = state;
            maze_act(&undone, MAZE_UNDO);
            undone.step_cooldown = 0;
            assert_int_equal(maze_state_hash(&undone), maze_state_hash(&before));
            assert_memory_equal(&undone.cells, &before.cells, sizeof state.cells);
            assert_memory_equal(&undone.actors, &before.actors, sizeof state.actors);
        }
    }
    return changes;
}
