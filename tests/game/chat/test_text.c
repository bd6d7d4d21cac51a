// Sources, names and lines of IRC.
#include "game/chat/irc.h"
#include "game/chat/name.h"
#include "game/chat/source.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST(a_twitch_channel_may_be_written_as_people_paste_it) {
    static const char *const SPELLINGS[] = {
        "twitch:Kanal_1",   " kanal_1 ", "#KANAL_1", "@kanal_1", "https://www.twitch.tv/Kanal_1/",
        "twitch.tv/kanal_1"};
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        chat_source source;
        assert_true(chat_source_read(SPELLINGS[i], &source));
        assert_true(source.kind == CHAT_TWITCH && source.secure && source.port == 6697);
        assert_string_equal(source.host, "irc.chat.twitch.tv");
        assert_string_equal(source.channel, "kanal_1");
    }
}

TEST(irc_addresses_and_files_are_read) {
    chat_source source;
    assert_true(chat_source_read("irc://127.0.0.1:7000/#Oda", &source));
    assert_true(source.kind == CHAT_IRC && !source.secure && source.port == 7000);
    assert_string_equal(source.channel, "Oda");
    assert_true(chat_source_read("ircs://[::1]/oda", &source));
    assert_true(source.secure && source.port == 6697);
    assert_string_equal(source.host, "[::1]");
    assert_true(chat_source_read("file:C:/My chat.txt", &source));
    assert_string_equal(source.path.text, "C:/My chat.txt");
}

TEST(a_file_may_be_named_as_people_paste_it) {
    static const char *const SPELLINGS[] = {"file:/home/ada/my chat.txt", "file: /home/ada/my chat.txt",
                                            "file:\"/home/ada/my chat.txt\"", "file:~/my chat.txt",
                                            "file:'~/my chat.txt'"};
    setenv("HOME", "/home/ada", 1);
    chat_source source;
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        assert_true(chat_source_read(SPELLINGS[i], &source));
        assert_string_equal(source.path.text, "/home/ada/my chat.txt");
    }
    assert_false(chat_source_read("file:\"\"", &source));
}

TEST(other_sources_are_refused) {
    static const char *const BAD[] = {"",
                                      "twitch:",
                                      "file:",
                                      "two words",
                                      "youtube:x",
                                      "irc://host",
                                      "irc://host/",
                                      "irc://host:0/a",
                                      "irc://host:70000/a",
                                      "irc://a@b/c",
                                      "irc://host/a\r\nQUIT",
                                      "irc://host/a,b",
                                      "irc://[::1/a",
                                      "irc://["};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        chat_source source;
        assert_false(chat_source_read(BAD[i], &source));
    }
}

TEST(names_stay_short_visible_text) {
    static const char *const NAMES[][2] = {
        {"Şükrü_42", "Şükrü_42"},
        {"<b>%s{0}</b>", "<b>%s{0}</b>"},
        {"a\xe2\x80\xae"
         "b\xe2\x80\xac\u200bc\x1b\n\xff",
         "abc"},
        {"  a \t\u00a0 b ", "a b"},
        {"x\u0300\u0301\u0302\u0303y", "x\u0300y"},
        {"\u3164\u200d", ""},
        {"12345678901234567890", "12345678901234567890"},
        {"123456789012345678901", "1234567890123456789…"},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const viewer_name name = viewer_name_of(NAMES[i][0]);
        assert_string_equal(name.text, NAMES[i][1]);
    }
}

TEST(a_line_is_cut_into_its_parts) {
    char line[] = "@room-id=1;display-name=A\\sb\\:\\;id=7;user-id=9;flag :ab!ab@host  PRIVMSG #oda :a :b  c";
    const irc_message message = irc_parse(line);
    assert_string_equal(message.display_name, "A b;");
    assert_string_equal(message.id, "7");
    assert_string_equal(message.user_id, "9");
    assert_string_equal(message.nick, "ab");
    assert_string_equal(message.command, "PRIVMSG");
    assert_string_equal(message.parameters[0], "#oda");
    assert_string_equal(message.parameters[1], "a :b  c");
    assert_string_equal(message.parameters[2], "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_twitch_channel_may_be_written_as_people_paste_it),
        cmocka_unit_test(irc_addresses_and_files_are_read),
        cmocka_unit_test(a_file_may_be_named_as_people_paste_it),
        cmocka_unit_test(other_sources_are_refused),
        cmocka_unit_test(names_stay_short_visible_text),
        cmocka_unit_test(a_line_is_cut_into_its_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
