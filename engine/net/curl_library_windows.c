// libcurl is part of the program here.
#include "engine/net/curl_library.h"

bool curl_library_find(curl_library *out) {
#define TAKE_LINKED(name) out->name = name;
    CURL_FUNCTIONS(TAKE_LINKED)
    return true;
}

// SSL_CERT_FILE belongs to OpenSSL, and Windows has its own store.
const char *curl_library_authorities(void) {
    return NULL;
}
