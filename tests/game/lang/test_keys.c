// The phrases that the sources name are exactly those that the languages have.
#include "tests/support/test.h"

#include "engine/base/ini/ini.h"
#include "engine/os/files/file.h"

#include <stdio.h>
#include <string.h>

// A literal of the form word.word is a phrase's key, unless it ends like a file's name.
static const char *const FILE_ENDINGS[] = {".h",    ".ini",  ".txt",  ".png",    ".jpg", ".zip",  ".vert",
                                           ".frag", ".glsl", ".json", ".replay", ".mp4", ".webm", ".gif",
                                           ".db",   ".tmx",  ".tsx",  ".lua",    ".dll"};

// Keys that are put together while the game runs, from this and a name that is a literal of its own.
static const char *const BUILT_PREFIXES[] = {"setting.",        "setting_value.", "key_name.",
                                             "editor_section.", "shop_item.",     "editor_brush.",
                                             "script_store."};
static const char BUILT_SUFFIX[] = "_detail";
static const char WEB_PAGE_PREFIX[] = "cover.", SCRIPT_API_PREFIX[] = "script_api.",
                  HOOK_PREFIX[] = "script_hook.", TOPIC_PREFIX[] = "script_topic.";

static const char KEY_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_";

// Appends the C files of a folder and of those below it, apart from the folder `skipped`.
static void gather(const char *root, const char *skipped, buffer *sources) {
    arena memory = {0};
    buffer folders = {0}, text = {0};
    diag_list problems = {0};
    buffer_append(&folders, root, strlen(root) + 1);
    for (size_t next = 0; next < folders.size;) {
        const os_path folder = path_of(buffer_text(&folders) + next);
        next += strlen(folder.text) + 1;
        folder_listing listing;
        assert_true(folder_list(folder.text, &memory, &listing, &problems));
        for (int i = 0; i < listing.count; i++) {
            const os_path path = path_join(folder.text, listing.names[i]);
            const char *ending = strrchr(listing.names[i], '.');
            if (strcmp(path.text, skipped) == 0) {
                continue;
            }
            if (file_inspect(path.text).kind == FILE_FOLDER) {
                buffer_append(&folders, path.text, strlen(path.text) + 1);
            } else if (ending && (strcmp(ending, ".c") == 0 || strcmp(ending, ".h") == 0)) {
                assert_true(file_read(path.text, 1 << 20, &text, &problems));
                buffer_append(sources, text.data, text.size);
            }
        }
    }
    buffer_free(&text);
    buffer_free(&folders);
    arena_free(&memory);
}

// The string literals of the engine, the games and the server, each with a line end before and after it.
static buffer read_literals(const char *skipped) {
    buffer sources = {0}, literals = {0};
    gather(SOURCE_DIR "/engine", skipped, &sources);
    gather(SOURCE_DIR "/game", skipped, &sources);
    gather(SOURCE_DIR "/tools/server", skipped, &sources);
    buffer_append_text(&literals, "\n");
    for (const char *at = buffer_text(&sources); *at; at++) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n") - 1;
        } else if (*at == '"' || *at == '\'') {
            const char *quote = at++;
            while (*at != *quote) {
                assert_true(*at && *at != '\n');
                at += *at == '\\' ? 2 : 1;
            }
            buffer_printf(&literals, "%.*s\n", (int)(at - quote - 1), quote + 1);
        }
    }
    buffer_free(&sources);
    return literals;
}

static bool looks_like_key(const char *literal) {
    const char *dot = literal + strspn(literal, KEY_LETTERS);
    bool is_key = literal[0] >= 'a' && *dot == '.' && dot[1] && !dot[1 + strspn(dot + 1, KEY_LETTERS)];
    is_key &= strncmp(literal, "game.", strlen("game.")) != 0; // a function of the scripts
    for (int i = 0; i < COUNT_OF(FILE_ENDINGS); i++) {
        is_key &= strcmp(dot, FILE_ENDINGS[i]) != 0;
    }
    return is_key;
}

TEST(every_key_in_the_sources_has_a_phrase) {
    buffer literals = read_literals("");
    int keys = 0, missing = 0;
    for (char *literal = strtok((char *)literals.data, "\n"); literal; literal = strtok(NULL, "\n")) {
        keys += looks_like_key(literal);
        if (looks_like_key(literal) && phrase_text(test_phrases(LANG_TURKISH), literal) == literal) {
            print_error("game/lang/tr lacks %s\n", literal);
            missing++;
        }
    }
    buffer_free(&literals);
    assert_true(keys > 300);
    assert_int_equal(missing, 0);
}

static bool has_literal(const buffer *literals, const char *text, size_t length) {
    buffer line = {0};
    buffer_printf(&line, "\n%.*s\n", (int)length, text);
    const bool found = strstr(buffer_text(literals), buffer_text(&line)) != NULL;
    buffer_free(&line);
    return found;
}

static bool is_named_in(const char *path, const char *key) {
    buffer text = {0};
    diag_list problems = {0};
    assert_true(file_read(path, 1 << 20, &text, &problems));
    const bool found = strstr(buffer_text(&text), key) != NULL;
    buffer_free(&text);
    return found;
}

static bool is_used(const buffer *literals, const char *key) {
    if (strncmp(key, WEB_PAGE_PREFIX, strlen(WEB_PAGE_PREFIX)) == 0) {
        return is_named_in(SOURCE_DIR "/tools/packaging/web/start.js", key) ||
               is_named_in(SOURCE_DIR "/tools/packaging/web/page.html", key);
    }
    if (strncmp(key, SCRIPT_API_PREFIX, strlen(SCRIPT_API_PREFIX)) == 0) {
        char row[64];
        snprintf(row, sizeof row, "X(%s,", key + strlen(SCRIPT_API_PREFIX));
        return is_named_in(SOURCE_DIR "/game/maze/mechanics/script/rules_api.h", row);
    }
    if (strncmp(key, TOPIC_PREFIX, strlen(TOPIC_PREFIX)) == 0) {
        char row[64];
        snprintf(row, sizeof row, "_FUNCTIONS, %s)", key + strlen(TOPIC_PREFIX));
        return is_named_in(SOURCE_DIR "/game/maze/mechanics/script/rules_api.h", row);
    }
    if (strncmp(key, HOOK_PREFIX, strlen(HOOK_PREFIX)) == 0) {
        return is_named_in(SOURCE_DIR "/game/maze/mechanics/script/rules.h", key + strlen(HOOK_PREFIX));
    }
    for (int i = 0; i < COUNT_OF(BUILT_PREFIXES); i++) {
        if (strncmp(key, BUILT_PREFIXES[i], strlen(BUILT_PREFIXES[i])) == 0) {
            const char *name = key + strlen(BUILT_PREFIXES[i]);
            const char *suffix = strstr(name, BUILT_SUFFIX);
            return has_literal(literals, name, suffix ? (size_t)(suffix - name) : strlen(name));
        }
    }
    return has_literal(literals, key, strlen(key));
}

TEST(every_phrase_is_used) {
    buffer literals = read_literals("");
    const phrasebook *book = test_phrases(LANG_TURKISH);
    int unused = 0;
    for (int i = 0; i < book->count; i++) {
        if (!is_used(&literals, book->entries[i].key)) {
            print_error("nothing uses %s\n", book->entries[i].key);
            unused++;
        }
    }
    buffer_free(&literals);
    assert_int_equal(unused, 0);
}

static int count_named(const buffer *literals, const char *phrase_file) {
    arena memory = {0};
    buffer text = {0};
    diag_list problems = {0};
    ini_file file;
    assert_true(file_read(phrase_file, 1 << 20, &text, &problems));
    assert_true(
        ini_parse(&(ini_desc){.path = phrase_file, .bytes = buffer_span(&text)}, &memory, &file, &problems));
    int named = 0;
    for (const ini_section *section = file.sections; section < file.sections + file.count; section++) {
        for (int i = 0; i < section->count; i++) {
            buffer_clear(&text);
            buffer_printf(&text, "%s.%s", section->name, section->entries[i].key);
            if (has_literal(literals, buffer_text(&text), text.size)) {
                print_error("%s belongs in game/lang\n", buffer_text(&text));
                named++;
            }
        }
    }
    diag_free(&problems);
    buffer_free(&text);
    arena_free(&memory);
    return named;
}

TEST(a_games_phrases_are_used_only_in_its_folder) {
    arena memory = {0};
    diag_list problems = {0};
    folder_listing games, files;
    int checked = 0, named = 0;
    assert_true(folder_list(SOURCE_DIR "/game", &memory, &games, &problems));
    for (int i = 0; i < games.count; i++) {
        const os_path game = path_join(SOURCE_DIR "/game", games.names[i]);
        const os_path phrases = path_join(game.text, "lang/en");
        if (file_inspect(phrases.text).kind != FILE_FOLDER) {
            continue;
        }
        buffer outside = read_literals(game.text);
        assert_true(folder_list(phrases.text, &memory, &files, &problems));
        for (int j = 0; j < files.count; j++, checked++) {
            named += count_named(&outside, path_join(phrases.text, files.names[j]).text);
        }
        buffer_free(&outside);
    }
    arena_free(&memory);
    assert_true(checked >= 3);
    assert_int_equal(named, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_in_the_sources_has_a_phrase),
        cmocka_unit_test(every_phrase_is_used),
        cmocka_unit_test(a_games_phrases_are_used_only_in_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
