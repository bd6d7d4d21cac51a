#include "game/screens/settings/settings.h"

#include "engine/os/abilities.h"
#include "engine/os/time/clock.h"
#include "game/screens/dialog.h"
#include "game/shell/save_status.h"
#include "game/storage/backup/backup.h"

enum { BUTTON_EXPORT, BUTTON_IMPORT };

static request answer(void *owner, const screen_context *context, int button) {
    (void)owner;
    if (button == BUTTON_IMPORT) {
        abilities().pick_files();
        return NO_REQUEST;
    }
    save_everything(context->program, context->runs, context->run->session);
    buffer zip = {0};
    if (backup_export(&context->program->storage, &zip, &context->program->problems)) {
        const os_path stem = path_with_suffix("labirent_", clock_file_stamp(clock_unix_seconds()).text);
        notices_download(context->notices, path_with_suffix(stem.text, ".zip").text, buffer_span(&zip));
    }
    buffer_free(&zip);
    return NO_REQUEST;
}

request backup_open(const screen_context *context) {
    return dialog_open(&(dialog_desc){
        "backup.title",
        PHRASE(context->ui->phrases, "backup.why", ""),
        {[BUTTON_EXPORT] = {"export", "backup.export"}, [BUTTON_IMPORT] = {"open", "backup.import"}},
        answer});
}
