// libcurl, set up by the first call. Only engine/net includes this.
#pragma once

#include "engine/base/common.h"
#include "engine/net/failure.h"

#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>
#include <stdatomic.h>

// clang-format off
#define CURL_FUNCTIONS(X) \
    X(curl_global_init) X(curl_easy_init) X(curl_easy_cleanup) X(curl_easy_setopt) \
    X(curl_easy_getinfo) X(curl_slist_append) X(curl_slist_free_all) X(curl_multi_init) \
    X(curl_multi_cleanup) X(curl_multi_add_handle) X(curl_multi_remove_handle) X(curl_multi_perform) \
    X(curl_multi_poll) X(curl_multi_info_read) X(curl_easy_send) X(curl_easy_recv)
// clang-format on

// curl.h makes macros of these, which would rename the members.
#undef curl_easy_setopt
#undef curl_easy_getinfo

typedef struct {
#define DECLARE(name) __typeof__(name) *(name);
    CURL_FUNCTIONS(DECLARE)
#undef DECLARE
} curl_library;

// Each platform has its own of these two.
bool curl_library_find(curl_library *out);
void curl_library_set_trust(const curl_library *curl, CURL *easy); // in servers' certificates

const curl_library *curl_library_load(void); // NULL if it is not installed; any thread may ask

// The rest is for after it has loaded.

// Also sets the options that all our connections share.
void curl_library_set_url(CURL *easy, const char *url);

// Adds `easy` to `multi`, which may be NULL, and runs it until it is done or `unwanted` is set.
CURLcode curl_library_perform(CURLM *multi, CURL *easy, const atomic_bool *unwanted);
void curl_library_end(CURLM *multi, CURL *easy); // frees `multi`

net_failure curl_library_failure(CURLcode result);
