#include "tools/server/web/http.h"

#include "engine/base/text.h"
#include "engine/os/time/clock.h"
#include "tools/server/options.h"
#include "tools/server/web/listener.h"
#include "tools/server/web/routes.h"

#include <math.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CONNECTIONS = 900, // with the database's files, below the usual limit of 1,024
    MOST_CONNECTIONS_EACH = 128,
    IDLE_SECONDS = 15,
    HEADER_SECONDS = 10, // from the connection's start, or from its last answer
    BODY_SECONDS = 60,   // to send a body, and as long to take the answer
};

static const struct {
    const char *name, *value;
} USUAL_HEADERS[] = {
    {"Content-Security-Policy", "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; "
                                "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"},
    // The game's page may lie anywhere. That is safe, as only a token says who is asking, and never a cookie.
    {"Access-Control-Allow-Origin", "*"},
    {"Access-Control-Expose-Headers", "ETag, Retry-After"},
};

typedef struct {
    exchange call;
    size_t received;
    bool cut_short; // answered before its body was read
} transfer;

// The first of the languages named that the server has: clients list them best first.
static lang_id pick_language(const exchange *call) {
    const char *named = exchange_query(call, "lang");
    lang_id language = call->server->language;
    for (const char *at = named ? named : exchange_header(call, "Accept-Language"); at;
         at = strchr(at, ',')) {
        at += strspn(at, ", ");
        char code[sizeof "tr"];
        utf8_copy(code, sizeof code, at);
        if (lang_from_code(code, &language)) {
            break;
        }
    }
    return language;
}

typedef struct {
    const char *name, *value;
} header_search;

// The last line of that name is the proxy's own.
static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    header_search *search = context;
    search->value = text_same(name, search->name) ? value : search->value;
    return MHD_YES;
}

static client_address find_address(const http_server *http, struct MHD_Connection *connection) {
    header_search search = {http->proxy_header};
    if (search.name) {
        MHD_get_connection_values(connection, MHD_HEADER_KIND, note_header, &search);
    }
    client_address named;
    return search.value && client_address_read(search.value, &named)
               ? named
               : client_address_of(
                     MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

static enum MHD_Result send_answer(exchange *call) {
    if (call->json.out) {
        json_close_object(&call->json);
        buffer_append_text(&call->answer, "\n");
    }
    struct MHD_Response *response =
        call->answer.failed
            ? NULL
            : MHD_create_response_from_buffer(call->answer.size, call->answer.data, MHD_RESPMEM_PERSISTENT);
    if (!response) {
        return MHD_NO;
    }
    if (call->type) {
        MHD_add_response_header(response, "Content-Type", call->type);
    }
    for (int i = 0; i < call->header_count; i++) {
        MHD_add_response_header(response, call->headers[i].name, call->headers[i].value);
    }
    for (int i = 0; i < COUNT_OF(USUAL_HEADERS); i++) {
        if (!MHD_get_response_header(response, USUAL_HEADERS[i].name)) {
            MHD_add_response_header(response, USUAL_HEADERS[i].name, USUAL_HEADERS[i].value);
        }
    }
    const enum MHD_Result queued = MHD_queue_response(call->connection, call->status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result take_headers(const http_server *http, transfer *state) {
    exchange *call = &state->call;
    call->server = http->server;
    call->from = find_address(http, call->connection);
    call->language = pick_language(call);
    call->problems.phrases = &http->server->languages->books[call->language];
    call->now = clock_unix_seconds();

    const char *length = exchange_header(call, "Content-Length");
    int64_t size = 0;
    if (routes_admit(call) && length && !read_whole_number(length, (int64_t)routes_most_bytes(call), &size)) {
        routes_refuse_size(call);
    }
    state->cut_short = call->status != 0;
    return state->cut_short ? send_answer(call) : MHD_YES;
}

// A body of no stated length can only be refused once it has ended, so one that does not end is dropped.
static enum MHD_Result take_body(transfer *state, const char *bytes, size_t *size) {
    state->received += *size;
    if (state->received <= routes_most_bytes(&state->call)) {
        buffer_append(&state->call.body, bytes, *size);
    }
    *size = 0;
    const bool within_limit = state->received <= 2 * (size_t)REPLAY_MAX_BYTES && !state->call.body.failed;
    return within_limit ? MHD_YES : MHD_NO;
}

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void allow_seconds(http_server *http, struct MHD_Connection *connection, double seconds) {
    deadline *own = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    deadlines_move(&http->deadlines, own, clock_seconds() + seconds);
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode change) {
    http_server *http = context;
    if (change == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = deadlines_add(&http->deadlines, socket_of(connection), clock_seconds() + HEADER_SECONDS);
    } else {
        deadlines_remove(&http->deadlines, *slot);
    }
}

// Is called with the headers, then with each piece of the body, then once more.
static enum MHD_Result on_request(void *http, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *bytes, size_t *size,
                                  void **slot) {
    (void)version;
    transfer *state = *slot;
    if (!state) {
        *slot = state = calloc(1, sizeof *state);
        if (!state) {
            return MHD_NO;
        }
        state->call = (exchange){.connection = connection, .method = method, .path = path};
        allow_seconds(http, connection, BODY_SECONDS);
        return take_headers(http, state);
    }
    if (*size > 0) {
        return take_body(state, bytes, size);
    }
    allow_seconds(http, connection, INFINITY); // the server's own work is not the client's delay
    if (state->received > routes_most_bytes(&state->call)) {
        routes_refuse_size(&state->call);
    } else {
        routes_serve(&state->call);
    }
    allow_seconds(http, connection, BODY_SECONDS);
    return send_answer(&state->call);
}

static void on_end(void *http, struct MHD_Connection *connection, void **slot,
                   enum MHD_RequestTerminationCode reason) {
    allow_seconds(http, connection, HEADER_SECONDS);
    transfer *state = *slot;
    if (!state) {
        return;
    }
    if (state->cut_short && reason == MHD_REQUEST_TERMINATED_COMPLETED_OK) {
        socket_linger(socket_of(connection));
    }
    buffer_free(&state->call.body);
    buffer_free(&state->call.answer);
    diag_free(&state->call.problems);
    arena_free(&state->call.memory);
    free(state);
    *slot = NULL;
}

bool http_start(http_server *http, int socket) {
    const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC;
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, socket},
        {MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, http->proxy_header ? 0 : MOST_CONNECTIONS_EACH},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS},
        {MHD_OPTION_END},
    };
    http->deadlines = (deadline_list){.lock = PTHREAD_MUTEX_INITIALIZER};
    http->daemon = MHD_start_daemon(flags, 0, NULL, NULL, on_request, http, MHD_OPTION_NOTIFY_COMPLETED,
                                    on_end, http, MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
                                    MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    return http->daemon != NULL;
}

void http_poll_deadlines(http_server *http) {
    deadlines_enforce(&http->deadlines, clock_seconds());
}

void http_stop(http_server *http) {
    MHD_stop_daemon(http->daemon);
}
