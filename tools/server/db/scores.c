#include "tools/server/db/scores.h"

#include "tools/server/db/ranks.h"

#include <string.h>

// Big-endian, so that bytes sort as numbers do. Of equal results the earlier run stands first.
typedef struct {
    uint8_t bytes[16];
} place;

static place place_of(const board_entry *entry, int64_t run) {
    const uint64_t shortfall = board_is_timed(&entry->board) ? 0 : (uint64_t)(INT32_MAX - entry->score);
    const uint64_t halves[] = {shortfall << 32 | (uint64_t)entry->ticks, (uint64_t)run};
    place result;
    for (int i = 0; i < COUNT_OF(result.bytes); i++) {
        result.bytes[i] = (uint8_t)(halves[i / 8] >> 8 * (7 - i % 8));
    }
    return result;
}

static entry_outcome find_claim(db *link, const board_entry *entry, int64_t player_id) {
    const db_rows claim = DB_RUN(link, "SELECT run, player FROM claims WHERE fingerprint = $1",
                                 db_bytes(digest_span(&entry->fingerprint)));
    const entry_status status = claim.count == 0                        ? ENTRY_NEW
                                : db_cell_int(claim, 0, 1) == player_id ? ENTRY_SENT_BEFORE
                                                                        : ENTRY_COPIED;
    return (entry_outcome){status, db_cell_int(claim, 0, 0)};
}

static void remove_score(db *link, int64_t board_key, byte_span at) {
    DB_RUN(link, "DELETE FROM scores WHERE board = $1 AND place = $2", db_int(board_key), db_bytes(at));
    ranks_note_removed(link, board_key, at);
}

static void insert_score(db *link, const board_entry *entry, int64_t player_id, int64_t run, byte_span at) {
    DB_RUN(link, "INSERT INTO scores VALUES ($1, $2, $3, $4, $5, $6)", db_int(entry->board.key), db_bytes(at),
           db_int(player_id), db_int(run), db_int(entry->score), db_int(entry->ticks));
    ranks_note_added(link, entry->board.key, at);
}

void scores_add_first(db *link, const board_entry *entry, int64_t player_id, int64_t run) {
    const place at = place_of(entry, run);
    insert_score(link, entry, player_id, run, (byte_span){at.bytes, sizeof at.bytes});
}

static void keep_if_best(db *link, const board_entry *entry, int64_t player_id, entry_outcome *outcome) {
    const int64_t key = entry->board.key;
    const place offered = place_of(entry, outcome->run);
    const db_rows old =
        DB_RUN(link, "SELECT place, run, score, ticks FROM scores WHERE player = $1 AND board = $2",
               db_int(player_id), db_int(key));
    byte_span at = db_cell(old, 0, 0).bytes;
    outcome->best = (score_row){.run = db_cell_int(old, 0, 1),
                                .score = (int)db_cell_int(old, 0, 2),
                                .ticks = (int)db_cell_int(old, 0, 3)};
    if (outcome->status == ENTRY_NEW && (at.size == 0 || memcmp(offered.bytes, at.data, at.size) < 0)) {
        if (at.size > 0) {
            remove_score(link, key, at);
        }
        at = (byte_span){offered.bytes, sizeof offered.bytes};
        insert_score(link, entry, player_id, outcome->run, at);
        outcome->best = (score_row){.run = outcome->run, .score = entry->score, .ticks = entry->ticks};
    }
    outcome->best.rank = at.size > 0 ? ranks_rank_of(link, key, at) : 0;
}

static int64_t add_run(db *link, const submission *sent) {
    const db_rows added = DB_RUN(
        link, "INSERT INTO runs (player, received_at, seed, replay) VALUES ($1, $2, $3, $4) RETURNING id",
        db_int(sent->player), db_int(sent->received_at), db_int(sent->seed), db_bytes(sent->replay));
    return db_cell_int(added, 0, 0);
}

void scores_submit(db *link, const submission *sent) {
    int64_t run = 0;
    for (int i = 0; i < sent->count; i++) {
        const board_entry *entry = &sent->entries[i];
        entry_outcome *outcome = &sent->outcomes[i];
        *outcome = find_claim(link, entry, sent->player);
        if (outcome->status == ENTRY_NEW) {
            outcome->run = run = run ? run : add_run(link, sent);
            DB_RUN(link, "INSERT INTO claims VALUES ($1, $2, $3)", db_bytes(digest_span(&entry->fingerprint)),
                   db_int(run), db_int(sent->player));
        }
        if (outcome->status != ENTRY_COPIED) {
            keep_if_best(link, entry, sent->player, outcome);
        }
    }
}

bool scores_has_run(db *link, int64_t player_id, byte_span replay_bytes) {
    const db_rows found = DB_RUN(link, "SELECT id FROM runs WHERE player = $1 AND replay = $2 LIMIT 1",
                                 db_int(player_id), db_bytes(replay_bytes));
    return found.count > 0;
}

bool scores_read_replay(db *link, int64_t run, buffer *out) {
    const db_rows rows = DB_RUN(link, "SELECT replay FROM runs WHERE id = $1", db_int(run));
    buffer_append(out, db_cell(rows, 0, 0).bytes.data, db_cell(rows, 0, 0).bytes.size);
    return rows.count > 0;
}

// The scores are picked first, so that those which an offset skips are never joined.
#define ROWS_OF(picked)                                                                            \
    "SELECT s.player, players.name, s.run, s.score, s.ticks, runs.seed, runs.received_at, s.place" \
    " FROM (SELECT * FROM scores WHERE " picked ") AS s JOIN players ON players.id = s.player"     \
    " JOIN runs ON runs.id = s.run ORDER BY s.place"

enum { AT_PLAYER, AT_NAME, AT_RUN, AT_SCORE, AT_TICKS, AT_SEED, AT_RECEIVED, AT_PLACE };

static score_row read_row(db_rows rows, int index, int64_t rank) {
    score_row row = {
        .rank = rank,
        .player = {db_cell_int(rows, index, AT_PLAYER)},
        .run = db_cell_int(rows, index, AT_RUN),
        .score = (int)db_cell_int(rows, index, AT_SCORE),
        .ticks = (int)db_cell_int(rows, index, AT_TICKS),
        .seed = (uint32_t)db_cell_int(rows, index, AT_SEED),
        .received_at = db_cell_int(rows, index, AT_RECEIVED),
    };
    utf8_copy(row.player.name.text, sizeof row.player.name.text, db_cell_text(rows, index, AT_NAME));
    return row;
}

int scores_page(db *link, int64_t board_key, int64_t offset, int limit, score_row *rows, int64_t *total) {
    const rank_position from = ranks_seek(link, board_key, offset);
    *total = from.total;
    if (offset >= from.total) {
        return 0;
    }
    const db_rows page = DB_RUN(link, ROWS_OF("board = $1 AND place >= $2 ORDER BY place LIMIT $3 OFFSET $4"),
                                db_int(board_key), db_bytes(from.start), db_int(limit), db_int(from.skip));
    for (int i = 0; i < page.count; i++) {
        rows[i] = read_row(page, i, offset + i + 1);
    }
    return page.count;
}

score_row scores_of_player(db *link, int64_t board_key, int64_t player_id) {
    const db_rows own =
        DB_RUN(link, ROWS_OF("player = $1 AND board = $2"), db_int(player_id), db_int(board_key));
    return read_row(own, 0,
                    own.count > 0 ? ranks_rank_of(link, board_key, db_cell(own, 0, AT_PLACE).bytes) : 0);
}

void scores_remove_player(db *link, int64_t player_id) {
    const db_rows held = DB_RUN(link, "SELECT board, place FROM scores WHERE player = $1", db_int(player_id));
    for (int i = 0; i < held.count; i++) {
        remove_score(link, db_cell_int(held, i, 0), db_cell(held, i, 1).bytes);
    }
    DB_RUN(link, "DELETE FROM claims WHERE player = $1", db_int(player_id));
    DB_RUN(link, "DELETE FROM runs WHERE player = $1", db_int(player_id));
}
