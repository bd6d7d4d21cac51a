// Twitch's login over a real connection. The source is built by hand, so that its server is ours, on
// loopback.
#include "engine/base/buffer.h"
#include "engine/os/time/clock.h"
#include "game/chat/client.h"
#include "tests/support/test.h"

#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 }; // only a failing test waits this long

#define CAPABILITIES "CAP REQ :twitch.tv/tags twitch.tv/commands\r\n"

static int listener, wire;
static chat_client *client;
static buffer heard;
static double deadline;

static void poll_client(void) {
    assert_true(clock_seconds() < deadline);
    chat_client_poll(client, 1, &(chat_listener){0});
    clock_sleep(0.002);
}

static void connect_with(const char *token) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    deadline = clock_seconds() + PATIENCE_SECONDS;
    client = chat_client_open(&(chat_source){CHAT_TWITCH, ntohs(address.sin_port), false, "127.0.0.1", "oda"},
                              token);
    while ((wire = accept(listener, NULL, NULL)) < 0) {
        poll_client();
    }
}

static int disconnect(void **state) {
    (void)state;
    chat_client_close(client);
    buffer_free(&heard);
    return close(wire) | close(listener);
}

static void hear(const char *text) {
    while (!strstr(buffer_text(&heard), text)) {
        poll_client();
        char bytes[256];
        const ssize_t count = recv(wire, bytes, sizeof bytes, MSG_DONTWAIT);
        buffer_append(&heard, bytes, count > 0 ? (size_t)count : 0);
    }
}

static void say(const char *text) {
    assert_int_equal(send(wire, text, strlen(text), MSG_NOSIGNAL), strlen(text));
}

static void let_in(void) {
    say(":tmi.twitch.tv 001 oda :Welcome\r\n");
    hear("JOIN #oda\r\n");
    say("@room-id=1 :tmi.twitch.tv ROOMSTATE #oda\r\n");
    while (chat_client_status(client).condition != CHAT_CONNECTED) {
        poll_client();
    }
}

TEST(without_a_token_it_is_an_anonymous_fan) {
    connect_with(NULL);
    hear(CAPABILITIES "NICK justinfan");
    let_in();
    const char *digits = buffer_text(&heard) + strlen(CAPABILITIES "NICK justinfan");
    assert_true(strspn(digits, "0123456789") > 0);
    assert_string_equal(digits + strspn(digits, "0123456789"), "\r\nJOIN #oda\r\n");
}

TEST(a_token_is_sent_without_its_quotes) {
    connect_with(" \"oauth:abc\" ");
    hear("NICK ");
    let_in();
    assert_string_equal(buffer_text(&heard), CAPABILITIES "PASS oauth:abc\r\nNICK oda\r\nJOIN #oda\r\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(without_a_token_it_is_an_anonymous_fan, disconnect),
        cmocka_unit_test_teardown(a_token_is_sent_without_its_quotes, disconnect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
