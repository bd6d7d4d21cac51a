#include "game/chat/irc.h"

#include <string.h>

// Ends the text at the first separator, and steps past that.
static char *cut_at(char **rest, char separator) {
    char *part = *rest;
    char *end = strchr(part, separator);
    *rest = end ? end + 1 : part + strlen(part);
    if (end) {
        *end = 0;
    }
    return part;
}

static char *next_word(char **rest) {
    char *word = cut_at(rest, ' ');
    *rest += strspn(*rest, " ");
    return word;
}

static char *unescape(char *value) {
    static const char ESCAPES[] = ":srn", MEANINGS[] = "; \r\n";
    char *out = value;
    for (const char *in = value; *in; in++) {
        if (*in != '\\') {
            *out++ = *in;
        } else if (in[1]) {
            const char *escape = strchr(ESCAPES, *++in);
            *out++ = *(escape ? MEANINGS + (escape - ESCAPES) : in);
        }
    }
    *out = 0;
    return value;
}

static void read_tags(char *tags, irc_message *message) {
    while (*tags) {
        char *value = cut_at(&tags, ';');
        const char *key = cut_at(&value, '=');
        if (strcmp(key, "id") == 0) {
            message->id = value;
        } else if (strcmp(key, "user-id") == 0) {
            message->user_id = value;
        } else if (strcmp(key, "tmi-sent-ts") == 0) {
            message->sent_at = value;
        } else if (strcmp(key, "display-name") == 0) {
            message->display_name = unescape(value);
        }
    }
}

irc_message irc_parse(char *line) {
    irc_message message = {"", "", "", "", ""};
    if (*line == '@') {
        read_tags(next_word(&line) + 1, &message);
    }
    if (*line == ':') {
        char *prefix = next_word(&line) + 1;
        prefix[strcspn(prefix, "!@")] = 0;
        message.nick = prefix;
    }
    message.command = next_word(&line);
    for (int i = 0; i < IRC_MOST_PARAMETERS; i++) {
        if (*line == ':' || i + 1 == IRC_MOST_PARAMETERS) {
            message.parameters[i] = line + (*line == ':');
            line += strlen(line);
        } else {
            message.parameters[i] = next_word(&line);
        }
    }
    return message;
}
