#include "game/app/window/screenshot.h"

#include "engine/os/clock.h"
#include "engine/os/file.h"

void screenshot_take(shell *host, graphics *display) {
    diag_list *problems = &host->program->problems;
    const os_path folder = app_user_path(host->program, "screenshots");
    const os_path path =
        file_unused_name(path_join(folder.text, clock_file_stamp(clock_unix_seconds()).text).text, ".png");
    capture picture = {0};
    if (folder_make(folder.text, problems) &&
        renderer_capture(display->gpu, display->frame, &picture, problems) &&
        capture_save_png(&picture, path.text, problems)) {
        shell_tell(host, shell_saved_text(host, path.text).text);
    }
    capture_free(&picture);
}
