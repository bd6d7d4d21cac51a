#include "tools/server/db/players.h"

int64_t players_add(db *link, const player_name *name, const digest *token_hash, int64_t now) {
    const db_rows added =
        DB_RUN(link, "INSERT INTO players (token_hash, name, joined_at) VALUES ($1, $2, $3) RETURNING id",
               db_bytes(digest_span(token_hash)), db_text(name->text), db_int(now));
    return db_cell_int(added, 0, 0);
}

player players_find(db *link, const digest *token_hash) {
    const db_rows rows =
        DB_RUN(link, "SELECT id, name FROM players WHERE token_hash = $1", db_bytes(digest_span(token_hash)));
    player found = {db_cell_int(rows, 0, 0)};
    utf8_copy(found.name.text, sizeof found.name.text, db_cell_text(rows, 0, 1));
    return found;
}

void players_rename(db *link, const player *renamed) {
    DB_RUN(link, "UPDATE players SET name = $2 WHERE id = $1", db_int(renamed->id),
           db_text(renamed->name.text));
}

bool players_remove(db *link, int64_t id) {
    DB_RUN(link, "DELETE FROM saves WHERE player = $1", db_int(id));
    return DB_RUN(link, "DELETE FROM players WHERE id = $1 RETURNING id", db_int(id)).count > 0;
}
