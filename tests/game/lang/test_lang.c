#include "tests/support/test.h"

#include <string.h>

// Bit n is set when the text has {n}.
static unsigned placeholders(const char *text) {
    unsigned found = 0;
    for (; *text; text++) {
        if (text[0] == '{' && text[1] >= '0' && text[1] <= '9' && text[2] == '}') {
            found |= 1U << (text[1] - '0');
        }
    }
    return found;
}

static void assert_covers(const phrasebook *book, const phrasebook *other) {
    for (int i = 0; i < other->count; i++) {
        const phrase_entry *entry = &other->entries[i];
        const char *text = phrase_text(book, entry->key);
        if (text == entry->key || !text[0]) {
            fail_msg("%s lacks %s", book->language, entry->key);
        }
        if (placeholders(text) != placeholders(entry->text)) {
            fail_msg("the placeholders of %s differ between languages", entry->key);
        }
    }
}

TEST(every_language_has_the_same_keys_and_placeholders) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        assert_covers(test_phrases(language), test_phrases(LANG_TURKISH));
        assert_covers(test_phrases(LANG_TURKISH), test_phrases(language));
    }
}

TEST(no_key_is_given_twice) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        const phrasebook *book = test_phrases(language);
        for (int i = 1; i < book->count; i++) {
            assert_string_not_equal(book->entries[i - 1].key, book->entries[i].key);
        }
    }
}

TEST(a_semicolon_in_a_phrase_is_punctuation) {
    assert_non_null(strstr(phrase_text(test_phrases(LANG_ENGLISH), "ini.bad_line"), "with ; to make"));
    assert_string_equal(PHRASE(test_phrases(LANG_TURKISH), "file.too_big", "1").text,
                        "dosya çok büyük; sınır 1 MiB");
}

TEST(codes_name_the_languages) {
    lang_id language = LANG_TURKISH;
    assert_true(lang_from_code("en", &language));
    assert_int_equal(language, LANG_ENGLISH);
    assert_string_equal(test_phrases(language)->language, "en");
    assert_false(lang_from_code("de", &language));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_has_the_same_keys_and_placeholders),
        cmocka_unit_test(no_key_is_given_twice),
        cmocka_unit_test(a_semicolon_in_a_phrase_is_punctuation),
        cmocka_unit_test(codes_name_the_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
