#include "game/chat/name.h"

#include "engine/base/text.h"

#include <utf8proc.h>

enum { ELLIPSIS = 0x2026, MOST_READ = 256 };

static bool is_mark(uint32_t code_point) {
    const utf8proc_category_t category = utf8proc_category((int32_t)code_point);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

// The categories from letters to symbols are those that have a shape.
static bool is_visible(uint32_t code_point) {
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code_point);
    return property->category >= UTF8PROC_CATEGORY_LU && property->category <= UTF8PROC_CATEGORY_SO &&
           !property->ignorable && code_point != UTF8_REPLACEMENT;
}

viewer_name viewer_name_of(const char *text) {
    uint32_t kept[VIEWER_NAME_LENGTH + 2];
    int count = 0;
    bool after_blank = false;
    for (int i = 0; i < MOST_READ && *text && count <= VIEWER_NAME_LENGTH; i++) {
        const uint32_t next = text_next(&text);
        after_blank |= next == '\t' || utf8proc_category((int32_t)next) == UTF8PROC_CATEGORY_ZS;
        if (is_visible(next) && !(is_mark(next) && (count == 0 || after_blank || is_mark(kept[count - 1])))) {
            if (after_blank && count > 0) {
                kept[count++] = ' ';
            }
            kept[count++] = next;
            after_blank = false;
        }
    }
    if (count > VIEWER_NAME_LENGTH) {
        count = VIEWER_NAME_LENGTH;
        kept[count - 1] = ELLIPSIS;
    }
    viewer_name name = {0};
    for (int i = 0, size = 0; i < count; i++) {
        size += utf8_encode(kept[i], name.text + size);
    }
    return name;
}
