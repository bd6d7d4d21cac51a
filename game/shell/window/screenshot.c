#include "game/shell/window/screenshot.h"

#include "engine/os/abilities.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "game/shell/shell_private.h"

// Pictures of the same second are numbered.
static bool write_picture(const store_job *job, diag_list *failures) {
    shell *host = job->context;
    const os_path path = file_unused_name(path_without_ending(job->path.text).text, ".png");
    const bool saved = file_write_with_folder(path.text, buffer_span(&job->bytes), FILE_QUICK, failures);
    if (saved) {
        notices_tell_saved(&host->notices, path.text);
    }
    return saved;
}

static void save_picture(shell *host, const capture *picture) {
    const os_path name = path_with_suffix(clock_file_stamp(clock_unix_seconds()).text, ".png");
    buffer png = {0};
    if (!capture_encode_png(picture, &png)) {
        DIAG_FAIL(&host->program->problems, NOWHERE, "diag.no_memory");
    } else if (abilities().download) {
        notices_download(&host->notices, name.text, buffer_span(&png));
    } else if (storage_can_keep(&host->program->storage, name.text)) {
        const os_path path =
            path_join(storage_user_path(&host->program->storage, "screenshots").text, name.text);
        store_submit(&host->program->storage.store,
                     &(store_job_desc){path.text, buffer_span(&png), write_picture, host});
    }
    buffer_free(&png);
}

void screenshot_take(shell *host, graphics *display) {
    capture picture = {0};
    if (renderer_capture(display->gpu, display->frame, &picture, &host->program->problems)) {
        save_picture(host, &picture);
    }
    capture_free(&picture);
}
