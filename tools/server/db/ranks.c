#include "tools/server/db/ranks.h"

enum { BLOCK_MOST = 512 };

// A board's first block starts at no bytes at all, which sort before every place.
#define BLOCK_OF_PLACE \
    "(SELECT start FROM blocks WHERE board = $1 AND start <= $2 ORDER BY start DESC LIMIT 1)"

typedef struct {
    byte_span start;
    int64_t size;
} block;

static block resize(db *link, int64_t board, byte_span place, int64_t change) {
    const db_rows rows =
        DB_RUN(link,
               "UPDATE blocks SET size = size + $3 WHERE board = $1 AND start = " BLOCK_OF_PLACE
               " RETURNING start, size",
               db_int(board), db_bytes(place), db_int(change));
    return (block){db_cell(rows, 0, 0).bytes, db_cell_int(rows, 0, 1)};
}

static void add_block(db *link, int64_t board, block added) {
    DB_RUN(link, "INSERT INTO blocks VALUES ($1, $2, $3)", db_int(board), db_bytes(added.start),
           db_int(added.size));
}

static void split(db *link, int64_t board, block full) {
    const int64_t kept = full.size / 2;
    const db_rows middle = DB_RUN(
        link, "SELECT place FROM scores WHERE board = $1 AND place >= $2 ORDER BY place LIMIT 1 OFFSET $3",
        db_int(board), db_bytes(full.start), db_int(kept));
    resize(link, board, full.start, kept - full.size);
    add_block(link, board, (block){db_cell(middle, 0, 0).bytes, full.size - kept});
}

void ranks_note_added(db *link, int64_t board, byte_span place) {
    const block grown = resize(link, board, place, 1);
    if (grown.size == 0) {
        add_block(link, board, (block){.size = 1});
    } else if (grown.size > BLOCK_MOST) {
        split(link, board, grown);
    }
}

void ranks_note_removed(db *link, int64_t board, byte_span place) {
    const block shrunk = resize(link, board, place, -1);
    if (shrunk.size == 0 && shrunk.start.size > 0) {
        DB_RUN(link, "DELETE FROM blocks WHERE board = $1 AND start = $2", db_int(board),
               db_bytes(shrunk.start));
    }
}

int64_t ranks_rank_of(db *link, int64_t board, byte_span place) {
    const db_rows counts =
        DB_RUN(link,
               "SELECT (SELECT CAST(SUM(size) AS BIGINT) FROM blocks WHERE board = $1 AND start < own.start),"
               " (SELECT COUNT(*) FROM scores WHERE board = $1 AND place >= own.start AND place < $2)"
               " FROM " BLOCK_OF_PLACE " AS own",
               db_int(board), db_bytes(place));
    return db_cell_int(counts, 0, 0) + db_cell_int(counts, 0, 1) + 1;
}

int64_t ranks_total(db *link, int64_t board) {
    return db_cell_int(
        DB_RUN(link, "SELECT CAST(SUM(size) AS BIGINT) FROM blocks WHERE board = $1", db_int(board)), 0, 0);
}

rank_position ranks_seek(db *link, int64_t board, int64_t offset) {
    const db_rows blocks =
        DB_RUN(link, "SELECT start, size FROM blocks WHERE board = $1 ORDER BY start", db_int(board));
    rank_position found = {0};
    for (int i = 0; i < blocks.count; i++) {
        if (found.total <= offset) {
            found.start = db_cell(blocks, i, 0).bytes;
            found.skip = offset - found.total;
        }
        found.total += db_cell_int(blocks, i, 1);
    }
    return found;
}
