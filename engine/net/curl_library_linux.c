// libcurl brings thirty more libraries with it, which a player who never goes online should neither need nor
// wait for. So it is loaded when it is first wanted.
#include "engine/net/curl_library.h"

#include "engine/os/process/shared_library.h"

#include <stdlib.h>

bool curl_library_find(curl_library *out) {
    shared_library *curl = shared_library_open("libcurl.so.4");
    curl = curl ? curl : shared_library_open("libcurl-gnutls.so.4");
    bool found = true;
#define FIND_IN_CURL(name) found &= shared_library_find(curl, #name, &out->name);
    CURL_FUNCTIONS(FIND_IN_CURL)
    return found;
}

void curl_library_set_trust(const curl_library *curl, CURL *easy) {
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities && authorities[0]) {
        curl->curl_easy_setopt(easy, CURLOPT_CAINFO, authorities);
    }
}
