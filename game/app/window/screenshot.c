#include "game/app/window/screenshot.h"

#include "engine/os/abilities.h"
#include "engine/os/clock.h"
#include "engine/os/file.h"

static void download(shell *host, const capture *picture, const char *stem) {
    buffer png = {0};
    if (capture_encode_png(picture, &png)) {
        menu_download(host, path_with_suffix(stem, ".png").text, buffer_span(&png));
    } else {
        DIAG_FAIL(&host->program->problems, NOWHERE, "diag.no_memory");
    }
    buffer_free(&png);
}

static void save(shell *host, const capture *picture, const char *stem) {
    diag_list *problems = &host->program->problems;
    const os_path folder = app_user_path(host->program, "screenshots");
    const os_path path = file_unused_name(path_join(folder.text, stem).text, ".png");
    if (folder_make(folder.text, problems) && capture_save_png(picture, path.text, problems)) {
        shell_tell(host, shell_saved_text(host, path.text).text);
    }
}

void screenshot_take(shell *host, graphics *display) {
    capture picture = {0};
    if (renderer_capture(display->gpu, display->frame, &picture, &host->program->problems)) {
        (abilities().download ? download : save)(host, &picture, clock_file_stamp(clock_unix_seconds()).text);
    }
    capture_free(&picture);
}
