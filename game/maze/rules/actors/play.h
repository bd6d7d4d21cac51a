// What the rest of the rules call to run the actors. Each does nothing on a level without them.
#pragma once

#include "game/maze/rules/actors/kind.h"

void actors_begin(maze_state *state); // once the level's walls and tiles stand

// Lets time pass: those whose time has come take the steps that they have shown, and may meet the player.
void actors_step(maze_state *state, int ticks, maze_events *events);

// Those that have just stepped or appeared decide on their next steps.
void actors_decide(maze_state *state, maze_events *events);

void actors_follow_player(maze_state *state, maze_events *events); // who has come to another cell
void actors_crush(maze_state *state, maze_events *events);         // after walls or solid tiles have changed

int actors_loot(const maze_state *state); // the coins that they carry between them
uint64_t actors_hash(const maze_state *state, uint64_t hash);

// For the files of this folder.

const actor_kind *actor_kind_of(const maze_state *state, const maze_actor *one);
maze_actor *actors_add(maze_state *state, int def, cell at, bool is_spawned); // there is room
void actors_erase(maze_actors *all, int index);
void actors_drop_broken_steps(maze_state *state); // those that a wall or a fellow now stands in the way of

// Hurts the bosses that are in walls, and moves or erases them. Returns how many events there are to tell.
int bosses_take_hits(maze_state *state, maze_event hits[ACTORS_MOST]);
