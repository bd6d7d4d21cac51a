// The driver for an SQLite file.
#include "tools/server/db/driver.h"

#include <sqlite3.h>
#include <stdlib.h>

enum { BUSY_TIMEOUT_SECONDS = 10 };

struct db_link {
    sqlite3 *file;
    sqlite3_stmt *statements[DB_MOST_STATEMENTS];
};

static bool check(db *link, int status) {
    const bool fine = status == SQLITE_OK || status == SQLITE_DONE;
    if (!fine) {
        db_fail(link, sqlite3_errmsg(link->link->file));
    }
    return fine;
}

static void run_statements(db *link, const char *sql) {
    check(link, sqlite3_exec(link->link->file, sql, NULL, NULL, NULL));
}

// Two servers that make the same new file can meet here, where SQLite does not wait by itself.
static bool enable_wal(db *link) {
    enum { PAUSE_MILLISECONDS = 20, TRIES = 5 };
    int status = SQLITE_BUSY;
    for (int i = 0; i < TRIES && status == SQLITE_BUSY; i++) {
        sqlite3_sleep(i * PAUSE_MILLISECONDS);
        status = sqlite3_exec(link->link->file, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    return check(link, status);
}

static void open_file(db *link) {
    link->link = calloc(1, sizeof *link->link);
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!link->link) {
        db_fail(link, "out of memory");
    } else if (check(link, sqlite3_open_v2(link->address, &link->link->file, flags, NULL))) {
        sqlite3_busy_timeout(link->link->file, BUSY_TIMEOUT_SECONDS * 1000);
        if (enable_wal(link)) {
            run_statements(link, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        }
    }
}

static void close_file(db *link) {
    for (int i = 0; i < DB_MOST_STATEMENTS; i++) {
        sqlite3_finalize(link->link->statements[i]);
    }
    sqlite3_close(link->link->file);
    free(link->link);
}

// SQLite takes $2 for a name, and numbers names in the order in which they first come.
static int bind(sqlite3_stmt *prepared, int index, db_value value) {
    const char name[] = {'$', (char)('1' + index), 0};
    const int at = sqlite3_bind_parameter_index(prepared, name);
    const int size = (int)value.bytes.size;
    return value.type == DB_TYPE_INT ? sqlite3_bind_int64(prepared, at, value.number)
           : value.type == DB_TYPE_TEXT
               ? sqlite3_bind_text(prepared, at, (const char *)value.bytes.data, size, SQLITE_STATIC)
               : sqlite3_bind_blob(prepared, at, value.bytes.data, size, SQLITE_STATIC);
}

static db_value read_cell(db *link, sqlite3_stmt *prepared, int column) {
    if (sqlite3_column_type(prepared, column) == SQLITE_INTEGER) {
        return db_int(sqlite3_column_int64(prepared, column));
    }
    const void *bytes = sqlite3_column_blob(prepared, column);
    return db_keep(link, bytes, (size_t)sqlite3_column_bytes(prepared, column));
}

static int run(db *link, const db_statement *statement, buffer *cells) {
    sqlite3_stmt **slot = &link->link->statements[statement->slot];
    if (statement->is_new &&
        !check(link, sqlite3_prepare_v2(link->link->file, statement->sql, -1, slot, NULL))) {
        return 0;
    }
    int status = SQLITE_OK;
    for (int i = 0; status == SQLITE_OK && i < statement->count; i++) {
        status = bind(*slot, i, statement->arguments[i]);
    }
    const int columns = sqlite3_column_count(*slot);
    for (status = status == SQLITE_OK ? sqlite3_step(*slot) : status; status == SQLITE_ROW;
         status = sqlite3_step(*slot)) {
        for (int column = 0; column < columns; column++) {
            const db_value value = read_cell(link, *slot, column);
            buffer_append(cells, &value, sizeof value);
        }
    }
    check(link, status);
    sqlite3_reset(*slot);
    return columns;
}

const db_driver SQLITE_DRIVER = {
    .id = "INTEGER PRIMARY KEY AUTOINCREMENT",
    .bytes = "BLOB",
    .clustered = "WITHOUT ROWID",
    .begin = {[DB_READ] = "BEGIN", [DB_WRITE] = "BEGIN IMMEDIATE"},
    .open = open_file,
    .close = close_file,
    .run_statements = run_statements,
    .run = run,
};
