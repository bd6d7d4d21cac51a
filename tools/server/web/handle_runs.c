// Sending a run, and fetching one.
#include "tools/server/web/handlers.h"

#include "tools/server/options.h"

#include <stdio.h>
#include <string.h>

static void write_result(json_writer *json, const board_entry *entry, const entry_outcome *outcome) {
    json_text(json, "board", entry->board.id);
    json_text(json, "unit", entry->board.kind->unit);
    json_int(json, "score", entry->score);
    json_int(json, "ticks", entry->ticks);
    json_ratio(json, "seconds", entry->ticks, TICKS_PER_SECOND);
    json_int(json, "run", outcome->run);
    json_int(json, "rank", outcome->best.rank);
    json_bool(json, "is_best", outcome->best.run == outcome->run);
    json_int(json, "best_score", outcome->best.score);
    json_bool(json, "earlier_rules", entry->board.is_earlier);
}

// The last of them also stands at the top.
static void write_results(json_writer *json, const submission *sent, entry_status status) {
    int last = 0;
    json_open_array(json, "results");
    for (int i = 0; i < sent->count; i++) {
        if (sent->outcomes[i].status == status) {
            json_open_object(json, NULL);
            write_result(json, &sent->entries[i], &sent->outcomes[i]);
            json_close_object(json);
            last = i;
        }
    }
    json_close_array(json);
    write_result(json, &sent->entries[last], &sent->outcomes[last]);
}

static bool has_status(const submission *sent, entry_status status) {
    bool found = false;
    for (int i = 0; i < sent->count; i++) {
        found |= sent->outcomes[i].status == status;
    }
    return found;
}

static void submit(db *link, void *sent) {
    scores_submit(link, sent);
}

static void accept_run(exchange *call, const run_check *check) {
    submission sent = {
        .player = call->sender.id,
        .received_at = call->now,
        .seed = check->run->seed,
        .replay = buffer_span(&call->body),
        .entries = check->entries,
        .outcomes = ARENA_NEW(&call->memory, entry_outcome, check->entry_count),
        .count = check->entry_count,
    };
    if (!sent.outcomes) {
        REFUSE(call, HTTP_UNAVAILABLE, "diag.no_memory");
    } else if (!exchange_write(call, submit, &sent)) {
        return;
    } else if (has_status(&sent, ENTRY_NEW)) {
        write_results(exchange_answer_json(call, HTTP_CREATED), &sent, ENTRY_NEW);
        json_int(&call->json, "verified_from_tick", check->from_tick);
    } else if (has_status(&sent, ENTRY_SENT_BEFORE)) {
        REFUSE(call, HTTP_CONFLICT, "refusal.already_sent");
        write_results(&call->json, &sent, ENTRY_SENT_BEFORE);
    } else {
        REFUSE(call, HTTP_CONFLICT, "refusal.duplicate");
    }
}

typedef struct {
    const exchange *call;
    bool found;
} own_run_search;

static void find_own_run(db *link, void *context) {
    own_run_search *search = context;
    search->found = scores_has_run(link, search->call->sender.id, buffer_span(&search->call->body));
}

// A daily that arrived in time, and whose answer was lost, may be sent again when its date is over.
static void refuse_run(exchange *call, const replay *run) {
    const diag *cause = diag_first_error(&call->problems);
    own_run_search search = {call};
    if (cause && strcmp(cause->key, "refusal.wrong_date") == 0) {
        const bool read = pool_read(call->server->database, find_own_run, &search);
        if (!read || search.found) {
            diag_free(&call->problems);
            REFUSE(call, HTTP_CONFLICT, read ? "refusal.already_sent" : "refusal.unavailable");
            return;
        }
    }
    exchange_refuse(call, HTTP_UNPROCESSABLE);
    if (cause && strcmp(cause->key, "refusal.foreign_levels") == 0) {
        json_bool(&call->json, "other_version", catalog_has_title(call->server->catalog, run));
    }
}

void handle_new_score(exchange *call) {
    replay run;
    run_check check = {&run, .now = call->now, .memory = &call->memory, .problems = &call->problems};
    cloud_save stored = {0};
    if (!replay_decode(buffer_span(&call->body), NULL, &run, &call->problems)) {
        exchange_refuse(call, HTTP_UNPROCESSABLE);
        return;
    }
    if (run.machine_made && !call->server->accepts_machine_runs) {
        REFUSE(call, HTTP_UNPROCESSABLE, "refusal.machine_made");
        return;
    }
    const ruleset *rules = catalog_rules(run.game);
    if (rules && rules->restore && !own_save_read(call, run.game, &stored)) {
        return;
    }
    check.earlier = stored.exists ? &stored.verified : NULL;
    if (catalog_verify(call->server->catalog, &check)) {
        accept_run(call, &check);
    } else {
        refuse_run(call, &run);
    }
}

typedef struct {
    int64_t run;
    buffer *bytes;
    bool found;
} replay_search;

static void find_replay(db *link, void *context) {
    replay_search *search = context;
    search->found = scores_read_replay(link, search->run, search->bytes);
}

void handle_replay(exchange *call) {
    replay_search search = {.bytes = &call->answer};
    if (read_whole_number(call->tail, INT64_MAX, &search.run) && !exchange_read(call, find_replay, &search)) {
        return;
    }
    if (!search.found) {
        REFUSE(call, HTTP_NOT_FOUND, "refusal.no_such_replay");
        return;
    }
    char disposition[80];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"labirent-%s" REPLAY_EXTENSION "\"",
             NUMERAL(search.run));
    exchange_add_header(call, "Content-Disposition", disposition);
    exchange_answer(call, HTTP_OK, "application/octet-stream");
}
