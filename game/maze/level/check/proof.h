// A proof is the author's own win of a level, for where the solver cannot decide: `proof = FILE.replay`.
//
// Any replay serves that wins that very level, alone or in a longer run, by a person or by `sim`. Only the
// par may have changed since. Its moves are played again on the level as it is now, with nothing saved from
// other levels, so a proof rests on nothing that the file merely states.
//
//   const proof_file file = proof_file_read(&(proof_file_desc){pack, "01.replay", place}, &memory, phrases);
//   level_proof proof;
//   if (proof_verify(&file, level, &proof, problems)) { ... route_free(&proof.route); }
#pragma once

#include "engine/assets/pack.h"
#include "game/core/replay/input_log.h"
#include "game/maze/rules/theme.h"
#include "game/maze/solver/route.h"

enum { PROOF_MOST_MINUTES = 120 };

// Zeroed, the level names no proof.
typedef struct {
    const char *name; // as the level gives it
    diag_place place; // of its key
    const char *path; // of the file that it means; NULL if there is none
    byte_span bytes;
    const char *failure; // why it could not be read, or NULL
} proof_file;

typedef struct {
    const asset_pack *pack;
    const char *name; // or NULL
    diag_place place;
    const proof_file *earlier; // many levels may name one replay of the whole pack, and share its bytes
    int earlier_count;
} proof_file_desc;

// A file that is missing does not keep a level from being played, so only proof_verify reports it. The
// result lives in `memory`, but for the place.
proof_file proof_file_read(const proof_file_desc *desc, arena *memory, const phrasebook *phrases);

typedef struct {
    maze_route route;
    uint32_t seed; // of its run
    int steps;     // as the game counts them
    bool hurried;  // some steps come faster than ROUTE_HUMAN_PACE
    bool all_coins;
} level_proof;

// Whether the file counts for this level. If it names a file that does not, a warning gives the cause.
bool proof_verify(const proof_file *file, const maze_level *level, level_proof *out, diag_list *problems);

// Replaces what `out` holds with the replay of a run of this level alone. Returns false if `log` does not
// win it, or memory ran out.
bool proof_encode(const maze_level *level, const maze_scenery *scenery, uint32_t seed, const input_log *log,
                  buffer *out);
