#include "tools/server/web/html.h"

#include <string.h>

static void append_escaped(buffer *out, const char *text) {
    while (*text) {
        const size_t plain = strcspn(text, "<>&\"'");
        buffer_append(out, text, plain);
        text += plain;
        if (*text) {
            buffer_printf(out, "&#%d;", *text++);
        }
    }
}

void html_fill(buffer *out, const char *markup, const char *const *texts) {
    for (const char *gap = strstr(markup, "{}"); gap && *texts; gap = strstr(markup, "{}")) {
        buffer_append(out, markup, (size_t)(gap - markup));
        append_escaped(out, *texts++);
        markup = gap + strlen("{}");
    }
    buffer_append_text(out, markup);
}

void url_append_value(buffer *out, const char *text) {
    for (; *text; text++) {
        const bool plain = (*text >= 'a' && *text <= 'z') || (*text >= '0' && *text <= '9') || *text == '-';
        buffer_printf(out, plain ? "%c" : "%%%02X", (unsigned char)*text);
    }
}
