// One call to the player's server, and when the next may be made after a failure.
#pragma once

#include "engine/net/http.h"
#include "game/online/account.h"

// Idle when zeroed.
typedef struct {
    http_call *call;
    bool unmade;     // the call could not even begin
    double retry_at; // on the clock that `now` is read from
    int failures;    // in a row
} errand;

typedef struct {
    const char *method; // NULL means GET
    const char *path;   // from the server's address
    byte_span body;
    size_t limit;
    int if_revision; // 0 for no condition
} errand_desc;

// Ends the call that was under way, if any. The server answers in the language of `phrases`.
void errand_begin(errand *job, const account *who, const phrasebook *phrases, const errand_desc *desc);
const http_answer *errand_answer(errand *job); // NULL while idle or waiting; lasts until errand_end
void errand_end(errand *job);

static inline bool errand_is_out(const errand *job) {
    return job->call || job->unmade;
}

static inline bool errand_may_go(const errand *job, double now) {
    return !errand_is_out(job) && now >= job->retry_at;
}

// Ends it, and on failure puts the next off for longer each time.
void errand_settle(errand *job, bool succeeded, double now);

// Whether the server refused with this code.
bool answer_says(const http_answer *answer, const char *code);

// Why an answer was of no use: the server's own sentence, or that it is away or makes no sense.
phrase answer_trouble(const http_answer *answer, const phrasebook *phrases);
