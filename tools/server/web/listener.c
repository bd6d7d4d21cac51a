#include "tools/server/web/listener.h"

#include "engine/os/time/clock.h"
#include "tools/server/options.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { HOST_ROOM = 256, LINGER_SECONDS = 2 };

// Drops the brackets. Returns the port, or NULL if there is none.
static const char *split_address(const char *address, char host[HOST_ROOM]) {
    const char *start = address + (address[0] == '[');
    const char *colon = strchr(start, ':');
    const bool bare_ipv6 = start == address && colon && strchr(colon + 1, ':');
    const size_t length = strcspn(start, start > address ? "]" : bare_ipv6 ? "" : ":");
    snprintf(host, HOST_ROOM, "%.*s", (int)length, start);
    colon = strchr(start + length, ':');
    return colon ? colon + 1 : NULL;
}

static void name_socket(listener *out) {
    struct sockaddr_storage own;
    socklen_t size = sizeof own;
    char host[INET6_ADDRSTRLEN] = "", port[sizeof "65535"] = "";
    if (getsockname(out->socket, (struct sockaddr *)&own, &size) == 0) {
        getnameinfo((struct sockaddr *)&own, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    }
    snprintf(out->url, sizeof out->url, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host, port);
}

// Returns an errno value, or 0.
static int bind_to(const struct addrinfo *place, listener *out) {
    const int on = 1;
    out->socket = socket(place->ai_family, SOCK_STREAM, 0);
    if (out->socket < 0) {
        return errno;
    }
    if (setsockopt(out->socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(out->socket, place->ai_addr, place->ai_addrlen) != 0 || listen(out->socket, SOMAXCONN) != 0) {
        const int error = errno;
        close(out->socket);
        return error;
    }
    name_socket(out);
    return 0;
}

bool listener_open(const char *address, listener *out, diag_list *problems) {
    char host[HOST_ROOM];
    const char *port = split_address(address, host);
    int64_t number = 0;
    if (!port || !host[0] || !read_whole_number(port, UINT16_MAX, &number)) {
        return DIAG_FAIL(problems, NOWHERE, "server.bad_address", address);
    }
    struct addrinfo *places = NULL;
    const int status = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (status != 0) {
        return DIAG_FAIL(problems, NOWHERE, "server.not_listening", address, gai_strerror(status));
    }
    int error = EADDRNOTAVAIL;
    for (const struct addrinfo *place = places; place && error && error != EADDRINUSE;
         place = place->ai_next) {
        error = bind_to(place, out);
    }
    freeaddrinfo(places);
    return !error || DIAG_FAIL(problems, NOWHERE, "server.not_listening", address, strerror(error));
}

static client_address of_ipv4(const void *bytes) {
    client_address address = {{[10] = 0xff, [11] = 0xff}};
    memcpy(address.bytes + 12, bytes, 4);
    return address;
}

static client_address of_ipv6(const struct in6_addr *whole) {
    client_address address = {{0}};
    memcpy(address.bytes, whole->s6_addr, IN6_IS_ADDR_V4MAPPED(whole) ? 16 : 8);
    return address;
}

client_address client_address_of(const struct sockaddr *peer) {
    const void *any = peer;
    return peer->sa_family == AF_INET6 ? of_ipv6(&((const struct sockaddr_in6 *)any)->sin6_addr)
                                       : of_ipv4(&((const struct sockaddr_in *)any)->sin_addr);
}

bool client_address_read(const char *header, client_address *out) {
    const char *comma = strrchr(header, ',');
    const char *last = comma ? comma + 1 : header;
    char host[HOST_ROOM];
    split_address(last + strspn(last, " \t"), host);
    struct in6_addr parsed;
    if (inet_pton(AF_INET, host, &parsed) == 1) {
        *out = of_ipv4(&parsed);
    } else if (inet_pton(AF_INET6, host, &parsed) == 1) {
        *out = of_ipv6(&parsed);
    } else {
        return false;
    }
    return true;
}

void socket_linger(int socket) {
    shutdown(socket, SHUT_WR);
    const double end = clock_seconds() + LINGER_SECONDS;
    char unread[1 << 14];
    struct pollfd watched = {socket, POLLIN};
    while (clock_seconds() < end && poll(&watched, 1, LINGER_SECONDS * 1000) > 0 &&
           recv(socket, unread, sizeof unread, 0) > 0) {
    }
}
