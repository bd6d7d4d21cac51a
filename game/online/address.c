#include "game/online/address.h"

#include "engine/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const char *skip_scheme(const char *address) {
    const char *mark = strstr(address, "://");
    return mark ? mark + strlen("://") : address;
}

// Only the usual spelling counts: "127.0.0.256" or "127.0.0.08" would be looked up as a name.
static bool is_loopback_ipv4(const char *host) {
    if (!text_starts_with(host, "127.")) {
        return false;
    }
    const char *rest = host + strlen("127");
    for (int part = 1; part < 4; part++) {
        const size_t digits = *rest == '.' ? strspn(++rest, DIGITS) : 0;
        if (digits == 0 || (digits > 1 && *rest == '0') || strtol(rest, NULL, 10) > 255) {
            return false;
        }
        rest += digits;
    }
    return !*rest;
}

bool address_is_loopback(const char *address) {
    const char *place = skip_scheme(address);
    char host[ADDRESS_BYTES];
    snprintf(host, sizeof host, "%.*s", (int)strcspn(place, "/"), place);
    char *port = strrchr(host, ':');
    if (port && !port[1 + strspn(port + 1, DIGITS)]) {
        *port = 0;
    }
    return text_same(host, "localhost") || strcmp(host, "[::1]") == 0 || is_loopback_ipv4(host);
}

bool address_is_insecure(const char *address) {
    return text_starts_with(address, "http://") && !address_is_loopback(address);
}

static bool read_address(const char *text, bool secure_by_default, char out[ADDRESS_BYTES]) {
    const char *place = skip_scheme(text);
    const bool has_scheme = place != text;
    const bool secure = has_scheme ? text_starts_with(text, "https://") : secure_by_default;
    const size_t host = strcspn(place, "/");
    size_t length = strlen(place);
    while (length > host && place[length - 1] == '/') {
        length--;
    }
    return host > 0 && place[0] != ':' && (!has_scheme || secure || text_starts_with(text, "http://")) &&
           !place[strspn(place, LETTERS DIGITS ".-_:/[]%~")] &&
           snprintf(out, ADDRESS_BYTES, "%s://%.*s", secure ? "https" : "http", (int)length, place) <
               ADDRESS_BYTES;
}

bool address_read_typed(const char *typed, char out[ADDRESS_BYTES]) {
    return read_address(typed, !address_is_loopback(typed), out);
}

bool address_read_stored(const char *stored, char out[ADDRESS_BYTES]) {
    const size_t host = strcspn(stored, "/");
    const bool plain = text_starts_with(stored, "localhost") || strspn(stored, DIGITS ".") == host ||
                       memchr(stored, ':', host);
    return read_address(stored, !plain, out);
}
