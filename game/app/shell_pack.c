// Which pack the shell plays: changing it, taking one that is dropped, and reading it again when it is saved.
#include "game/app/shell.h"

#include "engine/base/text.h"
#include "engine/os/file.h"
#include "game/app/replay_folder.h"

#include <string.h>

enum { LONE_LEVEL_DEPTH = 2 }; // its pictures lie near it, and the folder may be someone's whole home

static void watch_pack(shell *host) {
    static const char *const PACK_FILES[] = {".ini", ".png", ".jpg", ".jpeg", NULL};
    static const char *const *const PICTURES = PACK_FILES + 1;
    const char *path = host->pack_path.text;
    const os_path folder = path_folder(path);
    watch_desc desc = {path, .depth = PACK_MAX_DEPTH + 1, .extensions = PACK_FILES};
    os_path surroundings;
    if (text_same(path_name(path).text, PACK_MANIFEST)) {
        desc.path = folder.text;
    } else if (file_inspect(path).kind != FILE_FOLDER && !pack_name_is_zip(path) && path[0]) {
        surroundings = pack_surroundings(path);
        desc = (watch_desc){path, surroundings.text, LONE_LEVEL_DEPTH, PICTURES};
    }
    watch_begin(&host->pack_watch, &desc);
}

void shell_adopt(shell *host, game_session *session, const char *path) {
    if (host->session) {
        runs_end(&host->runs, host->session);
        session_close(host->session);
    }
    host->session = session;
    host->pack_path = path_of(path);
    host->plan = (run_desc){host->plan.seed};
    ui_notice_hide(&host->notices[NOTICE_PACK]);
    watch_pack(host);
}

bool shell_use_pack(shell *host, const pack_request *request) {
    game_session *session = games_open_pack(request, &host->program->problems);
    if (session) {
        shell_adopt(host, session, request->path);
        shell_attract(host);
    }
    return session != NULL;
}

typedef enum { SAME_LEVELS, LATER_LEVELS_DIFFER, PLAYED_LEVELS_DIFFER } pack_change;

static bool same_text(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

// A hint shows only as its level begins, so a new one calls for a restart too.
static pack_change compare_packs(const shell *host, const game_session *fresh, bool by_hints) {
    const game_session *old = host->session;
    const int current = old->checkpoint.first_level;
    for (int i = old->began.first_level; i < min_int(old->level_count, fresh->level_count); i++) {
        const level_facts was = old->kind->describe_level(old, i, host->ui.phrases);
        const level_facts now = old->kind->describe_level(fresh, i, host->ui.phrases);
        if (was.id != now.id || (by_hints && i == current && !same_text(was.hint, now.hint))) {
            return i <= current ? PLAYED_LEVELS_DIFFER : LATER_LEVELS_DIFFER;
        }
    }
    if (old->level_count == fresh->level_count) {
        return SAME_LEVELS;
    }
    return min_int(old->level_count, fresh->level_count) > current + 1 ? LATER_LEVELS_DIFFER
                                                                       : PLAYED_LEVELS_DIFFER;
}

static void restart_level(shell *host, run_desc checkpoint) {
    const int last =
        session_is_dealt(host->session) ? checkpoint.first_level : host->session->level_count - 1;
    host->plan = checkpoint;
    host->plan.first_level = min_int(checkpoint.first_level, last);
    const bool keeps_seed = host->keeps_seed;
    host->keeps_seed = true; // so that the edit is all that differs
    shell_new_run(host);
    host->keeps_seed = keeps_seed;
    host->runs.notes.practice = true;
}

// Dealt levels cannot be compared one by one, so any edit to their recipes deals the run afresh.
static void replace_session(shell *host, game_session *fresh, bool edited) {
    if (!edited && !shell_at_title(host)) {
        session_close(fresh);
        return;
    }
    const run_desc checkpoint = host->session->checkpoint;
    const bool same_mode = host->session->mode == fresh->mode;
    const os_path path = host->pack_path;
    shell_adopt(host, fresh, path.text);
    if (!shell_at_title(host)) {
        restart_level(host, same_mode ? checkpoint : (run_desc){checkpoint.seed});
    } else if (same_mode) {
        shell_attract(host);
    } else {
        shell_go_to_title(host);
    }
}

static void take_over(shell *host, game_session *fresh, bool edited) {
    game_session *session = host->session;
    if (session_is_dealt(session) || session->mode != fresh->mode) {
        replace_session(host, fresh, edited);
        return;
    }
    const pack_change change = compare_packs(host, fresh, edited);
    const bool restart =
        change == PLAYED_LEVELS_DIFFER || (edited && !host->runs.open && shell_top(host) == NULL);
    if (restart) {
        runs_end(&host->runs, session);
    }
    session->kind->exchange(session, fresh);
    session_close(fresh);
    if (shell_at_title(host)) {
        host->plan.first_level = 0;
        shell_attract(host);
    } else if (restart) {
        restart_level(host, session->checkpoint);
    } else if (host->paused_unasked) { // the editor took the focus, and its user wants to see the board
        shell_pop(host);
    }
    host->runs.notes.practice |= change != SAME_LEVELS;
}

static game_session *read_again(const shell *host) {
    const char *path = host->pack_path.text;
    return path[0] ? host->session->kind->open(&(pack_request){path, .day = host->session->day},
                                               &host->program->problems)
                   : NULL;
}

void shell_reload_pack(shell *host) {
    game_session *fresh = read_again(host);
    shell_pin_problems(host, NOTICE_PACK);
    if (fresh) {
        take_over(host, fresh, true);
    }
}

void shell_set_language(shell *host, lang_id language) {
    app_set_language(host->program, language);
    host->program->settings.language = (int)language;
    host->wishes.settings = true;
    game_session *fresh = read_again(host); // for its names
    shell_pin_problems(host, NOTICE_PACK);
    if (fresh) {
        take_over(host, fresh, false);
    }
}

void shell_take_drop(shell *host, const char *path) {
    if (shell_stage(host) && shell_stage(host)->holds_work) {
        shell_tell(host, shell_words(host, "menu.busy"));
    } else if (replay_is_named(path)) {
        viewer_open_path(host, path);
    } else if (shell_use_pack(host, &(pack_request){path})) {
        host->home_day = 0;
        host->home_path = host->pack_path;
        shell_go_to_title(host);
    }
}
