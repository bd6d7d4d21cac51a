// The socket that the server listens on, and the addresses of those who call.
#pragma once

#include "tools/server/web/exchange.h"

#include <sys/socket.h>

typedef struct {
    int socket;
    char url[80]; // with the port that it got
} listener;

// `address` is HOST:PORT or [HOST]:PORT. Port 0 takes any that is free.
bool listener_open(const char *address, listener *out, diag_list *problems);

client_address client_address_of(const struct sockaddr *peer);

// Reads the last of a header's addresses, which is the one that the proxy added. False if it is none.
bool client_address_read(const char *header, client_address *out);

// Takes what the client is still sending, for a moment: closing on unread bytes would destroy the answer.
void socket_linger(int socket);
