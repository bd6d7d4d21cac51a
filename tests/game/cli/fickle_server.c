#include "tests/game/cli/fickle_server.h"

#include "engine/base/arena.h"
#include "engine/base/rng.h"
#include "engine/net/http.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum { FOUND = 200, CREATED = 201, NOT_FOUND = 404 };
enum { ANSWERS_A_FAILURE = 10, MEMBERS_A_FAULT = 40, LONGEST_WAIT = 4, BOARDS = 9, MOST_SCORES = 9 };

struct http_call {
    arena memory;
    json_node root;
    http_answer answer;
    int polls_left;
};

static fickle_stock stocked;
static rng whim;

void fickle_server_open(fickle_stock stock) {
    stocked = stock;
    whim = rng_seeded(stock.seed, 1);
}

static int below(int limit) {
    return rng_below(&whim, limit);
}

static json_node spoilt(json_node member) {
    static const json_node ODDITIES[] = {
        {.number = -1},
        {.number = INT32_MAX},
        {.number = INT64_MAX},
        {.text = ""},
        {.text = "{0} %s <b>\"İ\"</b> 🔥 龍"},
        {.text = "\xff\n"},
        {.text = "Çekoslovakyalılaştıramadıklarımızdanmışsınızcasınaçekoslovakyalılaştıramadıklarımızdan"}};
    json_node odd = ODDITIES[below(COUNT_OF(ODDITIES))];
    odd.name = below(4) ? member.name : "unheard_of";
    return odd;
}

// Puts it first among the parent's children.
static json_node *add(http_call *call, json_node *parent, json_node member) {
    json_node *node = ARENA_NEW(&call->memory, json_node, 1);
    assert_non_null(node);
    *node = below(MEMBERS_A_FAULT) ? member : spoilt(member);
    node->next = parent->first;
    parent->first = node;
    return node;
}

static void describe_board(http_call *call, json_node *board, int index) {
    static const char *const IDS[BOARDS] = {"klasik", "endless", "a", "b", "c", "d", "e", "f", "g"};
    static const char *const UNITS[] = {"ticks", "levels", "waves"};
    add(call, board, (json_node){"board", IDS[index]});
    add(call, board, (json_node){"title", "Işık Hızı"});
    add(call, board, (json_node){"game", index % 3 == 2 ? "tower" : "maze"});
    add(call, board, (json_node){"unit", UNITS[index % 3]});
    add(call, board, (json_node){"total", .number = below(30)});
}

static void describe_score(http_call *call, json_node *score, int rank) {
    add(call, score, (json_node){"rank", .number = rank});
    add(call, score, (json_node){"name", "Maymun"});
    add(call, score, (json_node){"score", .number = below(100000)});
    add(call, score, (json_node){"received_at", .number = below(INT32_MAX)});
    add(call, score, (json_node){"run", .number = rank});
}

static void give_player(http_call *call) {
    add(call, &call->root, (json_node){"name", "Maymun"});
    add(call, &call->root, (json_node){"token", "ABCD-EFGH"});
}

static void give_boards(http_call *call) {
    json_node *list = add(call, &call->root, (json_node){"boards"});
    for (int i = BOARDS - 1; i >= 0; i--) {
        describe_board(call, add(call, list, (json_node){0}), i);
    }
}

static void give_scores(http_call *call) {
    describe_board(call, &call->root, 0);
    describe_score(call, add(call, &call->root, (json_node){"own"}), 1 + below(30));
    json_node *list = add(call, &call->root, (json_node){"scores"});
    for (int rank = below(MOST_SCORES + 1); rank > 0; rank--) {
        describe_score(call, add(call, list, (json_node){0}), rank);
    }
}

static void give_rank(http_call *call) {
    call->answer.status = CREATED;
    describe_board(call, &call->root, below(BOARDS));
    describe_score(call, &call->root, 1 + below(30));
    add(call, &call->root, (json_node){"is_best", .number = below(2)});
}

static void give_bytes(http_call *call, byte_span bytes) {
    call->answer.json = NULL;
    call->answer.body = bytes;
    call->answer.body.size = below(ANSWERS_A_FAILURE) ? bytes.size : (size_t)below((int)bytes.size);
}

static void give_replay(http_call *call) {
    give_bytes(call, stocked.replay);
}

static void give_save(http_call *call) {
    if (below(4) == 0) {
        call->answer.status = NOT_FOUND;
        add(call, &call->root, (json_node){"code", "no_save"});
    } else {
        call->answer.etag = below(2) ? "\"1\"" : "\"2\"";
        give_bytes(call, stocked.saved_run);
    }
}

static void give_receipt(http_call *call) {
    add(call, &call->root, (json_node){"revision", .number = 1 + below(3)});
    add(call, &call->root, (json_node){"score", .number = below(60)});
    add(call, &call->root, (json_node){"exists", .number = below(2)});
}

static void give_trouble(http_call *call) {
    static const struct {
        int status;
        const char *code;
    } REFUSALS[] = {{0}, {200}, {401, "bad_token"}, {409, "stale"}, {422, "duplicate"}, {429, "slow"}, {500}};
    const int which = below(COUNT_OF(REFUSALS));
    call->answer.status = REFUSALS[which].status;
    call->answer.cause = (net_failure)below(NET_TOO_LONG + 1);
    if (REFUSALS[which].code) {
        add(call, &call->root, (json_node){"code", REFUSALS[which].code});
        add(call, &call->root, (json_node){"error", "Olmaz."});
    }
}

typedef void (*answerer)(http_call *call);

static answerer answerer_of(const http_request *request) {
    static const struct {
        const char *path;
        answerer read, write;
    } ROUTES[] = {{"/v1/players", give_player, give_player},
                  {"/v1/boards", give_boards},
                  {"/v1/scores", give_scores, give_rank},
                  {"/v1/replays/", give_replay},
                  {"/v1/saves/", give_save, give_receipt}};
    for (int i = 0; i < COUNT_OF(ROUTES); i++) {
        if (strstr(request->url, ROUTES[i].path)) {
            return request->method ? ROUTES[i].write : ROUTES[i].read;
        }
    }
    return NULL;
}

bool http_is_built(void) {
    return true;
}

http_call *http_begin(const http_request *request) {
    const answerer rightly = answerer_of(request);
    http_call *call = rightly ? calloc(1, sizeof *call) : NULL;
    if (!call) {
        fail_msg("no answer to %s", request->url);
        return NULL;
    }
    call->answer = (http_answer){FOUND, .json = &call->root, .etag = ""};
    call->polls_left = below(LONGEST_WAIT + 1);
    (below(ANSWERS_A_FAILURE) ? rightly : give_trouble)(call);
    return call;
}

const http_answer *http_poll(http_call *call) {
    call->polls_left = max_int(-1, call->polls_left - 1);
    return call->polls_left < 0 ? &call->answer : NULL;
}

void http_end(http_call *call) {
    if (call) {
        arena_free(&call->memory);
        free(call);
    }
}

void http_finish(void) {
}
