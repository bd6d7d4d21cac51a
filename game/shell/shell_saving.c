// The shell's side of the store: it shows what cannot be saved, and acts on what another window has changed.
#include "game/shell/shell.h"

#include "engine/ui/style.h"
#include "game/screens/backup_menu.h"

static const double DRAFT_SECONDS = 1;

phrase shell_unsaved_text(const shell *host) {
    const store *home = &host->program->storage.store;
    const phrase names = store_unsaved_names(home);
    return names.text[0] ? PHRASE(app_phrases(host->program), "store.not_saved", names.text, home->cause.text)
                         : browser_storage_unsaved_text(host);
}

static void show_failures(shell *host) {
    ui_notice *notice = &host->notices[NOTICE_SAVING];
    const phrase unsaved = shell_unsaved_text(host);
    if (unsaved.text[0]) {
        ui_notice_show(notice, unsaved.text, UI_RED);
    } else if (host->showed_unsaved) {
        ui_notice_show(notice, shell_words(host, "store.saved_now"), UI_CYAN);
    }
    host->showed_unsaved = unsaved.text[0];
    shell_stir(host);
}

static void take_settings(shell *host) {
    app *program = host->program;
    program->settings_file.changed_elsewhere = false;
    host->wishes.settings = host->wishes.keeps_fullscreen = true;
    if (!program->launch.keeps_language && app_language(program) != (lang_id)program->settings.language) {
        shell_set_language(host, (lang_id)program->settings.language);
    }
    shell_stir(host);
}

// Of every screen, since one that tries the work out may lie over the one that holds it.
static void keep_work(shell *host) {
    for (int i = 0; i < host->depth; i++) {
        const screen_stage *stage = host->screens[i]->stage;
        if (stage && stage->keep_work) {
            stage->keep_work(host);
        }
    }
}

void shell_poll_store(shell *host, double now) {
    app *program = host->program;
    if (now >= host->next_draft) {
        host->next_draft = now + DRAFT_SECONDS;
        keep_work(host);
    }
    store_poll(&program->storage.store, now);
    if (browser_storage_poll(host) || host->store_revisions_seen != program->storage.store.revisions) {
        host->store_revisions_seen = program->storage.store.revisions;
        show_failures(host);
    }
    if (program->settings_file.changed_elsewhere) {
        take_settings(host);
    }
    if (shell_at_title(host) && saved_game_refresh(&host->menus.saved, &host->runs.files)) {
        shell_stir(host);
    }
}

void shell_save(shell *host) {
    keep_work(host);
    runs_save(&host->runs, host->session);
    app_save_settings(host->program);
    store_flush(&host->program->storage.store);
}

void shell_read_saved_game(shell *host) {
    saved_game_read(&host->menus.saved, &host->runs.files, runs_save_path(&host->runs, host->session).text);
}
