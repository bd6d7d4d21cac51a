#include "tools/server/name.h"

#include "engine/base/text.h"

#include <cjson/cJSON.h>
#include <pthread.h>
#include <string.h>

typedef struct {
    uint32_t first, last;
} code_range;

// Controls, line breaks, and the marks that turn the direction of the text around them.
static const code_range FORBIDDEN[] = {{0, 0x1f},        {0x7f, 0x9f},     {0x61c, 0x61c},  {0x200e, 0x200f},
                                       {0x2028, 0x202e}, {0x2066, 0x2069}, {0xfff9, 0xffff}};

// Allowed, since emoji and some scripts need them, but they alone make no name.
static const code_range UNSEEN[] = {{0xad, 0xad},     {0x300, 0x36f},   {0x115f, 0x1160},  {0x2000, 0x200d},
                                    {0x205f, 0x206f}, {0x2800, 0x2800}, {0x3000, 0x3000},  {0x3164, 0x3164},
                                    {0xfe00, 0xfe0f}, {0xffa0, 0xffa0}, {0xe0000, 0xe0fff}};

static bool is_among(uint32_t code_point, const code_range *ranges, int count) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= code_point >= ranges[i].first && code_point <= ranges[i].last;
    }
    return found;
}

static bool take_name(const char *given, player_name *out, diag_list *problems) {
    const char *start = text_skip_blanks(given);
    const size_t length = text_trimmed_length(start, strlen(start));
    int letters = 0;
    bool shows = false;
    for (const char *cursor = start; cursor < start + length; letters++) {
        const uint32_t code_point = utf8_next(&cursor);
        if (is_among(code_point, FORBIDDEN, COUNT_OF(FORBIDDEN))) {
            return DIAG_FAIL(problems, NOWHERE, "refusal.name_not_text");
        }
        shows |= !text_is_blank(code_point) && !is_among(code_point, UNSEEN, COUNT_OF(UNSEEN));
    }
    if (!shows || letters > NAME_MOST_LETTERS) {
        return DIAG_FAIL(problems, NOWHERE, "refusal.name_length", NUMERAL(NAME_MOST_LETTERS));
    }
    utf8_copy(out->text, length + 1, start);
    return true;
}

// cJSON would end the string there, and so cut the name short.
static bool escapes_zero(const char *json) {
    for (const char *at = strchr(json, '\\'); at && at[1]; at = strchr(at + 2, '\\')) {
        if (text_starts_with(at + 1, "u0000")) {
            return true;
        }
    }
    return false;
}

// Each parse writes cJSON's one global error.
static cJSON *parse(const char *text) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    cJSON *root = cJSON_ParseWithOpts(text, NULL, true);
    pthread_mutex_unlock(&lock);
    return root;
}

bool name_read(byte_span json, player_name *out, diag_list *problems) {
    arena memory = {0};
    const char *text = arena_copy_span(&memory, (const char *)json.data, json.size);
    cJSON *root = text && strlen(text) == json.size ? parse(text) : NULL;
    const char *given = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "name"));
    const bool read = !text || !given      ? DIAG_FAIL(problems, NOWHERE, "refusal.bad_json")
                      : escapes_zero(text) ? DIAG_FAIL(problems, NOWHERE, "refusal.name_not_text")
                                           : take_name(given, out, problems);
    cJSON_Delete(root);
    arena_free(&memory);
    return read;
}
