#include "engine/net/curl_library.h"

#include "engine/os/shared_library.h"

#include <pthread.h>

static curl_library loaded;
static bool is_whole;

static void load(void) {
    shared_library *curl = shared_library_open("libcurl.so.4");
    curl = curl ? curl : shared_library_open("libcurl-gnutls.so.4");
    bool found = true;
#define FIND_IN_CURL(name) found &= shared_library_find(curl, #name, &loaded.name);
    CURL_FUNCTIONS(FIND_IN_CURL)
    is_whole = found && loaded.curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

const curl_library *curl_library_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_whole ? &loaded : NULL;
}
