// The client against a scripted server: this program stands in for engine/net's streams, and sets the clock.
#include "engine/base/buffer.h"
#include "engine/net/stream.h"
#include "game/chat/client.h"
#include "tests/support/test.h"

#include <string.h>

struct net_stream {
    stream_phase phase;
    buffer incoming, sent;
    size_t read;
};

static net_stream server;
static int connections, bans;
static chat_client *client;
static double now;
static chat_message last;
static viewer_id banned;

net_stream *stream_connect(const stream_address *address) {
    (void)address;
    connections++;
    server.phase = STREAM_OPEN;
    return &server;
}

net_stream *stream_follow_file(const char *path) {
    (void)path;
    return stream_connect(NULL);
}

stream_phase stream_phase_of(net_stream *stream) {
    return stream->read < stream->incoming.size ? STREAM_OPEN : stream->phase;
}

net_failure stream_failure(net_stream *stream) {
    (void)stream;
    return NET_BROKE_OFF;
}

size_t stream_read(net_stream *stream, char *bytes, size_t most) {
    const size_t left = stream->incoming.size - stream->read, count = left < most ? left : most;
    memcpy(bytes, buffer_text(&stream->incoming) + stream->read, count);
    stream->read += count;
    return count;
}

bool stream_write(net_stream *stream, const char *text) {
    buffer_append_text(&stream->sent, text);
    return true;
}

void stream_close(net_stream *stream) {
    if (stream) {
        buffer_free(&stream->incoming);
        buffer_free(&stream->sent);
        stream->read = 0;
    }
}

static void on_message(chat_listener *self, const chat_message *message) {
    (void)self;
    last = *message;
}

static void on_ban(chat_listener *self, viewer_id login) {
    (void)self;
    banned = login;
    bans++;
}

static chat_status pass(double seconds) {
    now += seconds;
    chat_client_poll(client, now, &(chat_listener){on_message, on_ban});
    return chat_client_status(client);
}

static chat_status say(const char *lines) {
    buffer_append_text(&server.incoming, lines);
    return pass(0);
}

static void begin(const char *text, const char *token) {
    chat_source source;
    assert_true(chat_source_read(text, &source));
    chat_client_close(client);
    connections = bans = 0;
    client = chat_client_open(&source, token);
    pass(1);
}

static void join(void) {
    begin("twitch:oda", NULL);
    assert_int_equal(say(":tmi.twitch.tv 001 j :Welcome\r\n").condition, CHAT_CONNECTING);
    assert_int_equal(say(":j!j@j JOIN #oda\r\n").condition, CHAT_CONNECTED);
}

static bool has_sent(const char *text) {
    return strstr(buffer_text(&server.sent), text) != NULL;
}

TEST(it_logs_in_without_a_password_and_answers_pings) {
    join();
    assert_true(has_sent("CAP REQ :twitch.tv/tags twitch.tv/commands\r\nNICK justinfan"));
    assert_true(has_sent("\r\nJOIN #oda\r\n"));
    say("PING :tmi.twitch.tv\r\n");
    assert_true(has_sent("PONG :tmi.twitch.tv\r\n"));
}

TEST(the_token_goes_only_to_twitch) {
    begin("twitch:oda", "oauth:abc\r\n");
    assert_true(has_sent("PASS oauth:abc\r\nNICK oda\r\n"));
    assert_int_equal(say(":tmi.twitch.tv NOTICE * :Login authentication failed\r\n").condition,
                     CHAT_LOGIN_REFUSED);
    begin("ircs://localhost/oda", "abc");
    assert_true(has_sent("USER ") && !has_sent("abc"));
}

TEST(repeats_whispers_and_other_channels_do_not_count) {
    join();
    say("@id=1;user-id=5;display-name=ADA :ada!a@a PRIVMSG #oda :2\r\n");
    assert_string_equal(last.name.text, "ADA");
    const chat_status status = say("@id=2 :b!b@b PRIVMSG #Oda :1\r\n@id=1 :ada!a@a PRIVMSG #oda :2\r\n"
                                   ":c!c@c PRIVMSG #other :1\r\n:c!c@c PRIVMSG j :1\r\n");
    assert_int_equal(status.messages, 2);
    assert_string_equal(last.name.text, "b");
}

TEST(a_ban_names_the_login) {
    join();
    say("@user-id=5;display-name=Başka :ada!a@a PRIVMSG #oda :2\r\n");
    say("@ban-duration=5 :tmi.twitch.tv CLEARCHAT #oda :ada\r\n");
    assert_true(banned == last.login);
    say(":tmi.twitch.tv CLEARCHAT #oda\r\n");
    assert_true(bans == 2 && banned == 0);
}

TEST(a_burst_is_spread_over_polls_and_none_is_lost) {
    join();
    for (int i = 0; i < 10000; i++) {
        buffer_printf(&server.incoming, "@id=%d :v%d!v@v PRIVMSG #oda :1\r\n", i, i);
    }
    server.phase = STREAM_ENDED;
    assert_in_range(pass(0).messages, 1, 2000);
    while (pass(0).condition == CHAT_CONNECTED) {
    }
    assert_int_equal(chat_client_status(client).messages, 10000);
}

TEST(a_huge_line_is_cut_and_the_next_is_read) {
    begin("file:chat.txt", NULL);
    for (int i = 0; i < 50000; i++) {
        buffer_append(&server.incoming, "x\0\xff: ", 5);
    }
    buffer_append_text(&server.incoming, "\n YT:ada : 3\nno colon\n");
    for (int i = 0; i < 10; i++) {
        pass(0);
    }
    assert_int_equal(chat_client_status(client).messages, 2);
    assert_string_equal(last.name.text, "YT:ada");
}

TEST(the_wait_doubles_up_to_a_minute_and_a_steady_connection_resets_it) {
    static const int WAITS[] = {1, 2, 4, 8, 16, 32, 60, 60};
    begin("irc://localhost/oda", NULL);
    for (int i = 0; i < COUNT_OF(WAITS); i++) {
        server.phase = STREAM_ENDED;
        assert_int_equal(pass(0).condition, CHAT_UNREACHABLE);
        pass(WAITS[i] - 0.5);
        assert_int_equal(connections, i + 1);
        pass(0.5);
        assert_int_equal(connections, i + 2);
    }
    say(":s 001 j :Hi\r\n:j JOIN :#oda\r\n");
    server.phase = STREAM_ENDED;
    pass(30);
    pass(1);
    assert_int_equal(connections, COUNT_OF(WAITS) + 2);
}

TEST(it_reconnects_when_asked) {
    join();
    assert_int_equal(say(":tmi.twitch.tv RECONNECT\r\n").condition, CHAT_CONNECTING);
    pass(1);
    assert_true(connections == 2 && has_sent("NICK "));
}

TEST(silence_is_named_by_how_far_the_login_got) {
    begin("twitch:oda", NULL);
    say("HTTP/1.1 400 Bad Request\r\n");
    assert_int_equal(pass(16).condition, CHAT_NOT_IRC);
    begin("twitch:oda", NULL);
    say(":s 001 j :Hi\r\n");
    assert_int_equal(pass(16).condition, CHAT_NO_CHANNEL);
    join();
    assert_int_equal(pass(61).condition, CHAT_CONNECTED);
    assert_true(has_sent("PING :"));
    assert_int_equal(pass(16).cause, NET_TIMED_OUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_logs_in_without_a_password_and_answers_pings),
        cmocka_unit_test(the_token_goes_only_to_twitch),
        cmocka_unit_test(repeats_whispers_and_other_channels_do_not_count),
        cmocka_unit_test(a_ban_names_the_login),
        cmocka_unit_test(a_burst_is_spread_over_polls_and_none_is_lost),
        cmocka_unit_test(a_huge_line_is_cut_and_the_next_is_read),
        cmocka_unit_test(the_wait_doubles_up_to_a_minute_and_a_steady_connection_resets_it),
        cmocka_unit_test(it_reconnects_when_asked),
        cmocka_unit_test(silence_is_named_by_how_far_the_login_got),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
