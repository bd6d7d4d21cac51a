#include "game/screens/backup_menu.h"

#include "engine/os/abilities.h"
#include "engine/os/clock.h"
#include "game/shell/shell.h"
#include "game/storage/backup/backup.h"

enum { BUTTON_EXPORT, BUTTON_IMPORT };

static void answer(shell *host, int button) {
    if (button == BUTTON_IMPORT) {
        abilities().pick_files();
        return;
    }
    shell_save(host);
    buffer zip = {0};
    if (backup_export(&host->program->storage, &zip, &host->program->problems)) {
        const os_path stem = path_with_suffix("labirent_", clock_file_stamp(clock_unix_seconds()).text);
        menu_download(host, path_with_suffix(stem.text, ".zip").text, buffer_span(&zip));
    }
    buffer_free(&zip);
}

void backup_open_dialog(shell *host) {
    shell_open_dialog(
        host,
        &(dialog_desc){
            "backup.title",
            PHRASE(host->ui.phrases, "backup.why", ""),
            {[BUTTON_EXPORT] = {"export", "backup.export"}, [BUTTON_IMPORT] = {"open", "backup.import"}},
            answer});
}

bool backup_take_drop(shell *host, const char *path) {
    if (!run_files_are_writable(&host->runs.files) || !backup_is_at(path)) {
        return false;
    }
    if (backup_import(&host->runs, path, &host->program->problems)) {
        shell_tell(host, shell_words(host, "backup.imported"));
    }
    return true;
}

bool browser_storage_poll(shell *host) {
    const storage_news news =
        abilities().take_storage_news ? abilities().take_storage_news() : (storage_news){0};
    if (news.has_incoming) {
        backup_merge_incoming(&host->runs.files);
    }
    return news.refusals_changed;
}

phrase browser_storage_unsaved_text(const shell *host) {
    if (!abilities().list_storage_refusals) {
        return (phrase){""};
    }
    const phrasebook *phrases = app_phrases(host->program);
    const storage_refusals refused = abilities().list_storage_refusals();
    const char *cause =
        phrase_text(phrases, refused.is_full ? "browser.storage_full" : "browser.storage_denied");
    return refused.names.text[0] ? PHRASE(phrases, "store.not_saved", refused.names.text, cause)
                                 : (phrase){""};
}
