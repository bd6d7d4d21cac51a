// One line of IRC, with IRCv3's tags, cut into its parts:
//
//     @id=7;display-name=Ada :ada!ada@host PRIVMSG #channel :hello there
//      └─ tags               └─ nick      └─ command └─ parameters
#pragma once

#include "engine/base/common.h"

enum { IRC_MOST_PARAMETERS = 4 }; // the last takes the rest of the line

// Each points into the line, and is "" if the line lacks it.
typedef struct {
    const char *id, *user_id, *display_name, *sent_at; // tags
    const char *nick, *command;
    const char *parameters[IRC_MOST_PARAMETERS];
} irc_message;

// `line` has no line end, and is changed.
irc_message irc_parse(char *line);
