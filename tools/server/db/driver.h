// What a database must offer db.c. Each function reports through db_fail.
#pragma once

#include "tools/server/db/db.h"

typedef struct {
    int slot; // below DB_MOST_STATEMENTS; the same for the same SQL
    bool is_new;
    const char *sql;
    const db_value *arguments;
    int count;
} db_statement;

struct db_driver {
    const char *id, *bytes, *clustered; // see db_define
    const char *begin[2];               // by db_access
    void (*open)(db *link);
    void (*close)(db *link);
    void (*run_statements)(db *link, const char *sql);
    // Appends the cells as db_values, row by row, and returns how many a row has.
    int (*run)(db *link, const db_statement *statement, buffer *cells);
};

extern const db_driver SQLITE_DRIVER, POSTGRES_DRIVER;

// A value whose bytes last as long as the results.
db_value db_keep(db *link, const void *bytes, size_t size);
