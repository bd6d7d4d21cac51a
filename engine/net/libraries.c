#include "engine/net/libraries.h"

#include "engine/os/shared_library.h"

#include <pthread.h>

static net_libraries loaded;
static bool is_whole;

static void load(void) {
    shared_library *curl = shared_library_open("libcurl.so.4");
    curl = curl ? curl : shared_library_open("libcurl-gnutls.so.4");
    shared_library *cjson = shared_library_open("libcjson.so.1");
    bool found = true;
#define FIND_IN_CURL(name) found &= shared_library_find(curl, #name, &loaded.name);
#define FIND_IN_CJSON(name) found &= shared_library_find(cjson, #name, &loaded.name);
    CURL_FUNCTIONS(FIND_IN_CURL)
    CJSON_FUNCTIONS(FIND_IN_CJSON)
    is_whole = found && loaded.curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

const net_libraries *net_libraries_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_whole ? &loaded : NULL;
}
