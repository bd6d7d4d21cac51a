#include "tools/server/web/routes.h"

#include "engine/base/text.h"
#include "engine/os/time/clock.h"
#include "tools/server/token.h"
#include "tools/server/web/handlers.h"

#include <string.h>
#include <time.h>

enum { SMALL_BODY = 1 << 10, REPLAY_BODY = 1 << 20 };

// So much of the processor's time counts as one more request. The usual limit then gives an address one core.
enum { REQUEST_MILLISECONDS = 50 };

typedef enum { TOKEN_UNUSED, TOKEN_OPTIONAL, TOKEN_NEEDED } token_use;

typedef struct route {
    const char *method, *path; // a * at the end stands for anything
    void (*handle)(exchange *call);
    token_use token;
    size_t most_bytes;
} route;

static const route ROUTES[] = {
    {"GET", "/", handle_page},
    {"GET", "/assets/*", handle_asset},
    {"GET", "/healthz", handle_health},
    {"POST", "/v1/players", handle_new_player, TOKEN_UNUSED, SMALL_BODY},
    {"GET", "/v1/players/me", handle_own_player, TOKEN_NEEDED},
    {"PUT", "/v1/players/me", handle_rename, TOKEN_NEEDED, SMALL_BODY},
    {"GET", "/v1/boards", handle_boards},
    {"GET", "/v1/scores", handle_scores, TOKEN_OPTIONAL},
    {"POST", "/v1/scores", handle_new_score, TOKEN_NEEDED, REPLAY_BODY},
    {"GET", "/v1/replays/*", handle_replay},
    {"GET", "/v1/saves/*", handle_get_save, TOKEN_NEEDED},
    {"PUT", "/v1/saves/*", handle_put_save, TOKEN_NEEDED, REPLAY_BODY},
    {"DELETE", "/v1/saves/*", handle_delete_save, TOKEN_NEEDED},
};

// The part that the * stands for; NULL if the path is another.
static const char *match(const char *pattern, const char *path) {
    const size_t fixed = strcspn(pattern, "*");
    return strncmp(pattern, path, fixed) == 0 && (pattern[fixed] || !path[fixed]) ? path + fixed : NULL;
}

static bool find_route(exchange *call) {
    const char *method = strcmp(call->method, "HEAD") == 0 ? "GET" : call->method;
    buffer allowed = {0};
    for (const route *one = ROUTES; !call->route && one < ROUTES + COUNT_OF(ROUTES); one++) {
        call->tail = match(one->path, call->path);
        if (call->tail && strcmp(one->method, method) == 0) {
            call->route = one;
        } else if (call->tail) {
            buffer_printf(&allowed, "%s%s", allowed.size > 0 ? ", " : "", one->method);
        }
    }
    if (!call->route && allowed.size > 0) {
        REFUSE(call, HTTP_BAD_METHOD, "refusal.bad_method", buffer_text(&allowed));
        exchange_add_header(call, "Allow", buffer_text(&allowed));
    } else if (!call->route) {
        REFUSE(call, HTTP_NOT_FOUND, "refusal.no_such_route");
    }
    buffer_free(&allowed);
    return call->route != NULL;
}

typedef struct {
    digest hash;
    player found;
} token_search;

static void find_player(db *link, void *context) {
    token_search *search = context;
    search->found = players_find(link, &search->hash);
}

static const char *bearer_of(const char *header) {
    char scheme[sizeof "Bearer "];
    utf8_copy(scheme, sizeof scheme, header ? header : "");
    return header && text_same(scheme, "Bearer ") ? header + strlen(scheme) : NULL;
}

static bool find_sender(exchange *call) {
    const char *typed = bearer_of(exchange_header(call, "Authorization"));
    if (call->route->token == TOKEN_UNUSED || (call->route->token == TOKEN_OPTIONAL && !typed)) {
        return true;
    }
    token_search search = {0};
    if (typed && token_hash(typed, &search.hash) && !exchange_read(call, find_player, &search)) {
        return false;
    }
    call->sender = search.found;
    if (!call->sender.id) {
        exchange_add_header(call, "WWW-Authenticate", "Bearer");
        return REFUSE(call, HTTP_UNAUTHORIZED, typed ? "refusal.bad_token" : "refusal.no_token");
    }
    return exchange_limit(call, call->server->by_token, exchange_sender(call));
}

static void handle_preflight(exchange *call) {
    exchange_answer(call, HTTP_NO_CONTENT, NULL);
    exchange_add_header(call, "Access-Control-Allow-Methods", "GET, POST, PUT, DELETE");
    exchange_add_header(call, "Access-Control-Allow-Headers", "Authorization, Content-Type, If-Match");
    exchange_add_header(call, "Access-Control-Max-Age", "7200");
}

bool routes_admit(exchange *call) {
    // A browser's preflight is never refused, or the page could not read why the request itself is.
    static const route PREFLIGHT = {"OPTIONS", "*", handle_preflight};
    if (strcmp(call->method, PREFLIGHT.method) == 0 &&
        exchange_header(call, "Access-Control-Request-Method")) {
        call->route = &PREFLIGHT;
        return true;
    }
    return exchange_limit(call, call->server->by_address, exchange_address(call)) && find_route(call) &&
           find_sender(call);
}

size_t routes_most_bytes(const exchange *call) {
    return call->route->most_bytes;
}

void routes_refuse_size(exchange *call) {
    REFUSE(call, HTTP_TOO_LARGE, "refusal.too_large", NUMERAL((int64_t)call->route->most_bytes));
}

static int64_t thread_milliseconds(void) {
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

void routes_serve(exchange *call) {
    const int64_t before = thread_milliseconds();
    call->route->handle(call);
    const int extra = (int)((thread_milliseconds() - before) / REQUEST_MILLISECONDS);
    rate_limiter_charge(call->server->by_address, exchange_address(call), extra, clock_seconds());
}
