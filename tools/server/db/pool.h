// The database for many threads at once: a few connections to read by, and one to write by.
// Writes that arrive together share a transaction, so that one wait for the disk serves them all.
#pragma once

#include "tools/server/db/db.h"

typedef struct db_pool db_pool;

// Brings the schema up to date. `address` outlives the pool.
db_pool *pool_open(const char *address, diag_list *problems);
void pool_close(db_pool *pool); // NULL is fine

// A write may run on another thread, while its own waits.
typedef void db_job(db *link, void *context);

// Each returns false, and tells the log why, if the database failed; what the job found is then worthless.
bool pool_read(db_pool *pool, db_job *job, void *context);
bool pool_write(db_pool *pool, db_job *job, void *context); // true once it is durable

// Tries a write, since a full disk can still be read. After any write has failed, the trial is as large as
// the largest replay until one succeeds: a small one might fit where a score does not.
bool pool_is_healthy(db_pool *pool);
