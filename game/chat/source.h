// Where chat comes from, as a streamer writes it:
//
//     twitch:CHANNEL             also the channel's bare name, or its address on twitch.tv
//     irc://HOST:PORT/CHANNEL    or ircs://, over TLS; the port may be left out
//     file:PATH                  lines of "name: message" that another program appends
//     preview:                   made-up viewers, which need no client
#pragma once

#include "engine/os/files/path.h"

typedef enum { CHAT_TWITCH, CHAT_IRC, CHAT_FILE, CHAT_PREVIEW } chat_source_kind;

typedef struct {
    chat_source_kind kind;
    int port;
    bool secure;
    char host[256];
    char channel[64]; // without its #
    os_path path;
} chat_source;

bool chat_source_read(const char *text, chat_source *out);
