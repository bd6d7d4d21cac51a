// /v1/players
#include "tools/server/web/handlers.h"

#include "tools/server/token.h"

typedef struct {
    player joined;
    digest token_hash;
    int64_t now;
} signup;

static json_writer *answer_player(exchange *call, http_status status, const player *who) {
    json_writer *json = exchange_answer_json(call, status);
    json_int(json, "player", who->id);
    json_text(json, "name", who->name.text);
    return json;
}

static bool read_name(exchange *call, player_name *out) {
    return name_read(buffer_span(&call->body), out, &call->problems) ||
           exchange_refuse(call, HTTP_BAD_REQUEST);
}

static void add_player(db *link, void *context) {
    signup *asked = context;
    asked->joined.id = players_add(link, &asked->joined.name, &asked->token_hash, asked->now);
}

void handle_new_player(exchange *call) {
    signup asked = {.now = call->now};
    token fresh;
    if (!read_name(call, &asked.joined.name) ||
        !exchange_limit(call, call->server->signups, exchange_address(call))) {
        return;
    }
    if (!token_make(&fresh) || !token_hash(fresh.text, &asked.token_hash)) {
        REFUSE(call, HTTP_UNAVAILABLE, "refusal.unavailable");
    } else if (exchange_write(call, add_player, &asked)) {
        json_text(answer_player(call, HTTP_CREATED, &asked.joined), "token", fresh.text);
    }
}

void handle_own_player(exchange *call) {
    answer_player(call, HTTP_OK, &call->sender);
}

static void rename_player(db *link, void *renamed) {
    players_rename(link, renamed);
}

void handle_rename(exchange *call) {
    if (read_name(call, &call->sender.name) && exchange_write(call, rename_player, &call->sender)) {
        handle_own_player(call);
    }
}
