#include "tools/server/db/saves.h"

static byte_span keep(db *link, db_value value, arena *memory) {
    const char *copy = arena_copy_span(memory, (const char *)value.bytes.data, value.bytes.size);
    if (!copy) {
        db_fail(link, "out of memory");
    }
    return (byte_span){(const uint8_t *)copy, copy ? value.bytes.size : 0};
}

void saves_read(db *link, cloud_save *save, arena *memory) {
    const db_rows rows =
        DB_RUN(link, "SELECT revision, saved_run, trail FROM saves WHERE player = $1 AND game = $2",
               db_int(save->player), db_text(save->game));
    save->revision = db_cell_int(rows, 0, 0);
    save->bytes = keep(link, db_cell(rows, 0, 1), memory);
    save->verified.trace = keep(link, db_cell(rows, 0, 2), memory);
    diag_list ignored = {0};
    save->exists =
        save->bytes.size > 0 && saved_run_decode(save->bytes, NULL, &save->verified.saved, &ignored);
    diag_free(&ignored);
}

bool saves_write(db *link, const cloud_save *save) {
    const db_rows written = DB_RUN(
        link,
        "INSERT INTO saves VALUES ($1, $2, $3 + 1, $4, $5) ON CONFLICT (player, game) DO UPDATE"
        " SET revision = $3 + 1, saved_run = $4, trail = $5 WHERE saves.revision = $3 RETURNING revision",
        db_int(save->player), db_text(save->game), db_int(save->revision), db_bytes(save->bytes),
        db_bytes(save->verified.trace));
    return written.count > 0;
}
