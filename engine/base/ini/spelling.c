#include "engine/base/ini/spelling.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

// American, then British. A name with another such word needs a line here.
static const char *const WORDS[][2] = {{"armor", "armour"}, {"center", "centre"}, {"color", "colour"}};

static const char *british_word(const char *word) {
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(word, WORDS[i][0]) == 0) {
            return WORDS[i][1];
        }
    }
    return word;
}

spelt_name spelling_british(const char *name) {
    spelt_name result = {""};
    size_t length = 0;
    while (*name) {
        char word[sizeof result.text + UTF8_MAX_BYTES] = "";
        for (size_t size = 0; *name && *name != '_' && size < sizeof result.text;) {
            size += (size_t)utf8_encode(text_fold(utf8_next(&name)), word + size);
        }
        length += utf8_copy(result.text + length, sizeof result.text - length, british_word(word));
        if (*name == '_') {
            length += utf8_copy(result.text + length, sizeof result.text - length, "_");
            name++;
        }
    }
    return result;
}
