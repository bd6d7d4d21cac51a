// Warns of mistakes in a pack's Lua files that would otherwise show late, or never: a hook that the game will
// not call, a misspelt function or variable, a timer that nothing hears. It reads the source and runs none of
// it, and it keeps quiet where any file of the pack could make the line right.
#pragma once

#include "game/maze/rules/script/program.h"

// Each file must be one that compiles. Unless they are all of the pack's, it warns only of what no other file
// could make right.
void script_review(const program_file *const *files, int count, bool are_all, diag_list *problems);
