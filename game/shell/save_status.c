#include "game/shell/save_status.h"

#include "engine/os/abilities.h"

void save_everything(app *program, run_tracker *runs, const game_session *session) {
    runs_save(runs, session);
    app_save_settings(program);
    store_flush(&program->storage.store);
}

static phrase browser_refusals(const phrasebook *phrases) {
    const storage_refusals refused = abilities().list_storage_refusals();
    const char *cause =
        phrase_text(phrases, refused.is_full ? "browser.storage_full" : "browser.storage_denied");
    return refused.names.text[0] ? PHRASE(phrases, "store.not_saved", refused.names.text, cause)
                                 : (phrase){""};
}

phrase save_status_text(const app *program) {
    const store *home = &program->storage.store;
    const phrase names = store_unsaved_names(home);
    if (names.text[0]) {
        return PHRASE(app_phrases(program), "store.not_saved", names.text, home->cause.text);
    }
    return abilities().list_storage_refusals ? browser_refusals(app_phrases(program)) : (phrase){""};
}
