// HTTP calls, each on a thread of its own or made by the browser, so that no frame waits for the network. A
// call is one request and its answer. Use from one thread.
//
//     http_call *call = http_begin(&(http_request){.url = url});
//     const http_answer *answer = http_poll(call); // each frame, until it is not NULL
//     http_end(call);
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/text.h"
#include "engine/net/failure.h"
#include "engine/net/json_node.h"

#include <string.h>

enum { HTTP_MOST_HEADERS = 4, HTTP_USUAL_LIMIT = 1 << 20, HTTP_LONGEST_SECONDS = 60 };

// All of it is copied.
typedef struct {
    const char *method;                     // NULL means GET
    const char *url;                        // http or https; no redirect is followed
    const char *headers[HTTP_MOST_HEADERS]; // as "Name: value"; NULLs are skipped
    byte_span body;
    size_t limit; // of the answer's body; 0 means HTTP_USUAL_LIMIT
    bool direct;  // no proxy that the environment names is used
} http_request;

typedef struct {
    int status;        // 0 when no whole answer came
    net_failure cause; // of that
    byte_span body;
    const json_node *json; // NULL unless the body is JSON
    const char *etag;      // "" for none
} http_answer;

typedef struct http_call http_call;

static inline bool http_is_url(const char *text) {
    return text_starts_with(text, "http://") || text_starts_with(text, "https://");
}

bool http_is_built(void); // false where libcurl was missing at build time

http_call *http_begin(const http_request *request); // NULL if no call can be made

// NULL while the call is under way. The answer lasts until http_end.
const http_answer *http_poll(http_call *call);

// Breaks the call off if need be, without waiting for its thread. Takes NULL.
void http_end(http_call *call);

// Waits for the threads of the calls that were broken off. Call it before the program ends.
void http_finish(void);
