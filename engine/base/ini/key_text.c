#include "engine/base/ini/key_text.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

enum { MOST_LISTED = 8 }; // missing characters in one message

static bool can_draw(const diag_list *problems, uint32_t code_point, glyph_use use) {
    glyph_source *glyphs = problems->glyphs;
    return !glyphs || glyphs->has(glyphs, code_point, use);
}

static void warn_if_cut(const ini_entry *entry, diag_place place, diag_list *problems) {
    if (entry->quoted || !entry->raw || text_same(entry->raw, entry->value)) {
        return;
    }
    buffer whole = {0};
    ini_edit_quote(entry->raw, &whole);
    DIAG_WARN(problems, place, "key.text_cut", entry->key, entry->value, buffer_text(&whole));
    buffer_free(&whole);
}

static void warn_of_missing_letters(const ini_entry *entry, diag_place place, diag_list *problems) {
    buffer missing = {0};
    int count = 0;
    for (const char *cursor = entry->value; *cursor && count <= MOST_LISTED;) {
        const uint32_t code_point = utf8_next(&cursor);
        const utf8_char letter = utf8_of(code_point);
        if (!can_draw(problems, code_point, GLYPH_IN_TEXT) && !strstr(buffer_text(&missing), letter.text)) {
            buffer_printf(&missing, "%s%s", count > 0 ? " " : "", count < MOST_LISTED ? letter.text : "…");
            count++;
        }
    }
    if (count > 0) {
        DIAG_WARN(problems, place, "key.missing_letters", entry->key, buffer_text(&missing));
    }
    buffer_free(&missing);
}

void key_check_prose(const ini_entry *entry, diag_place place, diag_list *problems) {
    warn_if_cut(entry, place, problems);
    warn_of_missing_letters(entry, place, problems);
}

void key_check_language(const ini_entry *entry, const char *language, diag_place place, diag_list *problems) {
    const phrasebook *phrases = problems->phrases;
    if (!language[0] || !phrases || !phrases->books) {
        return;
    }
    buffer codes = {0};
    bool known = false;
    for (int i = 0; i < phrases->book_count; i++) {
        known |= strcmp(phrases->books[i].language, language) == 0;
        buffer_printf(&codes, "%s%s", i > 0 ? ", " : "", phrases->books[i].language);
    }
    if (!known) {
        DIAG_WARN(problems, place, "key.unknown_language", entry->key, language, buffer_text(&codes));
    }
    buffer_free(&codes);
}

void key_check_emoji(uint32_t emoji, diag_place place, diag_list *problems) {
    if (!can_draw(problems, emoji, GLYPH_AS_FIGURE)) {
        DIAG_WARN(problems, place, "key.missing_emoji", utf8_of(emoji).text);
    }
}
