// Levels with scripts, read from text.
#pragma once

#include "tests/game/maze/level/sample_pack.h"
#include "tests/game/maze/mechanics/level_text.h"
#include "tests/game/maze/rules/fixture.h"

#define ACTOR(name, kind) "[actor]\nname = " name "\nkind = " kind "\n"
#define ROOM LANE("S......")

// A level that begins in its [level] section, with no random coins, and with `lua` as rules.lua.
bool sample_load(const char *level, const char *lua);
maze_state sample_start(const char *level, const char *lua); // which must load without a warning

// The value of state.NAME. It fails if the script has, so a script can use Lua's `assert`.
int kept(const maze_state *state, const char *name);

// Runs the statements as on_start, to their end.
maze_state sample_run(const char *level, const char *statements);

void assert_stopped(const maze_state *state, int line, const char *key);
