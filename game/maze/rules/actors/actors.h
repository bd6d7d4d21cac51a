// What scripts and other mechanics can ask of actors and do to them. data.h explains the terms. The live
// actors are `state->actors.items`, and the player's footprints `state->actors.footprints`.
//
//   const int def = actor_defs_find(&context->level->actors, "bat");
//   const int id = def == NO_DEFINITION ? NO_ACTOR : actor_spawn(context, def, (cell){3, 1});
//   actor_stun(context, id, TICKS_PER_SECOND);
//
// Keep ids, not pointers: removing an actor moves the later ones. Mechanics hear of actors through on_event:
// - EVENT_ACTOR_TOUCHED once each time that one and the player meet, before any harm is done
// - EVENT_ACTOR_CRUSHED for each that a wall or a solid tile has closed on, which is already gone
// - EVENT_ACTORS_CRUSHED after those, once, with their count
// - EVENT_BOSS_HIT, in place of both, for each boss that has lost health. With none left it is already gone
#pragma once

#include "game/maze/rules/mechanic/mechanic_context.h"

const maze_actor *actor_find(const maze_state *state, int id); // NULL if it is gone
const maze_actor *actor_at(const maze_state *state, cell at);  // the oldest there, or NULL
const actor_def *actor_def_of(const maze_state *state, const maze_actor *one);
const char *actor_kind_name(mechanic_id kind); // as in a level file: "hunter", "custom"

// It is on the board, and no wall, solid tile or door.
bool actor_can_stand(const maze_state *state, cell at);

// It is of a sort that catches the player, though it may be harmless just now.
bool actor_is_deadly(const maze_state *state, const maze_actor *one);

int actor_health(const maze_state *state, int id); // 0 if it is gone, or no boss
int bosses_health(const maze_state *state);        // between them

// Returns the new actor's id, or NO_ACTOR if it cannot stand there or ACTORS_MOST are alive.
int actor_spawn(mechanic_context *context, int def, cell at);

// The rest return false, and do nothing, for an actor that is gone. Times are brought into range.

bool actor_remove(mechanic_context *context, int id);

// Puts it on a cell at once. Also false if it cannot stand there.
bool actor_move(mechanic_context *context, int id, cell to);

// For a custom actor, and false for any other. It walks on that way while it can, or stops for NO_STEP; or
// it takes the shortest way to a cell. A step that it has already shown comes first.
bool actor_steer(mechanic_context *context, int id, direction way);
bool actor_send(mechanic_context *context, int id, cell goal);

bool actor_set_step_ticks(mechanic_context *context, int id, int ticks); // after the step that it has shown
bool actor_stun(mechanic_context *context, int id, int ticks);           // from now; 0 ends it
bool actor_make_harmless(mechanic_context *context, int id, int ticks);  // likewise
bool actor_set_health(mechanic_context *context, int id, int health);    // which makes it a boss
