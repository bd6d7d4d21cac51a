// HTTP, through libmicrohttpd, with a thread for each connection.
#pragma once

#include "tools/server/web/exchange.h"

typedef struct {
    const service *server;
    const char *proxy_header; // NULL unless a trusted proxy names the client
    struct MHD_Daemon *daemon;
} http_server;

// Takes the listening socket. `http` stays where it is until it is stopped.
bool http_start(http_server *http, int socket);

// Waits for the handlers that are running.
void http_stop(http_server *http);
