// Reading a command line.
#include "tests/support/test.h"

#include "engine/base/buffer.h"
#include "engine/os/arguments.h"

#include <stdio.h>
#include <string.h>

static const argument_option OPTIONS[] = {{"--json"},
                                          {"--output", "-o", true},
                                          {"--help", "-h"},
                                          {"--level", .takes_value = true},
                                          {"--level-pack"}};

// Splits `line` at its spaces, and expects each argument as KIND:NAME=VALUE.
static void expect(const char *line, const char *expected) {
    static const char *const KINDS[] = {"word", "option", "separator", "unknown", "missing", "unwanted"};
    char text[128];
    char *words[16] = {0};
    snprintf(text, sizeof text, "%s", line);
    int count = 0;
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    argument_reader reader = {words, OPTIONS, COUNT_OF(OPTIONS)};
    buffer read = {0};
    for (argument next; arguments_next(&reader, &next);) {
        buffer_printf(&read, "%s%s:%s%s%s", read.size ? " " : "", KINDS[next.kind],
                      next.option < 0 ? next.text : OPTIONS[next.option].name, next.value[0] ? "=" : "",
                      next.value);
    }
    assert_string_equal(buffer_text(&read), expected);
    buffer_free(&read);
}

TEST(options_and_words_come_in_the_order_typed) {
    expect("", "");
    expect("a --json - -o b c -h", "word:a option:--json word:- option:--output=b word:c option:--help");
    expect("--level=a=b --level-pack c", "option:--level=a=b option:--level-pack word:c");
}

TEST(a_value_may_look_like_an_option) {
    expect("--level -5 -o --json --output -- -h",
           "option:--level=-5 option:--output=--json option:--output=-- option:--help");
}

TEST(only_words_follow_two_dashes) {
    expect("--json -- --json -- -h", "option:--json separator:-- word:--json word:-- word:-h");
}

TEST(an_option_must_be_spelled_in_full) {
    expect("--js --out a --out=a --lev --outp",
           "unknown:--js unknown:--out word:a unknown:--out=a unknown:--lev unknown:--outp");
    expect("-oa -o=a -hh -json -5 --=a ---json",
           "unknown:-oa unknown:-o=a unknown:-hh unknown:-json unknown:-5 unknown:--=a unknown:---json");
}

TEST(a_wrong_value_names_its_option) {
    expect("--json=1 --js=1 --level= a --level",
           "unwanted:--json unknown:--js=1 missing:--level word:a missing:--level");
    expect("-o", "missing:--output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_and_words_come_in_the_order_typed),
        cmocka_unit_test(a_value_may_look_like_an_option),
        cmocka_unit_test(only_words_follow_two_dashes),
        cmocka_unit_test(an_option_must_be_spelled_in_full),
        cmocka_unit_test(a_wrong_value_names_its_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
