// Hot reload: reads the open pack again after one of its files was saved, or for its names in another
// language. The run goes on if the levels that it has reached are unchanged.
#include "game/shell/shell_private.h"

#include "game/storage/progress/progress_name.h"

#include <string.h>

enum { NO_LEVEL = -1 };

static bool same_text(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

// The first level that plays differently, or has come or gone. A hint shows only as its level begins, so a
// new one counts too.
static int first_change(const shell *host, const game_session *fresh, bool by_hints) {
    const game_session *old = host->run.session;
    const int common = min_int(old->level_count, fresh->level_count);
    const bool only_one = old->style.single_level && old->began.first_level < common; // is being played
    for (int i = only_one ? old->began.first_level : 0; i < (only_one ? old->began.first_level + 1 : common);
         i++) {
        const level_facts was = session_level(old, i, host->ui.phrases);
        const level_facts now = old->kind->packs->describe_level(fresh, i, host->ui.phrases);
        if (was.id != now.id || (by_hints && !same_text(was.hint, now.hint))) {
            return i;
        }
    }
    return only_one || old->level_count == fresh->level_count ? NO_LEVEL
                                                              : common - 1; // which is the last one, or was
}

// With the same seed, so that the edit is all that differs. The pause screen closes; any other stays open.
static void restart(shell *host, run_desc run) {
    if (screen_stack_top(&host->screens) && screen_stack_top(&host->screens) != host->given->pause) {
        runs_begin(&host->runs, host->run.session, run);
        shell_hand_to_player(host);
    } else {
        shell_play(host, run);
    }
    host->runs.notes.practice = true;
}

// Dealt levels cannot be compared one by one, so any edit to their recipes deals the run afresh.
static void replace_session(shell *host, game_session *fresh, bool edited) {
    if (!edited && !shell_at_title(host)) {
        session_close(fresh);
        return;
    }
    const run_desc checkpoint = host->run.session->checkpoint;
    const bool same_mode = same_style(host->run.session->style, fresh->style);
    const os_path path = host->run.pack_path;
    current_run_adopt(&host->run, fresh, path.text);
    if (!shell_at_title(host)) {
        restart(host, same_mode ? checkpoint : run_desc_at(checkpoint, 0, 0));
    } else if (same_mode) {
        current_run_attract(&host->run);
    } else {
        shell_go_to_title(host);
    }
}

static void take_over(shell *host, game_session *fresh, bool edited) {
    game_session *session = host->run.session;
    run_desc here = session->checkpoint;
    const int changed = first_change(host, fresh, edited);
    const bool looks_new = edited && session->look_id != fresh->look_id;
    const bool over = !host->runs.open;
    const bool restarts = changed != NO_LEVEL ? changed <= here.first_level || over : looks_new && over;
    if (restarts) {
        runs_end(&host->runs, session);
    }
    session->kind->packs->exchange(session, fresh);
    here.rules = session->checkpoint.rules; // the edit may have brought in a key of later rules
    session_close(fresh);
    progress_select_pack(&host->runs, host->run.pack_path.text, session); // its id or title may be new
    if (shell_at_title(host)) {
        current_run_attract(&host->run);
    } else if (restarts) {
        restart(host,
                changed == NO_LEVEL || changed == here.first_level ? here : run_desc_at(here, changed, 0));
    } else if (changed != NO_LEVEL) {
        host->runs.notes.practice = true;
        notices_tell(&host->notices, PHRASE(host->ui.phrases, "packs.reread", NUMERAL(changed + 1)).text);
    } else if (looks_new && host->paused_by_focus) {
        // A text editor took the focus, and its user wants to see the board.
        shell_pop(host);
    }
}

static void read_again(shell *host, bool edited) {
    const pack_request wanted = {host->run.pack_path.text, .day = host->run.session->day,
                                 .warn_unwinnable = edited};
    game_session *fresh =
        wanted.path[0] ? host->run.session->kind->simulation->open(&wanted, &host->program->problems) : NULL;
    if (fresh && (host->run.session->style.dealt || !same_style(host->run.session->style, fresh->style))) {
        replace_session(host, fresh, edited);
    } else if (fresh) {
        take_over(host, fresh, edited);
    }
    shell_wake(host);
    notices_pin_problems(&host->notices, NOTICE_PACK);
}

void shell_reload_pack(shell *host) {
    read_again(host, true);
}

void shell_set_language(shell *host, lang_id language) {
    app_set_language(host->program, language);
    host->program->settings.language = (int)language;
    host->ui.phrases = app_phrases(host->program);
    shell_handle(host, (request){REQUEST_APPLY_SETTINGS});
    read_again(host, false); // for its names
}
