#include "engine/net/http.h"

#include "engine/base/arena.h"
#include "engine/net/curl_library.h"

#include <cjson/cJSON.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_LIMIT = 1 << 20, DEEPEST_JSON = 16 };

static const long WHOLE_SECONDS = 60;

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

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_JSON
static const json_node *copy_siblings(const cJSON *item, int depth, arena *memory) {
    static const double LARGEST_EXACT = 9e15;
    const json_node *first = NULL;
    for (const json_node **link = &first; item && depth < DEEPEST_JSON; item = item->next) {
        json_node *node = ARENA_NEW(memory, json_node, 1);
        if (!node) {
            break;
        }
        const bool counts = (item->type & cJSON_Number) && item->valuedouble > -LARGEST_EXACT &&
                            item->valuedouble < LARGEST_EXACT;
        *node = (json_node){
            .name = item->string ? arena_copy_text(memory, item->string) : NULL,
            .text = item->valuestring ? arena_copy_text(memory, item->valuestring) : NULL,
            .number = counts ? (int64_t)item->valuedouble : (item->type & cJSON_True) != 0,
            .first = copy_siblings(item->child, depth + 1, memory),
        };
        *link = node;
        link = &node->next;
    }
    return first;
}

static void read_json(http_call *call) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER; // cJSON keeps its last error in a global
    pthread_mutex_lock(&turn);
    cJSON *tree = cJSON_ParseWithLength(buffer_text(&call->received), call->received.size);
    pthread_mutex_unlock(&turn);
    call->answer.json = copy_siblings(tree, 0, &call->memory);
    cJSON_Delete(tree);
}

static void describe(http_call *call, const curl_library *curl, CURL *easy, struct curl_slist *headers) {
    curl_library_set_url(easy, call->request.url);
    curl->curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl->curl_easy_setopt(easy, CURLOPT_TIMEOUT, WHOLE_SECONDS);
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
        read_json(call);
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
    const bool is_web = strncmp(request->url, "http://", strlen("http://")) == 0 ||
                        strncmp(request->url, "https://", strlen("https://")) == 0;
    http_call *call = is_web ? calloc(1, sizeof *call) : NULL;
    if (!call) {
        return NULL;
    }
    call->request =
        (http_request){keep(call, request->method), keep(call, request->url),
                       .limit = request->limit ? request->limit : USUAL_LIMIT, .direct = request->direct};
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
