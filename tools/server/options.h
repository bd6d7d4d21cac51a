// The server's command line.
#pragma once

#include "game/lang/lang.h"

typedef struct {
    const char *listen, *database;
    const char *proxy_header;       // NULL unless a trusted proxy names the client
    int address_limit, token_limit; // requests a minute; 0 for any number
    int signup_limit;               // new players an hour from one address
    int remove_player;              // an id; -1 to serve
    bool accept_machine_runs;
    lang_id language;
    bool help, version;
} server_options;

// `words` follow the program's name and end with NULL. `problems` gets the language that they ask for.
bool server_options_read(char *const *words, const lang_set *languages, server_options *out,
                         diag_list *problems);

// Digits only, and no more than `most`.
bool read_whole_number(const char *text, int64_t most, int64_t *out);
