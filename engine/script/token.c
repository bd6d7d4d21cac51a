#include "engine/script/token.h"

#include <string.h>

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_in_word(char letter) {
    return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

// Past [[...]] or [==[...]==]; NULL if none starts at `at`.
static const char *past_long_brackets(const char *at) {
    const size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') {
        return NULL;
    }
    for (at += level + 2; *at; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') {
            return at + level + 2;
        }
    }
    return at;
}

static const char *past_blanks_and_comments(const char *at) {
    for (;;) {
        at += strspn(at, " \t\n");
        if (at[0] != '-' || at[1] != '-') {
            return at;
        }
        const char *end = past_long_brackets(at + 2);
        at = end ? end : at + strcspn(at, "\n");
    }
}

// `at` follows a backslash.
static bool escapes_zero(const char *at) {
    if (at[0] == 'u') {
        return at[2 + strspn(at + 2, "0")] == '}';
    }
    const size_t zeros = strspn(at, "0");
    return strncmp(at, "x00", 3) == 0 || zeros >= 3 || (zeros > 0 && !is_digit(at[zeros]));
}

static const char *past_quotes(const char *at, bool *has_zero_byte) {
    const char quote = *at++;
    for (; *at != quote; at++) {
        if (*at == '\\') {
            at++;
            *has_zero_byte |= escapes_zero(at);
        }
    }
    return at + 1;
}

static const char *past_number(const char *at) {
    const char *exponent = at[0] == '0' && (at[1] == 'x' || at[1] == 'X') ? "pP" : "eE";
    while (is_in_word(*at) || *at == '.') {
        at += strchr(exponent, *at) && (at[1] == '+' || at[1] == '-') ? 2 : 1;
    }
    return at;
}

// Only the signs that the rewriting looks for need to come whole, so `<=` is two.
static const char *past_sign(const char *at) {
    if (at[0] == '.' && at[1] == '.') {
        return at + (at[2] == '.' ? 3 : 2);
    }
    return at + ((at[0] == ':' || at[0] == '/') && at[1] == at[0] ? 2 : 1);
}

script_token script_next_token(const char *at) {
    at = past_blanks_and_comments(at);
    script_token token = {.text = at, .kind = TOKEN_STRING};
    const char *end = past_long_brackets(at);
    if (!*at) {
        token.kind = TOKEN_END;
        end = at;
    } else if (*at == '"' || *at == '\'') {
        end = past_quotes(at, &token.has_zero_byte);
    } else if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
        token.kind = TOKEN_NUMBER;
        end = past_number(at);
    } else if (is_in_word(*at)) {
        token.kind = TOKEN_WORD;
        end = at;
        while (is_in_word(*end)) {
            end++;
        }
    } else if (!end) {
        token.kind = TOKEN_SIGN;
        end = past_sign(at);
    }
    token.length = (size_t)(end - at);
    return token;
}
