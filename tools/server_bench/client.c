#include "tools/server_bench/client.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool client_open(bench_client *client, int port) {
    *client = (bench_client){socket(AF_INET, SOCK_STREAM, 0)};
    const struct sockaddr_in place = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    return client->socket >= 0 && connect(client->socket, (const struct sockaddr *)&place, sizeof place) == 0;
}

void client_close(bench_client *client) {
    close(client->socket);
    buffer_free(&client->request);
    buffer_free(&client->answer);
}

static bool is_whole(const buffer *answer) {
    static const char LENGTH[] = "Content-Length: ", GAP[] = "\r\n\r\n";
    const char *text = buffer_text(answer), *gap = strstr(text, GAP), *length = strstr(text, LENGTH);
    return gap && length &&
           answer->size >= (size_t)(gap - text) + strlen(GAP) + strtoul(length + strlen(LENGTH), NULL, 10);
}

int client_call(bench_client *client, const char *method, const char *path, const char *token,
                byte_span body) {
    buffer *request = &client->request;
    buffer_clear(request);
    buffer_printf(request, "%s %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n", method, path,
                  body.size);
    if (token) {
        buffer_printf(request, "Authorization: Bearer %s\r\n", token);
    }
    buffer_append_text(request, "\r\n");
    buffer_append(request, body.data, body.size);
    if (send(client->socket, request->data, request->size, MSG_NOSIGNAL) != (ssize_t)request->size) {
        return 0;
    }
    buffer_clear(&client->answer);
    while (!is_whole(&client->answer)) {
        char piece[1 << 14];
        const ssize_t size = recv(client->socket, piece, sizeof piece, 0);
        if (size <= 0) {
            return 0;
        }
        buffer_append(&client->answer, piece, (size_t)size);
    }
    return (int)strtol(buffer_text(&client->answer) + strlen("HTTP/1.1 "), NULL, 10);
}
