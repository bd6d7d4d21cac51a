// Levels with scripts, read from text.
#pragma once

#include "tests/game/maze/level/sample_pack.h"
#include "tests/game/maze/rules/fixture.h"

#define TILE(mark, kind) "[tile]\nmark = " mark "\nkind = " kind "\n"
#define ACTOR(name, kind) "[actor]\nname = " name "\nkind = " kind "\n"
#define BY_MOVES "[step_clock]\n"

// A map whose second row is `row`, seven cells between two walls. The door is at 1,3 and the key at 7,3.
#define LANE(row) "[map]\n#########\n#" row "#\n#.......#\n#D.....K#\n#########\n"
#define ROOM LANE("S......")

// A level that begins in its [level] section, with no random coins, and with `lua` as rules.lua.
bool sample_load(const char *level, const char *lua);
maze_state sample_start(const char *level, const char *lua); // which must load without a warning

// The value of state.NAME. It fails if the script has, so a script can use Lua's `assert`.
int kept(const maze_state *state, const char *name);

// Runs the statements as on_start, to their end.
maze_state sample_run(const char *level, const char *statements);

void assert_stopped(const maze_state *state, int line, const char *key);
void assert_reports(const maze_state *state, const char *part); // of the state's JSON
