// What a mechanic fills in to be a kind of actor. The general rules keep its time, take its steps, and find
// what touches or crushes it; the kind only decides where it goes. One that always walks left would be:
//
//   static direction decide(mechanic_context *context, board_query *query, maze_actor *one) {
//       return DIRECTION_LEFT;
//   }
//
//   static const actor_kind KIND = {.name = "crab", .usual_step_ticks = 60, .decide = decide};
//   const mechanic CRAB_MECHANIC = {.actor = &KIND, .most = ACTORS_MOST, .reads_board_only = true};
//
// A hook may change the actor that it is given, and emit events. It may announce nothing, since a mechanic
// that heard it could remove the actor.
#pragma once

#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/actors/query.h"
#include "game/maze/rules/mechanic/mechanic.h"

// Only the first three are required.
struct actor_kind {
    const char *name;
    int usual_step_ticks;
    // Its next step, or NO_STEP. One that cannot be taken counts as none.
    direction (*decide)(mechanic_context *context, board_query *query, maze_actor *one);

    bool queues;       // it never steps onto another of its kind, but waits for it to move on
    bool takes_orders; // from actor_steer and actor_send
    bool takes_coins;  // it picks them up, and gives them to the player when touched or crushed

    int (*footprint_ticks)(const maze_level *level, int def); // how long the level has to keep footprints
    void (*begin)(const maze_level *level, maze_actor *one, bool is_spawned);
    bool (*is_deadly)(const maze_level *level, const maze_actor *one); // to the touch
    int recoil_ticks; // it is stunned for so long after it has spent the shield, or given up its coins
};

// The details of an actor's EVENT_MECHANIC. One tick has at most one of each for a kind.
typedef enum {
    ACTOR_STEPPED,
    ACTOR_SPAWNED,
    ACTOR_LOCKED_ON,
    ACTOR_TOOK_COIN,
    ACTOR_GAVE_COINS,
} actor_news;

// Of several actors with the same news, the one nearest to the player is reported.
void actor_emit(mechanic_context *context, const maze_actor *one, actor_news news);

// The index of its definition's record in the parameters of its kind.
static inline int actor_record(const maze_level *level, const maze_actor *one) {
    return actor_defs_record_of(&level->actors, one->def);
}
