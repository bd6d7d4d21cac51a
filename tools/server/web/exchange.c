#include "tools/server/web/exchange.h"

#include "engine/base/text.h"
#include "engine/os/time/clock.h"
#include "tools/server/options.h"

#include <microhttpd.h>
#include <string.h>

const char *exchange_header(const exchange *call, const char *name) {
    return MHD_lookup_connection_value(call->connection, MHD_HEADER_KIND, name);
}

const char *exchange_query(const exchange *call, const char *name) {
    return MHD_lookup_connection_value(call->connection, MHD_GET_ARGUMENT_KIND, name);
}

bool exchange_number(exchange *call, const char *name, int64_t least, int64_t most, int64_t *number) {
    const char *text = exchange_query(call, name);
    return !text || (read_whole_number(text, most, number) && *number >= least) ||
           REFUSE(call, HTTP_BAD_REQUEST, "refusal.bad_number", name, NUMERAL(least), NUMERAL(most));
}

void exchange_add_header(exchange *call, const char *name, const char *value) {
    const char *copy = arena_copy_text(&call->memory, value);
    if (copy && call->header_count < EXCHANGE_MOST_HEADERS) {
        call->headers[call->header_count].name = name;
        call->headers[call->header_count++].value = copy;
    }
}

void exchange_answer(exchange *call, http_status status, const char *type) {
    call->status = status;
    call->type = type;
}

json_writer *exchange_answer_json(exchange *call, http_status status) {
    exchange_answer(call, status, "application/json");
    buffer_clear(&call->answer);
    call->json = (json_writer){&call->answer};
    json_open_object(&call->json, NULL);
    return &call->json;
}

// The engine's own problems, which have no code of their own.
static const char *code_of(const char *key) {
    static const char OWN[] = "refusal.";
    static const struct {
        const char *key, *code;
    } KNOWN[] = {{"replay.strays", "altered_inputs"},
                 {"replay.wrong_result", "wrong_result"},
                 {"replay.newer_format", "unknown_rules"},
                 {"diag.no_memory", "unavailable"}};
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (strcmp(key, KNOWN[i].key) == 0) {
            return KNOWN[i].code;
        }
    }
    return text_starts_with(key, OWN) ? key + strlen(OWN) : "bad_replay";
}

bool exchange_refuse(exchange *call, http_status status) {
    const diag *cause = diag_first_error(&call->problems);
    const char *code = cause ? code_of(cause->key) : "unavailable";
    json_writer *json =
        exchange_answer_json(call, strcmp(code, "unavailable") == 0 ? HTTP_UNAVAILABLE : status);
    json_text(json, "code", code);
    json_text(json, "error", cause ? cause->message : phrase_text(call->problems.phrases, "diag.no_memory"));
    return false;
}

bool exchange_read(exchange *call, db_job *job, void *context) {
    return pool_read(call->server->database, job, context) ||
           REFUSE(call, HTTP_UNAVAILABLE, "refusal.unavailable");
}

bool exchange_write(exchange *call, db_job *job, void *context) {
    return pool_write(call->server->database, job, context) ||
           REFUSE(call, HTTP_UNAVAILABLE, "refusal.unavailable");
}

bool exchange_limit(exchange *call, rate_limiter *limiter, byte_span client) {
    const int seconds = rate_limiter_take(limiter, client, clock_seconds());
    if (seconds > 0) {
        REFUSE(call, HTTP_TOO_MANY, "refusal.too_many_requests", NUMERAL(seconds));
        exchange_add_header(call, "Retry-After", NUMERAL(seconds));
    }
    return seconds == 0;
}
