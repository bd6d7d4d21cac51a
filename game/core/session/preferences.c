#include "game/core/session/preferences.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

const char *text_setting_get(const text_setting *setting, const game_settings *values) {
    return (const char *)values->bytes + setting->offset;
}

void text_setting_set(const text_setting *setting, game_settings *values, const char *text) {
    text = text_skip_blanks(text);
    const size_t size = text_trimmed_length(text, strlen(text)) + 1;
    utf8_copy((char *)values->bytes + setting->offset, size < setting->size ? size : setting->size, text);
}
