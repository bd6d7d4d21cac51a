#include "tests/support/test.h"

#include "game/app/online/account.h"

TEST(a_token_cannot_break_out_of_its_header) {
    char token[TOKEN_BYTES];
    assert_true(token_read("7q2m 0xkd-9FHA", token));
    assert_string_equal(token, "7q2m0xkd-9FHA");
    assert_false(token_read("7Q2M\r\nHost: x", token));
    assert_false(token_read("  ", token));
}

TEST(no_account_is_lost_by_changing_server_or_player) {
    const store file = {path_join(test_scratch_folder().text, "online.ini"), ACCOUNTS_FORMAT};
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    account_book book = {file};
    accounts_switch(&book, &(account){"http://a.example", "Işık ; \"#1\" = [x]", "AAAA", 7});
    accounts_switch(&book, &(account){"http://b.example", "Ada", "BBBB"});
    accounts_switch(&book, &(account){"http://b.example", "Eda", "CCCC"});
    accounts_switch(&book, &(account){""});
    accounts_save(&book, &problems);
    accounts_free(&book);

    book = (account_book){file};
    accounts_load(&book, &problems);
    assert_no_problems(&problems);
    assert_string_equal(book.current.address, "");
    assert_int_equal(book.others.size, 3 * sizeof(account));
    const account first = accounts_for(&book, "http://a.example");
    assert_string_equal(first.name, "Işık ; \"#1\" = [x]");
    assert_string_equal(first.token, "AAAA");
    assert_int_equal(first.revision, 7);
    const account second = accounts_for(&book, "http://b.example");
    assert_string_equal(second.token, "CCCC");
    assert_int_equal(accounts_for(&book, "http://c.example").token[0], 0);
    accounts_free(&book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_cannot_break_out_of_its_header),
        cmocka_unit_test(no_account_is_lost_by_changing_server_or_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
