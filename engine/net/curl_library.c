#include "engine/net/curl_library.h"

#include <pthread.h>

enum { POLL_MILLISECONDS = 5 };

static const long CONNECT_SECONDS = 10;

static curl_library loaded;
static bool is_whole;

static void load(void) {
    is_whole = curl_library_find(&loaded) && loaded.curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

const curl_library *curl_library_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_whole ? &loaded : NULL;
}

void curl_library_set_url(CURL *easy, const char *url) {
    loaded.curl_easy_setopt(easy, CURLOPT_URL, url);
    loaded.curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    loaded.curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, CONNECT_SECONDS);
    // Windows would otherwise refuse a certificate whenever its issuer's list of revoked ones is out of
    // reach.
    loaded.curl_easy_setopt(easy, CURLOPT_SSL_OPTIONS, (long)CURLSSLOPT_REVOKE_BEST_EFFORT);
#if LIBCURL_VERSION_NUM >= 0x075700
    loaded.curl_easy_setopt(easy, CURLOPT_QUICK_EXIT,
                            1L); // or ending a call waits for a name to be looked up
#endif
    curl_library_set_trust(&loaded, easy);
}

// Through the multi interface, which can be left at any moment.
CURLcode curl_library_perform(CURLM *multi, CURL *easy, const atomic_bool *unwanted) {
    if (!multi) {
        return CURLE_OUT_OF_MEMORY;
    }
    loaded.curl_multi_add_handle(multi, easy);
    int running = 0;
    while (loaded.curl_multi_perform(multi, &running) == CURLM_OK && running > 0 && !atomic_load(unwanted)) {
        loaded.curl_multi_poll(multi, NULL, 0, POLL_MILLISECONDS, NULL);
    }
    const CURLMsg *ending = loaded.curl_multi_info_read(multi, &running);
    return ending ? ending->data.result : CURLE_GOT_NOTHING;
}

void curl_library_end(CURLM *multi, CURL *easy) {
    if (multi) {
        loaded.curl_multi_remove_handle(multi, easy);
        loaded.curl_multi_cleanup(multi);
    }
}

net_failure curl_library_failure(CURLcode result) {
    switch (result) {
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_URL_MALFORMAT:
        return NET_NO_SUCH_HOST;
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_CONNECT:
        return NET_NO_CONNECTION;
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_ABORTED_BY_CALLBACK: // the one that checks certificates on Windows
        return NET_NOT_SECURE;
    case CURLE_OPERATION_TIMEDOUT:
        return NET_TIMED_OUT;
    case CURLE_WRITE_ERROR:
        return NET_TOO_LONG;
    default:
        return NET_BROKE_OFF;
    }
}
