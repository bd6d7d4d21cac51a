#include "engine/net/http.h"

#include "engine/base/arena.h"
#include "engine/net/curl_library.h"
#include "engine/net/json_parse.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct http_call {
    pthread_t thread;
    atomic_bool unwanted, done;
    arena memory; // the thread's, until it is done
    http_request request;
    buffer sent, received;
    http_answer answer;
    http_call *next;
};

static http_call *ended; // whose threads have yet to be joined

bool http_is_built(void) {
    return true;
}

static size_t take_body(char *bytes, size_t size, size_t count, void *owner) {
    http_call *call = owner;
    if (call->received.size + size * count > call->request.limit) {
        return 0;
    }
    buffer_append(&call->received, bytes, size * count);
    return call->received.failed ? 0 : size * count;
}

static size_t take_header(char *line, size_t size, size_t count, void *owner) {
    static const char NAME[] = "etag:";
    enum { NAME_LENGTH = sizeof NAME - 1, CASE_BIT = 0x20 };
    http_call *call = owner;
    bool matches = size * count > NAME_LENGTH;
    for (int i = 0; matches && i < NAME_LENGTH; i++) {
        matches = (line[i] | CASE_BIT) == NAME[i];
    }
    char *value =
        matches ? arena_copy_span(&call->memory, line + NAME_LENGTH, size * count - NAME_LENGTH) : NULL;
    if (value) {
        value[strcspn(value, "\r\n")] = 0;
        call->answer.etag = value + strspn(value, " ");
    }
    return size * count;
}

static void describe(http_call *call, const curl_library *curl, CURL *easy, struct curl_slist *headers) {
    curl_library_set_url(easy, call->request.url);
    curl->curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl->curl_easy_setopt(easy, CURLOPT_TIMEOUT, (long)HTTP_LONGEST_SECONDS);
    curl->curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, take_body);
    curl->curl_easy_setopt(easy, CURLOPT_WRITEDATA, call);
    curl->curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, take_header);
    curl->curl_easy_setopt(easy, CURLOPT_HEADERDATA, call);
    if (call->request.direct) {
        curl->curl_easy_setopt(easy, CURLOPT_PROXY, "");
    }
    if (call->request.method) {
        curl->curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, call->request.method);
        curl->curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE, (long)call->sent.size);
        curl->curl_easy_setopt(easy, CURLOPT_POSTFIELDS, buffer_text(&call->sent));
    }
}

static void perform(http_call *call, const curl_library *curl, CURL *easy) {
    struct curl_slist *headers = NULL;
    for (int i = 0; i < HTTP_MOST_HEADERS; i++) {
        struct curl_slist *longer =
            call->request.headers[i] ? curl->curl_slist_append(headers, call->request.headers[i]) : NULL;
        headers = longer ? longer : headers;
    }
    describe(call, curl, easy, headers);
    CURLM *multi = curl->curl_multi_init();
    const CURLcode result = curl_library_perform(multi, easy, &call->unwanted);
    curl_library_end(multi, easy);
    call->answer.cause = curl_library_failure(result);
    if (result == CURLE_OK) {
        long status = 0;
        curl->curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
        call->answer.status = (int)status;
        call->answer.body = buffer_span(&call->received);
        call->answer.json = json_parse(call->answer.body, &call->memory);
    }
    curl->curl_slist_free_all(headers);
}

static void *work(void *owner) {
    http_call *call = owner;
    const curl_library *curl = curl_library_load();
    CURL *easy = curl ? curl->curl_easy_init() : NULL;
    if (easy) {
        perform(call, curl, easy);
        curl->curl_easy_cleanup(easy);
    }
    atomic_store(&call->done, true);
    return NULL;
}

static void free_call(http_call *call) {
    buffer_free(&call->sent);
    buffer_free(&call->received);
    arena_free(&call->memory);
    free(call);
}

static const char *keep(http_call *call, const char *text) {
    return text ? arena_copy_text(&call->memory, text) : NULL;
}

http_call *http_begin(const http_request *request) {
    http_call *call = http_is_url(request->url) ? calloc(1, sizeof *call) : NULL;
    if (!call) {
        return NULL;
    }
    call->request = (http_request){keep(call, request->method), keep(call, request->url),
                                   .limit = request->limit ? request->limit : HTTP_USUAL_LIMIT,
                                   .direct = request->direct};
    for (int i = 0; i < HTTP_MOST_HEADERS; i++) {
        call->request.headers[i] = keep(call, request->headers[i]);
    }
    buffer_append(&call->sent, request->body.data, request->body.size);
    call->answer = (http_answer){.cause = NET_NO_LIBRARY, .etag = ""};
    if (!call->request.url || call->sent.failed || pthread_create(&call->thread, NULL, work, call) != 0) {
        free_call(call);
        return NULL;
    }
    return call;
}

const http_answer *http_poll(http_call *call) {
    return atomic_load(&call->done) ? &call->answer : NULL;
}

static void free_ended(bool waits) {
    for (http_call **link = &ended; *link;) {
        http_call *call = *link;
        if (waits || atomic_load(&call->done)) {
            *link = call->next;
            pthread_join(call->thread, NULL);
            free_call(call);
        } else {
            link = &call->next;
        }
    }
}

void http_end(http_call *call) {
    if (call) {
        atomic_store(&call->unwanted, true);
        call->next = ended;
        ended = call;
        free_ended(false);
    }
}

void http_finish(void) {
    free_ended(true);
}
