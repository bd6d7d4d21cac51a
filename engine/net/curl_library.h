// libcurl, loaded by the first call. It brings thirty more libraries with it, which a player who never goes
// online should neither need nor wait for. Only engine/net includes this.
#pragma once

#include "engine/base/common.h"

#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>

// clang-format off
#define CURL_FUNCTIONS(X) \
    X(curl_global_init) X(curl_easy_init) X(curl_easy_cleanup) X(curl_easy_setopt) \
    X(curl_easy_getinfo) X(curl_slist_append) X(curl_slist_free_all) X(curl_multi_init) \
    X(curl_multi_cleanup) X(curl_multi_add_handle) X(curl_multi_remove_handle) X(curl_multi_perform) \
    X(curl_multi_poll) X(curl_multi_info_read)
// clang-format on

// curl.h makes macros of these, which would rename the members.
#undef curl_easy_setopt
#undef curl_easy_getinfo

typedef struct {
#define DECLARE(name) __typeof__(name) *(name);
    CURL_FUNCTIONS(DECLARE)
#undef DECLARE
} curl_library;

const curl_library *curl_library_load(void); // NULL if it is not installed; any thread may ask
