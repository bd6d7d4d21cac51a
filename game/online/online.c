// Who the player is on the server, and the opening, polling and closing of the client.
#include "game/online/online.h"

#include "engine/base/utf8.h"
#include "engine/os/time/clock.h"

#include <string.h>

static const double CLOSE_SECONDS = 3, CLOSE_POLL_SECONDS = 0.01;

void online_call(online *net, server_call *call, const server_call_desc *desc) {
    const account *who = call == &net->identity ? &net->asked : &net->accounts.current;
    server_call_begin(call, net->allowed ? who : &(account){""}, online_phrases(net), desc);
}

void online_notify(online *net, const char *text) {
    utf8_copy(net->news.notice.text, sizeof net->news.notice.text, text);
}

void online_set_error(online *net, const http_answer *answer) {
    net->error = answer ? answer_error_text(answer, online_phrases(net)) : (phrase){""};
    net->news.changed = true;
}

bool online_handle_lost_account(online *net, const http_answer *answer) {
    if (!answer_has_code(answer, "bad_token") || !online_has_player(net)) {
        return false;
    }
    account next = net->accounts.current;
    next.token[0] = 0;
    next.revision = 0;
    accounts_switch(&net->accounts, &next); // which keeps the old code, should the server be restored
    utf8_copy(net->error.text, sizeof net->error.text, phrase_text(online_phrases(net), "online.forgotten"));
    online_notify(net, net->error.text);
    net->news.changed = true;
    return true;
}

// Forgets what was being sent for the last account.
static void reset_transfers(online *net) {
    net->accounts.changed_elsewhere = false;
    server_call_end(&net->outbox.call);
    server_call_end(&net->cloud.call);
    net->outbox = (outbox){.queued_seen = -1};
    net->cloud = (cloud){.due = true};
    net->error = (phrase){""};
    const bool sends = net->allowed && net->accounts.current.address[0];
    net->runs->outbox = sends ? storage_user_path(net->runs->files.disk, RUNS_OUTBOX) : path_of("");
}

void online_open(online *net, run_tracker *runs, bool allowed) {
    net->runs = runs;
    net->allowed = allowed && http_is_built() && run_files_are_writable(&net->runs->files);
    if (net->allowed) {
        store_attach(&net->runs->files.disk->store, &net->accounts.file, &ACCOUNTS_FILE);
    }
    reset_transfers(net);
}

static void switch_account(online *net, const account *next) {
    accounts_switch(&net->accounts, next);
    store_save(&net->accounts.file);
    server_call_end(&net->identity);
    reset_transfers(net);
}

void online_set_address(online *net, const char *address) {
    const account next = accounts_for(&net->accounts, address);
    switch_account(net, &next);
}

void online_set_name(online *net, const char *name) {
    net->asked = net->accounts.current;
    buffer body = {0};
    json_writer json = {&body};
    json_open_object(&json, NULL);
    json_text(&json, "name", name);
    json_close_object(&json);
    const bool known = net->asked.token[0];
    online_call(net, &net->identity,
                &(server_call_desc){known ? "PUT" : "POST", known ? "/v1/players/me" : "/v1/players",
                                    buffer_span(&body)});
    buffer_free(&body);
}

void online_recover(online *net, const char *token) {
    net->asked = net->accounts.current;
    net->asked.revision = 0;
    utf8_copy(net->asked.token, sizeof net->asked.token, token);
    online_call(net, &net->identity, &(server_call_desc){.path = "/v1/players/me"});
}

void online_retry_now(online *net) {
    net->outbox.call.retry_at = net->cloud.call.retry_at = 0;
    net->cloud.due = true;
}

void online_resolve_cloud(online *net, cloud_choice choice) {
    net->cloud.choice = choice;
    online_retry_now(net);
}

static void poll_identity(online *net) {
    const http_answer *answer = server_call_answer(&net->identity);
    if (!answer) {
        return;
    }
    account next = net->asked;
    utf8_copy(next.name, sizeof next.name, json_member_text(answer->json, "name"));
    if (answer->status / 100 == 2 && next.name[0] &&
        (next.token[0] || token_read(json_member_text(answer->json, "token"), next.token))) {
        switch_account(net, &next);
        online_notify(net, PHRASE(online_phrases(net), "online.welcome", next.name).text);
        return;
    }
    if (strcmp(next.token, net->accounts.current.token) != 0 || !online_handle_lost_account(net, answer)) {
        online_set_error(net, answer);
    }
    server_call_end(&net->identity);
}

online_news online_poll(online *net, double now) {
    if (net->accounts.changed_elsewhere) {
        reset_transfers(net);
        net->news.changed = true;
    }
    poll_identity(net);
    if (online_has_player(net)) {
        outbox_poll(net, now);
    }
    if (online_has_player(net)) { // unless the outbox has just learnt otherwise
        cloud_poll(net, now);
    }
    const online_news news = net->news;
    net->news = (online_news){0};
    return news;
}

void online_close(online *net) {
    const server_call *scores = &net->outbox.call;
    const server_call *saves = &net->cloud.call;
    const double until = clock_seconds() + CLOSE_SECONDS;
    // The answer to a new name holds the only copy of its recovery code.
    for (poll_identity(net); server_call_is_pending(&net->identity) && clock_seconds() < until;
         poll_identity(net)) {
        clock_sleep(CLOSE_POLL_SECONDS);
    }
    while (online_has_player(net) && scores->failures + saves->failures == 0 && clock_seconds() < until) {
        online_poll(net, clock_seconds());
        if (!server_call_is_pending(scores) && !server_call_is_pending(saves)) {
            break;
        }
        clock_sleep(CLOSE_POLL_SECONDS);
    }
    server_call_end(&net->identity);
    reset_transfers(net);
    store_finish(&net->runs->files.disk->store);
    accounts_free(&net->accounts);
    http_finish();
}
