// A player's token, which is also the recovery code: 100 random bits in the seed codes' alphabet.
#pragma once

#include "game/core/ranking/digest.h"

enum { TOKEN_LETTERS = 20, TOKEN_GROUP = 4 };

typedef struct {
    char text[TOKEN_LETTERS + TOKEN_LETTERS / TOKEN_GROUP]; // "7Q2M-0XKD-..."
} token;

// False if the system gives no random bytes.
bool token_make(token *out);

// The hash that the token is stored as. Case, dashes and blanks do not matter, O is 0, and I and L are 1.
// False for what cannot be a token.
bool token_hash(const char *typed, digest *out);
