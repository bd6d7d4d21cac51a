// Keeps docs/scripting.md and .luacheckrc in step with the API, and tries the page's examples.
#include "tests/game/maze/mechanics/script/sample.h"

#include "engine/os/files/file.h"
#include "game/maze/level/script/level_scripts.h"
#include "tests/support/reference.h"

#include <string.h>

static const char PAGE[] = SOURCE_DIR "/docs/scripting.md";

static bool write_part(buffer *out, const char *name) {
    if (strcmp(name, "hooks") == 0) {
        script_api_write_hooks(out, test_phrases(LANG_ENGLISH));
    } else if (strcmp(name, "functions") == 0) {
        script_api_write_functions(out, test_phrases(LANG_ENGLISH));
    } else {
        script_api_write_luacheck(out);
        buffer_append_text(out, "-- "); // before the closing mark
    }
    return true;
}

TEST(the_page_and_the_linter_have_the_api_as_it_is_declared) {
    assert_reference_is_fresh(&(reference_page){PAGE, .write_other = write_part});
    assert_reference_is_fresh(&(reference_page){SOURCE_DIR "/.luacheckrc", .write_other = write_part});
}

// A phrase that is missing would show as its key.
TEST(the_annotations_describe_every_name_in_each_language) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        buffer text = {0};
        script_api_write_annotations(&text, test_phrases(language));
        assert_null(strstr(buffer_text(&text), "---script_"));
        assert_non_null(strstr(buffer_text(&text), "---@param x integer\n---@param y integer\n"
                                                   "---@param ticks? integer\n"
                                                   "function game.close(x, y, ticks) end\n"));
        assert_non_null(strstr(buffer_text(&text), "---@return integer? x\n---@return integer? y\n"
                                                   "function game.door() end\n"));
        buffer_free(&text);
    }
}

// Cuts the next block with this fence out of the text, or returns NULL.
static const char *take_block(char **rest, const char *fence) {
    char *block = strstr(*rest, fence);
    if (!block) {
        return NULL;
    }
    block += strlen(fence);
    *rest = strstr(block, "```");
    assert_non_null(*rest);
    *(*rest)++ = 0;
    return block;
}

TEST(the_pages_scripts_run_and_the_first_opens_its_wall) {
    buffer page = {0};
    assert_true(file_read(PAGE, 1 << 20, &page, &(diag_list){0}));
    char *rest = (char *)page.data;
    const char *level = take_block(&rest, "```ini\n");
    int count = 0;
    for (const char *lua; (lua = take_block(&rest, "```lua\n")) != NULL; count++) {
        SAMPLE_LOAD({"bells.ini", level}, {"bells.lua", lua});
        assert_no_problems(&sample_problems);
        maze_state state = start_level(sample_pack.levels, 1);
        walk(&state, "rrdlrrdurrrudd");
        assert_null(maze_script_fault(&state));
        assert_int_equal(state.phase, count == 0 ? MAZE_OPENING : MAZE_PLAYING);
    }
    assert_true(count > 0);
    buffer_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_and_the_linter_have_the_api_as_it_is_declared),
        cmocka_unit_test(the_annotations_describe_every_name_in_each_language),
        cmocka_unit_test(the_pages_scripts_run_and_the_first_opens_its_wall),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
