// Rewrites Lua source so that it pays for its own work, and leaves nothing to the machine. Every line keeps
// its number.
//
//     while #t < n do          while _sandbox_length^t < n do _sandbox_charge(19);
//       s = s .. n                 s = s .._sandbox_between.. n
//     end                      end
//
// Each block starts by paying a step for each of its tokens. Lua's own count of instructions would not do: it
// can change with Lua's release, and one instruction can do any amount of work.
//
// `#`, `..` and `^` get an operand whose metamethod does the work instead (see operators.c). They keep their
// precedence that way, so reading tokens is enough and nothing has to be parsed.
#pragma once

#include "engine/base/buffer.h"

typedef struct {
    const char *key; // of the phrase that says why the source is refused, or NULL
    int line;
} rewrite_refusal;

// `source` must be Lua that compiles. Appends a chunk that takes the values of script_push_operators and
// returns the file as a function.
rewrite_refusal script_rewrite(const char *source, buffer *out);
