// The shell's side of the store: it shows what cannot be saved, and acts on what another window has changed.
#include "game/shell/shell_private.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"
#include "game/shell/save_status.h"
#include "game/storage/backup/backup.h"

static const double DRAFT_SECONDS = 1;

static void show_failures(shell *host) {
    ui_notice *notice = &host->notices.slots[NOTICE_SAVING];
    const phrase unsaved = save_status_text(host->program);
    if (unsaved.text[0]) {
        ui_notice_show(notice, unsaved.text, UI_RED);
    } else if (host->saving.showed_failure) {
        ui_notice_show(notice, screen_text(&host->context, "store.saved_now"), UI_CYAN);
    }
    host->saving.showed_failure = unsaved.text[0];
    shell_wake(host);
}

static void take_settings(shell *host) {
    app *program = host->program;
    program->settings_file.changed_elsewhere = false;
    shell_handle(host, (request){REQUEST_APPLY_MERGED_SETTINGS});
    if (!program->launch.keeps_language && app_language(program) != (lang_id)program->settings.language) {
        shell_set_language(host, (lang_id)program->settings.language);
    }
    shell_wake(host);
}

// Merges what another tab's saves have displaced. Returns whether the browser now refuses other files.
static bool poll_browser_storage(shell *host) {
    const storage_news news =
        abilities().take_storage_news ? abilities().take_storage_news() : (storage_news){0};
    if (news.has_incoming) {
        backup_merge_incoming(&host->runs.files);
    }
    return news.refusals_changed;
}

static void save_draft(shell *host) {
    const open_screen *work = shell_work(host);
    if (work) {
        work->kind->stage->save_draft(work->state, &host->context);
    }
}

void shell_poll_store(shell *host, double now) {
    app *program = host->program;
    if (now >= host->saving.next_draft) {
        host->saving.next_draft = now + DRAFT_SECONDS;
        save_draft(host);
    }
    store_poll(&program->storage.store, now);
    if (poll_browser_storage(host) || host->saving.store_revisions_seen != program->storage.store.revisions) {
        host->saving.store_revisions_seen = program->storage.store.revisions;
        show_failures(host);
    }
    if (program->settings_file.changed_elsewhere) {
        take_settings(host);
    }
}

void shell_save(shell *host) {
    save_draft(host);
    save_everything(host->program, &host->runs, host->run.session);
}
