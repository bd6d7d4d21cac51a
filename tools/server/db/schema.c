#include "tools/server/db/schema.h"

// A released migration never changes: add another. Version N is the first N of them.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE players (id {id}, token_hash {bytes} NOT NULL UNIQUE, name TEXT NOT NULL,"
    "  joined_at BIGINT NOT NULL);"

    "CREATE TABLE runs (id {id}, player BIGINT NOT NULL REFERENCES players, received_at BIGINT NOT NULL,"
    "  seed BIGINT NOT NULL, replay {bytes} NOT NULL);"
    "CREATE INDEX runs_by_player ON runs (player);"

    // Who was first to send each way of playing.
    "CREATE TABLE claims (fingerprint {bytes} PRIMARY KEY, run BIGINT NOT NULL,"
    "  player BIGINT NOT NULL) {clustered};"

    // Each player's best on each board. ranks.h explains `place` and the blocks.
    "CREATE TABLE scores (board BIGINT NOT NULL, place {bytes} NOT NULL, player BIGINT NOT NULL,"
    "  run BIGINT NOT NULL, score BIGINT NOT NULL, ticks BIGINT NOT NULL,"
    "  PRIMARY KEY (board, place)) {clustered};"
    "CREATE UNIQUE INDEX scores_by_player ON scores (player, board);"
    "CREATE TABLE blocks (board BIGINT NOT NULL, start {bytes} NOT NULL, size BIGINT NOT NULL,"
    "  PRIMARY KEY (board, start)) {clustered}",

    // A save that was deleted keeps its row, so that no revision comes twice.
    "CREATE TABLE saves (player BIGINT NOT NULL REFERENCES players, game TEXT NOT NULL,"
    "  revision BIGINT NOT NULL, saved_run {bytes} NOT NULL, trail {bytes} NOT NULL, PRIMARY KEY (player, "
    "game))",

    // One row, which each health check rewrites.
    "CREATE TABLE health (filler {bytes} NOT NULL); INSERT INTO health VALUES ('')",
};

static int64_t read_version(db *link) {
    return db_cell_int(db_run(link, "SELECT MAX(version) FROM migrations", NULL, 0), 0, 0);
}

bool schema_migrate(db *link, diag_list *problems) {
    db_begin(link, DB_WRITE);
    db_define(link, "CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)");
    const int64_t found = read_version(link);
    for (int64_t version = found < 0 ? 0 : found; version < COUNT_OF(MIGRATIONS); version++) {
        db_define(link, MIGRATIONS[version]);
        DB_RUN(link, "INSERT INTO migrations VALUES ($1)", db_int(version + 1));
    }
    if (!db_end(link)) {
        return DIAG_FAIL(problems, NOWHERE, "server.no_database", link->error);
    }
    return found <= COUNT_OF(MIGRATIONS) ||
           DIAG_FAIL(problems, NOWHERE, "server.newer_schema", NUMERAL(found), NUMERAL(COUNT_OF(MIGRATIONS)));
}

void schema_confirm(db *link) {
    if (read_version(link) != COUNT_OF(MIGRATIONS)) {
        db_fail(link, "another server has changed the schema");
    }
}
