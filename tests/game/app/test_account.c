#include "tests/support/test.h"

#include "game/app/online/account.h"

TEST(an_address_is_completed_or_refused) {
    static const char *const CASES[][2] = {
        {"skor.example.org", "https://skor.example.org"},
        {"skor.example.org/labirent//", "https://skor.example.org/labirent"},
        {"http://skor.example.org/", "http://skor.example.org"},
        {"https://127.0.0.1:8443", "https://127.0.0.1:8443"},
        {"127.0.0.1", "http://127.0.0.1"},
        {"localhost:8080", "http://localhost:8080"},
        {"[::1]:8080", "http://[::1]:8080"},
        {""},
        {"http://"},
        {":80"},
        {"file:///etc"},
        {"ftp://a.example"},
        {"two words"},
        {"a.example?x=1"},
        {"user@a.example"},
        {"a.example\r\nX: y"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char address[ADDRESS_BYTES];
        assert_int_equal(address_read(CASES[i][0], address), CASES[i][1] != NULL);
        if (CASES[i][1]) {
            assert_string_equal(address, CASES[i][1]);
        }
    }
}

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
        cmocka_unit_test(an_address_is_completed_or_refused),
        cmocka_unit_test(a_token_cannot_break_out_of_its_header),
        cmocka_unit_test(no_account_is_lost_by_changing_server_or_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
