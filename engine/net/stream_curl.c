// A stream over TCP. libcurl connects as if for HTTP, and then hands the connection over.
#include "engine/net/stream_thread.h"

#include "engine/base/buffer.h"
#include "engine/net/curl_library.h"

#include <stdlib.h>

enum { PIECE_BYTES = 16 << 10 };

static CURLcode send_written(net_stream *stream, const curl_library *curl, CURL *easy) {
    char bytes[PIECE_BYTES];
    const size_t count = stream_peek_written(stream, bytes, sizeof bytes);
    size_t sent = 0;
    const CURLcode result = count > 0 ? curl->curl_easy_send(easy, bytes, count, &sent) : CURLE_OK;
    stream_drop_written(stream, sent);
    return result == CURLE_AGAIN ? CURLE_OK : result;
}

static void exchange(net_stream *stream, const curl_library *curl, CURLM *multi, CURL *easy) {
    struct curl_waitfd readable = {.events = CURL_WAIT_POLLIN};
    curl->curl_easy_getinfo(easy, CURLINFO_ACTIVESOCKET, &readable.fd);
    // What was written before the stream was closed is still sent.
    for (bool is_last = false; !is_last;) {
        is_last = atomic_load(stream_unwanted(stream));
        is_last |= send_written(stream, curl, easy) != CURLE_OK;
        uint8_t bytes[PIECE_BYTES];
        size_t count = 0;
        const CURLcode result = curl->curl_easy_recv(easy, bytes, sizeof bytes, &count);
        stream_deliver(stream, (byte_span){bytes, count});
        is_last |= result != CURLE_AGAIN && count == 0;
        if (!is_last && count == 0) {
            curl->curl_multi_poll(multi, &readable, 1, STREAM_REST_MILLISECONDS, NULL);
        }
    }
}

static net_failure work(net_stream *stream, void *url) {
    const curl_library *curl = curl_library_load();
    CURL *easy = curl ? curl->curl_easy_init() : NULL;
    net_failure failure = NET_NO_LIBRARY;
    if (easy) {
        curl_library_set_url(easy, url);
        curl->curl_easy_setopt(easy, CURLOPT_CONNECT_ONLY, 1L);
        curl->curl_easy_setopt(easy, CURLOPT_SSL_ENABLE_ALPN, 0L); // or it starts to speak HTTP/2
        curl->curl_easy_setopt(easy, CURLOPT_PROXY, "");           // a web proxy would take this for HTTP
        CURLM *multi = curl->curl_multi_init();
        const CURLcode result = curl_library_perform(multi, easy, stream_unwanted(stream));
        failure = curl_library_failure(result);
        if (result == CURLE_OK) {
            stream_set_open(stream, true);
            exchange(stream, curl, multi, easy);
        }
        curl_library_end(multi, easy);
        curl->curl_easy_cleanup(easy);
    }
    free(url);
    return failure;
}

bool stream_can_connect(void) {
    return true;
}

net_stream *stream_connect(const stream_address *address) {
    buffer url = {0};
    buffer_printf(&url, "%s://%s:%d/", address->secure ? "https" : "http", address->host, address->port);
    net_stream *stream = url.failed ? NULL : stream_start(work, url.data);
    if (!stream) {
        buffer_free(&url);
    }
    return stream;
}
