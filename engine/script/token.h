// Splits Lua source into tokens. The source must be one that compiles.
#pragma once

#include "engine/base/common.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SIGN } script_token_kind;

typedef struct {
    const char *text;
    size_t length;
    script_token_kind kind;
    bool has_zero_byte; // of a string, through an escape
} script_token;

// The first token at or after `at`, past blanks and comments.
script_token script_next_token(const char *at);
