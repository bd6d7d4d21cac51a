#include "game/app/status_file.h"

#include "engine/base/hash.h"
#include "engine/os/file.h"

static const double LEAST_INTERVAL = 0.03; // seconds

bool status_file_update(status_file *status, const shell *host, double now) {
    if (!status->path || now - status->written_at < LEAST_INTERVAL) {
        return !status->failing;
    }
    buffer_clear(&status->text);
    shell_report(host, &status->text);
    buffer_append_text(&status->text, "\n");
    const uint64_t hash = hash_bytes(HASH_START, buffer_span(&status->text));
    if (hash != status->written_hash || status->failing) {
        diag_list unheard = {0};
        diag_list *problems = status->failing ? &unheard : &host->program->problems;
        status->failing = !file_write(status->path, buffer_span(&status->text), FILE_QUICK, problems);
        status->written_hash = hash;
        status->written_at = now;
        diag_free(&unheard);
    }
    return !status->failing;
}

void status_file_free(status_file *status) {
    buffer_free(&status->text);
}
