// Just enough HTTP to time the server: one connection on loopback, kept open.
#pragma once

#include "engine/base/buffer.h"

typedef struct {
    int socket;
    buffer request, answer;
} bench_client;

bool client_open(bench_client *client, int port);
void client_close(bench_client *client);

// Returns the status, or 0 if there was no whole answer. `token` may be NULL.
int client_call(bench_client *client, const char *method, const char *path, const char *token,
                byte_span body);
