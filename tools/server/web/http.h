// HTTP, through libmicrohttpd, with a thread for each connection.
#pragma once

#include "tools/server/web/deadlines.h"
#include "tools/server/web/exchange.h"

typedef struct {
    const service *server;
    const char *proxy_header; // NULL unless a trusted proxy names the client
    struct MHD_Daemon *daemon;
    deadline_list deadlines;
} http_server;

// Takes the listening socket. `http` stays where it is until it is stopped.
bool http_start(http_server *http, int socket);

// Drops the connections that are too slow with a request or an answer. Call it several times a second.
void http_poll_deadlines(http_server *http);

// Waits for the handlers that are running.
void http_stop(http_server *http);
