#include "tests/support/reference.h"

#include "engine/os/files/file.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

static const char BEGIN[] = "<!-- generated: ";
static const char END[] = "<!-- end -->";

static void write_values(buffer *out, const key_desc *key) {
    static const char *const KINDS[] = {
        [KEY_INTEGER] = "whole number",
        [KEY_LARGE] = "whole number",
        [KEY_FORMAT] = "version",
        [KEY_SECONDS] = "seconds",
        [KEY_RATIO] = "number",
        [KEY_SWITCH] = "`on` or `off`",
        [KEY_CHOICE] = "one of",
        [KEY_COLOUR] = "colour",
        [KEY_CELL] = "cell",
        [KEY_TEXT] = "text",
        [KEY_LOCAL_TEXT] = "text",
        [KEY_FILE] = "file",
        [KEY_FIGURE] = "emoji or file",
        [KEY_PATH] = "cells",
    };
    buffer_append_text(out, KINDS[key->type]);
    for (int i = 0; key->choices && key->choices[i]; i++) {
        buffer_printf(out, "%s `%s`", i > 0 ? "," : "", key->choices[i]);
    }
    if (key->least && strcmp(key->least, key->most) != 0) {
        buffer_printf(out, ", %s to %s%s", key->least, key->most, key->may_be_off ? ", or `off`" : "");
    } else if (key->most && !key->least) {
        buffer_printf(out, ", up to %s characters", key->most);
    } else if (key->may_be_off) {
        buffer_append_text(out, ", or `off`");
    }
}

static void write_keys(buffer *out, const reference_page *page, const char *section) {
    buffer_append_text(out, "| Key | Default | Values | Meaning |\n|---|---|---|---|\n");
    for (int i = 0; i < page->table_count; i++) {
        for (const key_desc *key = page->tables[i].keys; key < page->tables[i].keys + page->tables[i].count;
             key++) {
            if (strcmp(key->section, section) == 0) {
                buffer_printf(out, key->preset ? "| `%s` | `%s` | " : "| `%s` |%s | ", key->name,
                              key->preset ? key->preset : "");
                write_values(out, key);
                buffer_printf(out, " | %s |\n", phrase_text(test_phrases(LANG_ENGLISH), key->description));
            }
        }
    }
}

static buffer regenerated(const reference_page *page, const char *text) {
    buffer out = {0};
    for (const char *begin = strstr(text, BEGIN); begin; begin = strstr(text, BEGIN)) {
        os_path name = {""};
        memcpy(name.text, begin + strlen(BEGIN), strcspn(begin + strlen(BEGIN), " \n"));
        buffer_append(&out, text, (size_t)(begin - text) + strcspn(begin, "\n") + 1);
        if (!page->write_other || !page->write_other(&out, name.text)) {
            write_keys(&out, page, name.text);
        }
        text = strstr(begin, END);
        assert_non_null(text);
    }
    buffer_append_text(&out, text);
    return out;
}

static buffer read_page(const char *path) {
    diag_list problems = {0};
    buffer text = {0};
    assert_true(file_read(path, 1 << 20, &text, &problems));
    return text;
}

void assert_reference_is_fresh(const reference_page *page) {
    buffer text = read_page(page->path);
    buffer fresh = regenerated(page, buffer_text(&text));
    if (getenv("LABIRENT_REWRITE_DOCS")) {
        assert_true(file_write(page->path, buffer_span(&fresh), FILE_QUICK, &(diag_list){0}));
    } else if (strcmp(buffer_text(&text), buffer_text(&fresh)) != 0) {
        fail_msg("%s is stale; run: LABIRENT_REWRITE_DOCS=1 tools/test -R test_reference", page->path);
    }
    for (int i = 0; i < page->table_count; i++) {
        for (int j = 0; j < page->tables[i].count; j++) {
            const os_path marker = path_with_suffix(BEGIN, page->tables[i].keys[j].section);
            assert_non_null(strstr(buffer_text(&text), marker.text));
        }
    }
    buffer_free(&text);
    buffer_free(&fresh);
}

void reference_check_examples(const char *path, void (*check)(const char *file)) {
    static const char FENCE[] = "```ini\n";
    const os_path folder = test_scratch_folder();
    buffer page = read_page(path);
    int examples = 0;
    for (char *text = strstr((char *)page.data, FENCE); text; examples++) {
        char *end = strstr(text + strlen(FENCE), "```");
        assert_non_null(end);
        *end = 0;
        check(test_write_file(folder.text, "example.ini", text + strlen(FENCE)).text);
        text = strstr(end + 1, FENCE);
    }
    assert_true(examples > 0);
    buffer_free(&page);
}
