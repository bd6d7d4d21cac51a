// Who the player is on the server, and the life of the errands.
#include "game/online/online.h"

#include "engine/base/utf8.h"
#include "engine/os/clock.h"
#include "game/shell/shell.h"

#include <string.h>

static const double FAREWELL_SECONDS = 3, FAREWELL_NAP = 0.01;

void online_call(shell *host, errand *job, const errand_desc *desc) {
    const account *who = job == &host->net.identity ? &host->net.asked : &host->net.accounts.current;
    errand_begin(job, host->net.allowed ? who : &(account){""}, app_phrases(host->program), desc);
}

void online_note_trouble(shell *host, const http_answer *answer) {
    host->net.trouble = answer ? answer_trouble(answer, app_phrases(host->program)) : (phrase){""};
    shell_stir(host);
}

bool online_note_forgotten(shell *host, const http_answer *answer) {
    online *net = &host->net;
    if (!answer_says(answer, "bad_token") || !online_has_player(net)) {
        return false;
    }
    account next = net->accounts.current;
    next.token[0] = 0;
    next.revision = 0;
    accounts_switch(&net->accounts, &next); // which keeps the old code, should the server be restored
    utf8_copy(net->trouble.text, sizeof net->trouble.text, shell_words(host, "online.forgotten"));
    shell_tell(host, net->trouble.text);
    shell_stir(host);
    return true;
}

// Forgets what was being sent for the last account.
static void start_afresh(shell *host) {
    online *net = &host->net;
    net->accounts.changed_elsewhere = false;
    errand_end(&net->outbox.errand);
    errand_end(&net->cloud.errand);
    net->outbox = (outbox){.filed_seen = -1};
    net->cloud = (cloud){.due = true};
    net->trouble = (phrase){""};
    const bool sends = net->allowed && net->accounts.current.address[0];
    host->runs.outbox = sends ? app_user_path(host->program, RUNS_OUTBOX) : path_of("");
}

void online_open(shell *host, bool allowed) {
    online *net = &host->net;
    net->allowed = allowed && http_is_built() && shelf_is_writable(&host->runs.shelf);
    if (net->allowed) {
        store_attach(app_store(host->program), &net->accounts.file, &ACCOUNTS_FILE);
    }
    start_afresh(host);
}

static void become(shell *host, const account *next) {
    accounts_switch(&host->net.accounts, next);
    store_save(&host->net.accounts.file);
    errand_end(&host->net.identity);
    start_afresh(host);
}

void online_set_address(shell *host, const char *address) {
    const account next = accounts_for(&host->net.accounts, address);
    become(host, &next);
}

void online_set_name(shell *host, const char *name) {
    online *net = &host->net;
    net->asked = net->accounts.current;
    buffer body = {0};
    json_writer json = {&body};
    json_open_object(&json, NULL);
    json_text(&json, "name", name);
    json_close_object(&json);
    const bool known = net->asked.token[0];
    online_call(
        host, &net->identity,
        &(errand_desc){known ? "PUT" : "POST", known ? "/v1/players/me" : "/v1/players", buffer_span(&body)});
    buffer_free(&body);
}

void online_recover(shell *host, const char *token) {
    online *net = &host->net;
    net->asked = net->accounts.current;
    net->asked.revision = 0;
    utf8_copy(net->asked.token, sizeof net->asked.token, token);
    online_call(host, &net->identity, &(errand_desc){.path = "/v1/players/me"});
}

static void poll_identity(shell *host) {
    online *net = &host->net;
    const http_answer *answer = errand_answer(&net->identity);
    if (!answer) {
        return;
    }
    account next = net->asked;
    utf8_copy(next.name, sizeof next.name, json_member_text(answer->json, "name"));
    if (answer->status / 100 == 2 && next.name[0] &&
        (next.token[0] || token_read(json_member_text(answer->json, "token"), next.token))) {
        become(host, &next);
        shell_tell(host, PHRASE(app_phrases(host->program), "online.welcome", next.name).text);
        return;
    }
    if (strcmp(next.token, net->accounts.current.token) != 0 || !online_note_forgotten(host, answer)) {
        online_note_trouble(host, answer);
    }
    errand_end(&net->identity);
}

void online_poll(shell *host, double now) {
    if (host->net.accounts.changed_elsewhere) {
        start_afresh(host);
        shell_stir(host);
    }
    poll_identity(host);
    if (online_has_player(&host->net)) {
        outbox_poll(host, now);
    }
    if (online_has_player(&host->net)) { // unless the outbox has just learnt otherwise
        cloud_poll(host, now);
    }
}

void online_close(shell *host) {
    online *net = &host->net;
    const errand *scores = &net->outbox.errand;
    const errand *saves = &net->cloud.errand;
    const double until = clock_seconds() + FAREWELL_SECONDS;
    // The answer to a new name holds the only copy of its recovery code.
    for (poll_identity(host); errand_is_out(&net->identity) && clock_seconds() < until; poll_identity(host)) {
        clock_sleep(FAREWELL_NAP);
    }
    while (online_has_player(net) && scores->failures + saves->failures == 0 && clock_seconds() < until) {
        online_poll(host, clock_seconds());
        if (!errand_is_out(scores) && !errand_is_out(saves)) {
            break;
        }
        clock_sleep(FAREWELL_NAP);
    }
    errand_end(&net->identity);
    start_afresh(host);
    store_finish(&host->program->store);
    accounts_free(&net->accounts);
    http_finish();
}

phrase online_score_text(const phrasebook *phrases, const char *unit, int score) {
    if (strcmp(unit, "ticks") == 0) {
        return menu_marked_time(phrases, score, 100);
    }
    return strcmp(unit, "waves") == 0
               ? menu_marked_waves(phrases, score, 100)
               : PHRASE(phrases, score == 1 ? "packs.one_level" : "packs.levels", NUMERAL(score));
}
