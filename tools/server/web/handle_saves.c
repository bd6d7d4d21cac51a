// /v1/saves/GAME
#include "tools/server/web/handlers.h"

#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    cloud_save *save;
    arena *memory;
    bool written;
} save_job;

static void read_save(db *link, void *context) {
    const save_job *job = context;
    saves_read(link, job->save, job->memory);
}

bool own_save_read(exchange *call, const char *game, cloud_save *out) {
    *out = (cloud_save){call->sender.id, game};
    return (catalog_rules(game) || REFUSE(call, HTTP_NOT_FOUND, "refusal.no_such_game")) &&
           exchange_read(call, read_save, &(save_job){out, &call->memory});
}

static void add_tag(exchange *call, const cloud_save *save) {
    char tag[sizeof(numeral) + 2];
    snprintf(tag, sizeof tag, "\"%s\"", NUMERAL(save->revision));
    exchange_add_header(call, "ETag", tag);
}

// Adds to an answer that has begun.
static void describe(exchange *call, const cloud_save *save) {
    add_tag(call, save);
    json_int(&call->json, "revision", save->revision);
    json_bool(&call->json, "exists", save->exists);
    if (save->exists) {
        json_int(&call->json, "ticks", save->verified.saved.run.result.ticks);
        json_int(&call->json, "score", save->verified.saved.run.result.score);
    }
}

static void refuse_stale(exchange *call, const cloud_save *stored) {
    REFUSE(call, HTTP_CONFLICT, "refusal.stale_save");
    describe(call, stored);
}

// A proxy that compresses may have weakened the tag.
static bool names_revision(const char *tag, const cloud_save *save) {
    const numeral revision = numeral_of(save->revision);
    tag += strspn(tag, "W/\"");
    return strcspn(tag, "\"") == strlen(revision.text) && text_starts_with(tag, revision.text);
}

// With no revision named, only a write that can lose nothing goes through. No write winds a run back.
static bool may_replace(const exchange *call, const cloud_save *stored, const replay *run) {
    const char *tag = exchange_header(call, "If-Match");
    const replay *old = &stored->verified.saved.run;
    const bool adds = !stored->exists || replay_continues(run, old);
    return tag ? names_revision(tag, stored) && (adds || !replay_continues(old, run)) : adds;
}

static void write_save(db *link, void *context) {
    save_job *job = context;
    job->written = saves_write(link, job->save);
    saves_read(link, job->save, job->memory);
}

// Another write may have come in while this one was being verified.
static bool store(exchange *call, cloud_save *save, http_status status) {
    save_job job = {save, &call->memory};
    if (!exchange_write(call, write_save, &job)) {
        return false;
    }
    if (job.written) {
        exchange_answer_json(call, status);
        describe(call, save);
    } else {
        refuse_stale(call, save);
    }
    return job.written;
}

static void verify_and_store(exchange *call, cloud_save *save, const replay *run) {
    run_check check = {
        run, save->exists ? &save->verified : NULL, true, call->now, &call->memory, &call->problems};
    if (!catalog_verify(call->server->catalog, &check)) {
        exchange_refuse(call, HTTP_UNPROCESSABLE);
        return;
    }
    buffer snapshot = {0}, bytes = {0};
    if (check.end->rules->snapshot) {
        check.end->rules->snapshot(check.end, &snapshot);
    }
    saved_run_encode(buffer_span(&call->body), buffer_span(&snapshot), &bytes);
    save->bytes = buffer_span(&bytes);
    save->verified.trace = check.trace;
    if (snapshot.failed || bytes.failed) {
        REFUSE(call, HTTP_UNAVAILABLE, "diag.no_memory");
    } else if (store(call, save, save->exists ? HTTP_OK : HTTP_CREATED)) {
        json_int(&call->json, "verified_from_tick", check.from_tick);
    }
    buffer_free(&bytes);
    buffer_free(&snapshot);
}

void handle_put_save(exchange *call) {
    cloud_save stored;
    replay run;
    if (!own_save_read(call, call->tail, &stored)) {
        return;
    }
    const replay *old = &stored.verified.saved.run;
    if (!replay_decode(buffer_span(&call->body), NULL, &run, &call->problems)) {
        exchange_refuse(call, HTTP_UNPROCESSABLE);
    } else if (strcmp(run.game, call->tail) != 0) {
        REFUSE(call, HTTP_UNPROCESSABLE, "refusal.wrong_game", call->tail);
    } else if (run.result.outcome != RUN_UNFINISHED) {
        REFUSE(call, HTTP_UNPROCESSABLE, "refusal.run_over");
    } else if (stored.exists && replay_continues(&run, old) && replay_continues(old, &run) &&
               run.final_hash == old->final_hash) {
        exchange_answer_json(call, HTTP_OK); // a retry after a lost answer
        describe(call, &stored);
    } else if (!may_replace(call, &stored, &run)) {
        refuse_stale(call, &stored);
    } else {
        verify_and_store(call, &stored, &run);
    }
}

static bool read_existing(exchange *call, cloud_save *out) {
    if (own_save_read(call, call->tail, out) && !out->exists) {
        REFUSE(call, HTTP_NOT_FOUND, "refusal.no_save");
        describe(call, out);
    }
    return call->status == 0;
}

void handle_get_save(exchange *call) {
    cloud_save stored;
    if (read_existing(call, &stored)) {
        add_tag(call, &stored);
        exchange_answer(call, HTTP_OK, "application/octet-stream");
        buffer_append(&call->answer, stored.bytes.data, stored.bytes.size);
    }
}

void handle_delete_save(exchange *call) {
    const char *tag = exchange_header(call, "If-Match");
    cloud_save stored;
    if (!read_existing(call, &stored)) {
        return;
    }
    if (tag && names_revision(tag, &stored)) {
        store(call, &(cloud_save){stored.player, stored.game, stored.revision}, HTTP_OK);
    } else {
        refuse_stale(call, &stored);
    }
}
