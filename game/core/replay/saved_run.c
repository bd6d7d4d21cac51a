#include "game/core/replay/saved_run.h"

#include "engine/base/wire.h"

#include <string.h>

static const char MAGIC[] = "LABISAVE";

enum { MAGIC_BYTES = sizeof MAGIC - 1, FORMAT_BYTES = 4 };

void saved_run_encode(byte_span replay_bytes, byte_span snapshot, buffer *out) {
    buffer_clear(out);
    buffer_append_text(out, MAGIC);
    wire_put_fixed(out, SAVED_RUN_FORMAT, FORMAT_BYTES);
    wire_put_span(out, replay_bytes);
    wire_put_span(out, snapshot);
}

bool saved_run_decode(byte_span bytes, const char *path, saved_run *out, diag_list *problems) {
    *out = (saved_run){0};
    if (bytes.size < MAGIC_BYTES || memcmp(bytes.data, MAGIC, MAGIC_BYTES) != 0) {
        return DIAG_FAIL(problems, IN_FILE(path), "saved.foreign");
    }
    wire_reader in = {{bytes.data + MAGIC_BYTES, bytes.size - MAGIC_BYTES}};
    const uint64_t format = wire_get_fixed(&in, FORMAT_BYTES);
    if (format > SAVED_RUN_FORMAT) {
        return DIAG_FAIL(problems, IN_FILE(path), "saved.newer_format", NUMERAL((int64_t)format),
                         NUMERAL(SAVED_RUN_FORMAT));
    }
    out->replay_bytes = wire_get_span(&in);
    if (in.failed) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.cut");
    }
    out->snapshot = wire_get_span(&in);
    return replay_decode(out->replay_bytes, path, &out->run, problems);
}
