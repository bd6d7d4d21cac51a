// For a build without libcurl.
#include "engine/net/http.h"
#include "engine/net/stream.h"

bool http_is_built(void) {
    return false;
}

http_call *http_begin(const http_request *request) {
    (void)request;
    return NULL;
}

const http_answer *http_poll(http_call *call) {
    (void)call;
    return NULL;
}

void http_end(http_call *call) {
    (void)call;
}

void http_finish(void) {
}

bool stream_can_connect(void) {
    return false;
}

net_stream *stream_connect(const stream_address *address) {
    (void)address;
    return NULL;
}
