#include "tools/server/token.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "game/core/replay/seed_code.h"

#include <sys/random.h>

bool token_make(token *out) {
    static const char ALPHABET[] = SEED_CODE_ALPHABET;
    uint8_t random_bytes[TOKEN_LETTERS];
    if (getentropy(random_bytes, sizeof random_bytes) != 0) {
        return false;
    }
    char *next = out->text;
    for (int i = 0; i < TOKEN_LETTERS; i++) {
        if (i > 0 && i % TOKEN_GROUP == 0) {
            *next++ = '-';
        }
        *next++ = ALPHABET[random_bytes[i] % (sizeof ALPHABET - 1)];
    }
    *next = 0;
    return true;
}

bool token_hash(const char *typed, digest *out) {
    uint8_t letters[TOKEN_LETTERS];
    int count = 0;
    for (uint32_t code_point = utf8_next(&typed); code_point; code_point = utf8_next(&typed)) {
        const char letter = seed_code_letter(code_point);
        if (letter && count < TOKEN_LETTERS) {
            letters[count++] = (uint8_t)letter;
        } else if (code_point != '-' && !text_is_blank(code_point)) {
            return false;
        }
    }
    *out = digest_of((byte_span){letters, (size_t)count});
    return count == TOKEN_LETTERS;
}
