#include "tests/support/test.h"

#include "game/online/account.h"

TEST(a_token_cannot_break_out_of_its_header) {
    char token[TOKEN_BYTES];
    assert_true(token_read("7q2m 0xkd-9FHA", token));
    assert_string_equal(token, "7q2m0xkd-9FHA");
    assert_false(token_read("7Q2M\r\nHost: x", token));
    assert_false(token_read("  ", token));
}

static diag_list problems;

static store *new_store(void) {
    static store home;
    problems.phrases = test_phrases(LANG_ENGLISH);
    store_open(&home, test_scratch_folder().text, false, &problems);
    return &home;
}

static void join(account_book *book, account player) {
    accounts_switch(book, &player);
    assert_true(store_save(&book->file));
}

TEST(a_window_that_names_a_server_finds_the_player_that_another_made_there) {
    store *home = new_store();
    account_book first = {0}, second = {0};
    store_attach(home, &first.file, &ACCOUNTS_FILE);
    store_attach(home, &second.file, &ACCOUNTS_FILE);
    join(&first, (account){"https://a.example", "Ada", "AAAA"});
    accounts_free(&first);
    join(&second, accounts_for(&second, "https://a.example"));
    assert_string_equal(second.current.token, "AAAA");
    assert_true(second.changed_elsewhere);
    accounts_free(&second);
}

TEST(two_windows_that_each_join_keep_both_codes) {
    store *home = new_store();
    account_book first = {0}, second = {0};
    store_attach(home, &first.file, &ACCOUNTS_FILE);
    store_attach(home, &second.file, &ACCOUNTS_FILE);
    join(&first, (account){"https://a.example", "Ada", "AAAA"});
    join(&second, (account){"https://b.example", "Eda", "BBBB"});
    store_flush(home);
    assert_string_equal(first.current.token, "BBBB");
    assert_string_equal(accounts_for(&second, "https://a.example").token, "AAAA");
    accounts_free(&first);
    accounts_free(&second);
}

TEST(a_code_that_the_server_forgot_is_kept_but_not_used_again) {
    account_book book = {0};
    store_attach(new_store(), &book.file, &ACCOUNTS_FILE);
    join(&book, (account){"https://a.example", "Ada", "AAAA"});
    join(&book, (account){"https://a.example", "Ada"});
    assert_string_equal(book.current.token, "");
    assert_string_equal(((account *)book.others.data)->token, "AAAA");
    accounts_free(&book);
}

TEST(a_code_that_a_release_without_merging_wrote_over_is_put_back) {
    store *home = new_store();
    account_book book = {0};
    store_attach(home, &book.file, &ACCOUNTS_FILE);
    join(&book, (account){"https://a.example", "Ada", "AAAA"});
    test_write_file(home->folder.text, "online.ini",
                    "[file]\nformat = 1\n[server]\naddress =\n; --- end ---");
    store_flush(home);
    accounts_free(&book);
    book = (account_book){0};
    store_attach(home, &book.file, &ACCOUNTS_FILE);
    assert_string_equal(accounts_for(&book, "https://a.example").token, "AAAA");
    accounts_free(&book);
}

TEST(no_account_is_lost_by_changing_server_or_player) {
    store *home = new_store();
    account_book book = {0};
    store_attach(home, &book.file, &ACCOUNTS_FILE);
    accounts_switch(&book, &(account){"http://a.example", "Işık ; \"#1\" = [x]", "AAAA", 7});
    accounts_switch(&book, &(account){"http://b.example", "Ada", "BBBB"});
    accounts_switch(&book, &(account){"http://b.example", "Eda", "CCCC"});
    accounts_switch(&book, &(account){""});
    assert_true(store_save(&book.file));
    accounts_free(&book);

    book = (account_book){0};
    store_attach(home, &book.file, &ACCOUNTS_FILE);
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
        cmocka_unit_test(a_window_that_names_a_server_finds_the_player_that_another_made_there),
        cmocka_unit_test(two_windows_that_each_join_keep_both_codes),
        cmocka_unit_test(a_code_that_the_server_forgot_is_kept_but_not_used_again),
        cmocka_unit_test(a_code_that_a_release_without_merging_wrote_over_is_put_back),
        cmocka_unit_test(no_account_is_lost_by_changing_server_or_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
