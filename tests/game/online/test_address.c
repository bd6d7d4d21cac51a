#include "tests/support/test.h"

#include "game/online/address.h"

typedef struct {
    const char *text, *url; // no URL means that it is refused
} address_case;

static void expect(bool (*read)(const char *, char[ADDRESS_BYTES]), const address_case *cases, int count) {
    for (const address_case *one = cases; one < cases + count; one++) {
        char url[ADDRESS_BYTES];
        assert_string_equal(read(one->text, url) ? url : "refused", one->url ? one->url : "refused");
    }
}

TEST(a_typed_address_is_https_except_on_loopback) {
    static const address_case CASES[] = {
        {"skor.example.org", "https://skor.example.org"},
        {"skor.example.org/labirent//", "https://skor.example.org/labirent"},
        {"skor.example.org:443", "https://skor.example.org:443"},
        {"skor.example.org:8080/localhost", "https://skor.example.org:8080/localhost"},
        {"192.0.2.7", "https://192.0.2.7"},
        {"192.0.2.7:8080", "https://192.0.2.7:8080"},
        {"[2001:db8::1]:8080", "https://[2001:db8::1]:8080"},
        {"localhost.example.org", "https://localhost.example.org"},
        {"127.0.0.1.example.org:80", "https://127.0.0.1.example.org:80"},
        {"127.0.0.256", "https://127.0.0.256"},
        {"127.0.0.08", "https://127.0.0.08"},
        {"127.0.0.1", "http://127.0.0.1"},
        {"127.8.0.255:8080/a", "http://127.8.0.255:8080/a"},
        {"LocalHost:8080", "http://LocalHost:8080"},
        {"[::1]", "http://[::1]"},
        {"[::1]:8080", "http://[::1]:8080"},
        {"http://skor.example.org/", "http://skor.example.org"},
        {"https://127.0.0.1:8443", "https://127.0.0.1:8443"},
    };
    expect(address_read_typed, CASES, COUNT_OF(CASES));
}

TEST(what_is_no_web_address_is_refused) {
    static const address_case CASES[] = {
        {""},
        {"http://"},
        {":80"},
        {"file:///etc"},
        {"ftp://a.example"},
        {"two words"},
        {"a.example?x=1"},
        {"user@a.example"},
        {"localhost:80@a.example"},
        {"a.example\r\nX: y"},
    };
    expect(address_read_typed, CASES, COUNT_OF(CASES));
    expect(address_read_stored, CASES, COUNT_OF(CASES));
}

TEST(a_stored_address_means_what_it_did_in_the_first_release) {
    static const address_case CASES[] = {
        {"http://skor.example.org:8080", "http://skor.example.org:8080"},
        {"https://192.0.2.7", "https://192.0.2.7"},
        {"skor.example.org", "https://skor.example.org"},
        {"skor.example.org:8080", "http://skor.example.org:8080"},
        {"192.0.2.7", "http://192.0.2.7"},
        {"localhost", "http://localhost"},
    };
    expect(address_read_stored, CASES, COUNT_OF(CASES));
}

TEST(only_http_that_leaves_this_computer_is_insecure) {
    assert_true(address_is_insecure("http://192.0.2.7:8080"));
    assert_true(address_is_insecure("http://localhost.example.org"));
    assert_false(address_is_insecure("https://192.0.2.7"));
    assert_false(address_is_insecure("http://127.0.0.1:8080"));
    assert_false(address_is_insecure(""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_address_is_https_except_on_loopback),
        cmocka_unit_test(what_is_no_web_address_is_refused),
        cmocka_unit_test(a_stored_address_means_what_it_did_in_the_first_release),
        cmocka_unit_test(only_http_that_leaves_this_computer_is_insecure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
