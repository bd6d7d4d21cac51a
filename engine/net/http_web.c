// HTTP calls through the browser's fetch.
#include "engine/net/http.h"

#include "engine/net/json_parse.h"

#include <stdlib.h>

enum { UNDER_WAY = -1, ETAG_BYTES = 128 };

// In net_web.js, which knows a call by its address in memory. `headers` has one on each line.
void fetch_begin(const http_call *call, const char *method, const char *url, const char *headers,
                 const uint8_t *body, size_t size, size_t limit, int seconds);
int fetch_status(const http_call *call); // UNDER_WAY, or as http_answer has it
net_failure fetch_failure(const http_call *call);
size_t fetch_size(const http_call *call);
void fetch_copy(const http_call *call, uint8_t *body, char *etag, size_t etag_capacity);
void fetch_end(const http_call *call);

struct http_call {
    bool done;
    arena memory;
    char etag[ETAG_BYTES];
    http_answer answer;
};

bool http_is_built(void) {
    return true;
}

http_call *http_begin(const http_request *request) {
    buffer headers = {0};
    for (int i = 0; i < HTTP_MOST_HEADERS; i++) {
        if (request->headers[i]) {
            buffer_printf(&headers, "%s\n", request->headers[i]);
        }
    }
    http_call *call = http_is_url(request->url) && !headers.failed ? calloc(1, sizeof *call) : NULL;
    if (call) {
        fetch_begin(call, request->method ? request->method : "GET", request->url, buffer_text(&headers),
                    request->body.data, request->body.size,
                    request->limit ? request->limit : HTTP_USUAL_LIMIT, HTTP_LONGEST_SECONDS);
    }
    buffer_free(&headers);
    return call;
}

static void take_answer(http_call *call, int status) {
    call->answer = (http_answer){.cause = fetch_failure(call), .etag = call->etag};
    const size_t size = fetch_size(call);
    uint8_t *body = status > 0 ? ARENA_NEW(&call->memory, uint8_t, size + 1) : NULL;
    if (body) {
        fetch_copy(call, body, call->etag, sizeof call->etag);
        call->answer.status = status;
        call->answer.body = (byte_span){body, size};
        call->answer.json = json_parse(call->answer.body, &call->memory);
    }
}

const http_answer *http_poll(http_call *call) {
    const int status = fetch_status(call);
    if (!call->done && status != UNDER_WAY) {
        take_answer(call, status);
        call->done = true;
    }
    return call->done ? &call->answer : NULL;
}

void http_end(http_call *call) {
    if (call) {
        fetch_end(call);
        arena_free(&call->memory);
        free(call);
    }
}

void http_finish(void) {
}
