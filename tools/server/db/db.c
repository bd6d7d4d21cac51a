#include "tools/server/db/driver.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

db_value db_int(int64_t number) {
    return (db_value){DB_TYPE_INT, number};
}

db_value db_text(const char *text) {
    return (db_value){DB_TYPE_TEXT, .bytes = {(const uint8_t *)text, strlen(text)}};
}

db_value db_bytes(byte_span bytes) {
    return (db_value){DB_TYPE_BYTES, .bytes = bytes.size > 0 ? bytes : db_text("").bytes};
}

db_value db_cell(db_rows rows, int row, int column) {
    return row < rows.count ? rows.cells[row * rows.columns + column] : db_text("");
}

int64_t db_cell_int(db_rows rows, int row, int column) {
    return db_cell(rows, row, column).number;
}

const char *db_cell_text(db_rows rows, int row, int column) {
    const db_value value = db_cell(rows, row, column);
    return value.bytes.data ? (const char *)value.bytes.data : "";
}

void db_fail(db *link, const char *error) {
    if (!link->failed) {
        utf8_copy(link->error, sizeof link->error, error);
        link->error[strcspn(link->error, "\n")] = 0;
    }
    link->failed = true;
}

db_value db_keep(db *link, const void *bytes, size_t size) {
    const char *copy = arena_copy_span(&link->results, bytes, size);
    if (!copy) {
        db_fail(link, "out of memory");
    }
    return db_bytes((byte_span){(const uint8_t *)copy, copy ? size : 0});
}

void db_close(db *link) {
    if (link->link) {
        link->driver->close(link);
    }
    link->link = NULL;
    memset(link->prepared, 0, sizeof link->prepared);
    arena_free(&link->results);
}

static void run_statements(db *link, const char *sql) {
    if (!link->failed) {
        link->driver->run_statements(link, sql);
    }
}

void db_begin(db *link, db_access access) {
    if (link->link) {
        run_statements(link, link->driver->begin[access]);
        if (!link->failed) {
            return;
        }
        db_close(link); // the database may have restarted since this connection was last used
    }
    const bool is_url =
        text_starts_with(link->address, "postgresql://") || text_starts_with(link->address, "postgres://");
    link->driver = is_url ? &POSTGRES_DRIVER : &SQLITE_DRIVER;
    link->failed = false;
    link->driver->open(link);
    run_statements(link, link->driver->begin[access]);
}

bool db_end(db *link) {
    run_statements(link, "COMMIT");
    arena_free(&link->results);
    if (link->failed) {
        db_close(link); // which rolls back
    }
    return !link->failed;
}

db_rows db_run(db *link, const char *sql, const db_value *arguments, int count) {
    int slot = 0;
    while (slot < DB_MOST_STATEMENTS && link->prepared[slot] && link->prepared[slot] != sql) {
        slot++;
    }
    if (slot == DB_MOST_STATEMENTS || count > DB_MOST_ARGUMENTS) {
        db_fail(link, "too many statements or arguments");
        return (db_rows){0};
    }
    if (link->failed) {
        return (db_rows){0};
    }
    buffer cells = {0};
    const db_statement statement = {slot, !link->prepared[slot], sql, arguments, count};
    link->prepared[slot] = sql;
    db_rows rows = {.columns = link->driver->run(link, &statement, &cells)};
    rows.cells = cells.size > 0 ? arena_alloc(&link->results, cells.size) : NULL;
    if (cells.failed || (cells.size > 0 && !rows.cells)) {
        db_fail(link, "out of memory");
    }
    if (rows.cells && !link->failed) {
        memcpy(rows.cells, cells.data, cells.size);
        rows.count = (int)(cells.size / sizeof(db_value)) / rows.columns;
    }
    buffer_free(&cells);
    return rows;
}

void db_define(db *link, const char *sql) {
    buffer spelt = {0};
    for (const char *mark = strchr(sql, '{'); mark; mark = strchr(sql, '{')) {
        buffer_append(&spelt, sql, (size_t)(mark - sql));
        buffer_append_text(&spelt, text_starts_with(mark, "{id}")      ? link->driver->id
                                   : text_starts_with(mark, "{bytes}") ? link->driver->bytes
                                                                       : link->driver->clustered);
        sql = strchr(mark, '}') + 1;
    }
    buffer_append_text(&spelt, sql);
    if (spelt.failed) {
        db_fail(link, "out of memory");
    }
    run_statements(link, buffer_text(&spelt));
    buffer_free(&spelt);
}
