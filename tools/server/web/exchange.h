// An *exchange* is one HTTP request and its answer, as a route's handler sees them. A handler reads the
// request, and then either answers or refuses:
//
//   json_int(exchange_answer_json(call, HTTP_OK), "player", call->sender.id);
//   return REFUSE(call, HTTP_NOT_FOUND, "refusal.no_such_board");
//
// A refusal's phrase key gives both the error's `code` and its sentence in the request's language.
#pragma once

#include "engine/base/json.h"
#include "tools/server/catalog.h"
#include "tools/server/db/players.h"
#include "tools/server/db/pool.h"
#include "tools/server/web/limiter.h"

// What all requests share.
typedef struct {
    const lang_set *languages;
    lang_id language; // for a request that names none
    const char *data_folder;
    bool accepts_machine_runs;
    db_pool *database;
    board_catalog *catalog;
    rate_limiter *by_address, *by_token, *signups;
} service;

typedef enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_NO_CONTENT = 204,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
} http_status;

// An IPv4 address, or an IPv6 network of 64 bits, which is what one subscriber has.
typedef struct {
    uint8_t bytes[16];
} client_address;

enum { EXCHANGE_MOST_HEADERS = 4 };

typedef struct {
    const service *server;
    struct MHD_Connection *connection;
    const char *method, *path;
    const struct route *route;
    const char *tail; // what stands for the * in the route's path
    client_address from;
    lang_id language;
    int64_t now;   // Unix seconds
    player sender; // nobody without a token
    buffer body;
    diag_list problems; // in the request's language
    arena memory;

    http_status status; // 0 until there is an answer
    const char *type;
    buffer answer;
    json_writer json;
    struct {
        const char *name, *value;
    } headers[EXCHANGE_MOST_HEADERS];
    int header_count;
} exchange;

// Each is NULL when the request has none.
const char *exchange_header(const exchange *call, const char *name);
const char *exchange_query(const exchange *call, const char *name);

// Leaves `number` alone if the query lacks it; refuses the request if it is out of range.
bool exchange_number(exchange *call, const char *name, int64_t least, int64_t most, int64_t *number);

void exchange_add_header(exchange *call, const char *name, const char *value);

// The answer is then whatever is put in `answer`.
void exchange_answer(exchange *call, http_status status, const char *type);

// Opens an object, which is closed when the answer is sent.
json_writer *exchange_answer_json(exchange *call, http_status status);

// Answers with the first error in `problems`: its key gives the code. More members may follow. Returns false.
bool exchange_refuse(exchange *call, http_status status);

#define REFUSE(call, status, ...) \
    (DIAG_FAIL(&(call)->problems, NOWHERE, __VA_ARGS__), exchange_refuse((call), (status)))

// These refuse the request when they return false.
bool exchange_read(exchange *call, db_job *job, void *context);
bool exchange_write(exchange *call, db_job *job, void *context);
bool exchange_limit(exchange *call, rate_limiter *limiter, byte_span client);

static inline byte_span exchange_address(const exchange *call) {
    return (byte_span){call->from.bytes, sizeof call->from.bytes};
}

static inline byte_span exchange_sender(const exchange *call) {
    return (byte_span){(const uint8_t *)&call->sender.id, sizeof call->sender.id};
}
