#include "tools/server/db/pool.h"

#include "engine/base/rng.h"
#include "engine/base/wire.h"
#include "engine/os/time/clock.h"
#include "tools/server/db/schema.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { READERS = 6, SMALL_TRIAL_BYTES = 16, LARGE_TRIAL_BYTES = 1 << 20 };

typedef struct pending {
    db_job *job;
    void *context;
    struct pending *next;
    bool done, durable;
} pending;

struct db_pool {
    const phrasebook *phrases;
    pthread_mutex_t lock;
    pthread_cond_t reader_free, batch_done;
    db readers[READERS], writer;
    db *idle[READERS];
    int idle_count;
    pending *first, **last;
    bool writing;

    // Only the thread that is writing uses these.
    bool write_failed;    // and no health check has passed since
    bool batch_has_trial; // of a health check
};

db_pool *pool_open(const char *address, diag_list *problems) {
    db_pool *pool = calloc(1, sizeof *pool);
    if (!pool) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    pool->phrases = problems->phrases;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->reader_free, NULL);
    pthread_cond_init(&pool->batch_done, NULL);
    pool->writer.address = address;
    pool->last = &pool->first;
    for (db *reader = pool->readers; reader < pool->readers + READERS; reader++) {
        reader->address = address;
        pool->idle[pool->idle_count++] = reader;
    }
    if (!schema_migrate(&pool->writer, problems)) {
        pool_close(pool);
        return NULL;
    }
    return pool;
}

void pool_close(db_pool *pool) {
    if (!pool) {
        return;
    }
    for (int i = 0; i < READERS; i++) {
        db_close(&pool->readers[i]);
    }
    db_close(&pool->writer);
    pthread_cond_destroy(&pool->batch_done);
    pthread_cond_destroy(&pool->reader_free);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static bool finish(const db_pool *pool, db *link) {
    const bool ended = db_end(link);
    if (!ended) {
        fprintf(stderr, "%s\n", PHRASE(pool->phrases, "server.database_failed", link->error).text);
    }
    return ended;
}

bool pool_read(db_pool *pool, db_job *job, void *context) {
    pthread_mutex_lock(&pool->lock);
    while (pool->idle_count == 0) {
        pthread_cond_wait(&pool->reader_free, &pool->lock);
    }
    db *link = pool->idle[--pool->idle_count];
    pthread_mutex_unlock(&pool->lock);

    db_begin(link, DB_READ);
    job(link, context);
    const bool read = finish(pool, link);

    pthread_mutex_lock(&pool->lock);
    pool->idle[pool->idle_count++] = link;
    pthread_cond_signal(&pool->reader_free);
    pthread_mutex_unlock(&pool->lock);
    return read;
}

// Holds the lock on the way in and out, but not while it writes.
static void write_batch(db_pool *pool) {
    pending *batch = pool->first;
    pool->first = NULL;
    pool->last = &pool->first;
    pool->writing = true;
    pthread_mutex_unlock(&pool->lock);

    pool->batch_has_trial = false;
    db_begin(&pool->writer, DB_WRITE);
    schema_confirm(&pool->writer);
    for (const pending *one = batch; one; one = one->next) {
        one->job(&pool->writer, one->context);
    }
    const bool durable = finish(pool, &pool->writer);
    pool->write_failed = !durable || (pool->write_failed && !pool->batch_has_trial);

    pthread_mutex_lock(&pool->lock);
    for (pending *one = batch; one; one = one->next) {
        one->done = true;
        one->durable = durable;
    }
    pool->writing = false;
    pthread_cond_broadcast(&pool->batch_done);
}

bool pool_write(db_pool *pool, db_job *job, void *context) {
    pending own = {job, context};
    pthread_mutex_lock(&pool->lock);
    *pool->last = &own;
    pool->last = &own.next;
    while (pool->writing && !own.done) {
        pthread_cond_wait(&pool->batch_done, &pool->lock);
    }
    if (!own.done) {
        write_batch(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return own.durable;
}

// The bytes are random, so that the database can neither compress them nor skip them as unchanged.
static void write_trial(db *link, void *context) {
    db_pool *pool = context;
    const size_t size = pool->write_failed ? LARGE_TRIAL_BYTES : SMALL_TRIAL_BYTES;
    pool->batch_has_trial = true;
    buffer filler = {0};
    rng random = rng_seeded(clock_fresh_seed(), 1);
    while (filler.size < size && !filler.failed) {
        wire_put_fixed(&filler, rng_next(&random), sizeof(uint32_t));
    }
    DB_RUN(link, "UPDATE health SET filler = $1", db_bytes(buffer_span(&filler)));
    buffer_free(&filler);
}

bool pool_is_healthy(db_pool *pool) {
    return pool_write(pool, write_trial, pool);
}
