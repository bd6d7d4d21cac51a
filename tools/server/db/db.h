// One connection to SQLite or PostgreSQL. The same SQL runs on both, with $1, $2, ... for its arguments.
// The first failure sets `failed`, and later statements do nothing, so a caller checks once, at the end.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"

typedef enum { DB_TYPE_INT, DB_TYPE_TEXT, DB_TYPE_BYTES } db_type;

// NULL reads as zero and as empty.
typedef struct {
    db_type type;
    int64_t number;
    byte_span bytes; // in a result, followed by a zero byte
} db_value;

db_value db_int(int64_t number);
db_value db_text(const char *text);
db_value db_bytes(byte_span bytes);

// It lasts until the transaction ends.
typedef struct {
    int count, columns;
    db_value *cells;
} db_rows;

// Empty past the last row.
db_value db_cell(db_rows rows, int row, int column);
int64_t db_cell_int(db_rows rows, int row, int column);
const char *db_cell_text(db_rows rows, int row, int column);

enum { DB_MOST_STATEMENTS = 64, DB_MOST_ARGUMENTS = 8 };

typedef struct db_driver db_driver;
typedef struct db_link db_link; // a driver's own

// Ready to use as {.address = ...}: a file's path or a postgresql:// URL. It connects when it must.
typedef struct {
    const char *address;
    const db_driver *driver;
    db_link *link;
    const char *prepared[DB_MOST_STATEMENTS];
    arena results;
    bool failed;
    char error[400]; // in the database's words
} db;

typedef enum {
    DB_READ,  // sees one moment throughout
    DB_WRITE, // the only writer among all the servers on this database; durable once it has ended
} db_access;

void db_begin(db *link, db_access access);
bool db_end(db *link); // commits, unless something failed
void db_close(db *link);

// `sql` is a literal: its address is what its prepared statement is known by.
db_rows db_run(db *link, const char *sql, const db_value *arguments, int count);

#define DB_RUN(link, sql, ...) \
    db_run((link), (sql), (const db_value[]){__VA_ARGS__}, COUNT_OF(((const db_value[]){__VA_ARGS__})))

// Statements that make tables, in which {id}, {bytes} and {clustered} stand for the database's own words.
void db_define(db *link, const char *sql);

void db_fail(db *link, const char *error);
