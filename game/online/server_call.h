// One HTTP call to the player's server, with their token and language. It also remembers failures, so that
// each retry waits twice as long as the last.
//
//     if (server_call_may_begin(&call, now)) {
//         server_call_begin(&call, &player, phrases, &(server_call_desc){.path = "/v1/boards"});
//     }
//     const http_answer *answer = server_call_answer(&call);
//     if (answer) {
//         server_call_finish(&call, answer->status == HTTP_OK, now);
//     }
#pragma once

#include "engine/net/http.h"
#include "game/online/account.h"

enum { HTTP_OK = 200, HTTP_CREATED = 201, HTTP_TOO_LARGE = 413, HTTP_UNPROCESSABLE = 422 };

// Idle when zeroed.
typedef struct {
    http_call *http;
    bool not_started; // the call could not even begin
    double retry_at;  // on the clock that `now` is read from
    int failures;     // in a row
} server_call;

typedef struct {
    const char *method; // NULL means GET
    const char *path;   // from the server's address
    byte_span body;
    size_t limit;
    int if_revision; // 0 for no condition
} server_call_desc;

// Ends the call that was under way, if any. The server answers in the language of `phrases`.
void server_call_begin(server_call *call, const account *who, const phrasebook *phrases,
                       const server_call_desc *desc);

// NULL while idle or waiting. It lasts until server_call_end.
const http_answer *server_call_answer(server_call *call);
void server_call_end(server_call *call);

static inline bool server_call_is_pending(const server_call *call) {
    return call->http || call->not_started;
}

static inline bool server_call_may_begin(const server_call *call, double now) {
    return !server_call_is_pending(call) && now >= call->retry_at;
}

// Ends it, and on failure puts the next off for longer each time.
void server_call_finish(server_call *call, bool succeeded, double now);

// Whether the server refused with this code.
bool answer_has_code(const http_answer *answer, const char *code);

// Why an answer was of no use: the server's own sentence, or that it is away or makes no sense.
phrase answer_error_text(const http_answer *answer, const phrasebook *phrases);
