#include "game/chat/source.h"

#include "engine/base/text.h"
#include "engine/os/abilities.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { IRC_PORT = 6667, IRC_TLS_PORT = 6697, HTTPS_PORT = 443, LAST_PORT = 65535, LONGEST_TWITCH_NAME = 25 };

static bool skip(const char **text, const char *prefix) {
    const bool found = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool copy(char *out, size_t capacity, const char *text, size_t length) {
    const bool fits = length > 0 && length < capacity;
    snprintf(out, capacity, "%.*s", fits ? (int)length : 0, text);
    return fits;
}

static bool read_twitch(const char *text, chat_source *out) {
    *out = abilities().sockets ? (chat_source){CHAT_TWITCH, IRC_TLS_PORT, true, "irc.chat.twitch.tv"}
                               : (chat_source){CHAT_TWITCH, HTTPS_PORT, true, "irc-ws.chat.twitch.tv"};
    skip(&text, "twitch:");
    const char *address = text;
    (void)(skip(&address, "https://") || skip(&address, "http://"));
    skip(&address, "www.");
    text = skip(&address, "twitch.tv/") ? address : text + (*text == '#' || *text == '@');
    const size_t length = strspn(text, LETTERS_AND_DIGITS "_");
    for (size_t i = 0; i < length && i < LONGEST_TWITCH_NAME; i++) {
        out->channel[i] = (char)text_fold((uint8_t)text[i]);
    }
    return length > 0 && length <= LONGEST_TWITCH_NAME && (!text[length] || strcmp(text + length, "/") == 0);
}

static bool read_irc(const char *text, bool secure, chat_source *out) {
    *out = (chat_source){CHAT_IRC, .secure = secure};
    const bool is_ipv6 = text[0] == '[';
    size_t length =
        is_ipv6 ? 1 + strspn(text + 1, "0123456789abcdefABCDEF:.") : strspn(text, LETTERS_AND_DIGITS ".-_");
    if ((is_ipv6 && text[length++] != ']') || !copy(out->host, sizeof out->host, text, length)) {
        return false;
    }
    text += length;
    uint32_t port = secure ? IRC_TLS_PORT : IRC_PORT;
    if ((skip(&text, ":") && !text_take_number(&text, LAST_PORT, &port)) || port == 0 || !skip(&text, "/")) {
        return false;
    }
    out->port = (int)port;
    (void)(skip(&text, "#") || skip(&text, "%23"));
    // A blank, a comma or a line end would turn the name into more of the JOIN command.
    length = 0;
    while ((uint8_t)text[length] > ' ' && text[length] != ',') {
        length++;
    }
    return !text[length] && copy(out->channel, sizeof out->channel, text, length);
}

// No shell sees this path, so it may still have the quotes of "Copy as path", or a ~ for the home folder.
static os_path read_path(const char *text) {
    const size_t length = strlen(text);
    const bool is_quoted = length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0];
    os_path path = path_of(text + is_quoted);
    if (is_quoted) {
        path.text[length - 2] = 0;
    }
    const char *rest = path.text, *home = getenv("HOME");
    return home && skip(&rest, "~/") ? path_join(home, rest) : path;
}

bool chat_source_read(const char *text, chat_source *out) {
    os_path trimmed = path_of(text_skip_blanks(text));
    trimmed.text[text_trimmed_length(trimmed.text, strlen(trimmed.text))] = 0;
    const char *rest = trimmed.text;
    if (skip(&rest, "file:")) {
        *out = (chat_source){CHAT_FILE, .path = read_path(text_skip_blanks(rest))};
        return out->path.text[0] != 0 && abilities().show_folders;
    }
    if (skip(&rest, "preview:")) {
        *out = (chat_source){CHAT_PREVIEW};
        return rest[0] == 0;
    }
    const bool secure = skip(&rest, "ircs://");
    return secure || skip(&rest, "irc://") ? read_irc(rest, secure, out) : read_twitch(rest, out);
}
