// Which pack the shell plays: changing it, and taking one that is dropped on the window.
#include "game/app/shell/shell.h"

#include "engine/base/text.h"
#include "engine/os/file.h"
#include "game/app/saves/progress_name.h"
#include "game/app/saves/replay_folder.h"

#include <string.h>

enum { LONE_LEVEL_DEPTH = 2 }; // its pictures lie near it, and the folder may be someone's whole home

static void watch_pack(shell *host) {
    static const char *const PACK_FILES[] = {".ini", ".png", ".jpg", ".jpeg", NULL};
    static const char *const *const PICTURES = PACK_FILES + 1;
    const char *path = host->pack_path.text;
    const os_path folder = path_folder(path);
    watch_desc desc = {path, .depth = PACK_MAX_DEPTH + 1, .extensions = PACK_FILES};
    os_path surroundings;
    os_path manifest;
    if (text_same(path_name(path).text, PACK_MANIFEST)) {
        desc.path = folder.text;
    } else if (file_inspect(path).kind != FILE_FOLDER && !pack_name_is_zip(path) && path[0]) {
        surroundings = pack_surroundings(path);
        manifest = pack_manifest_path(surroundings.text);
        desc = (watch_desc){path, surroundings.text, LONE_LEVEL_DEPTH, PICTURES, manifest.text};
    }
    watch_begin(&host->pack_watch, &desc);
}

static void settle_at(shell *host, const char *path) {
    host->pack_path = path_of(path);
    const os_path root = progress_pack_root(path);
    progress_choose_pack(&host->runs.progress, root.text, progress_pack_name(host->program, root.text).text);
    watch_pack(host);
}

void shell_adopt(shell *host, game_session *session, const char *path) {
    if (host->session) {
        runs_end(&host->runs, host->session);
        session_close(host->session);
    }
    host->session = session;
    host->plan.run = (run_desc){host->plan.run.seed};
    ui_notice_hide(&host->notices[NOTICE_PACK]);
    settle_at(host, path);
}

bool shell_use_pack(shell *host, const pack_request *request) {
    game_session *session = games_open_pack(request, &host->program->problems);
    if (session) {
        shell_adopt(host, session, request->path);
        shell_attract(host);
    }
    return session != NULL;
}

os_path shell_find_art(const shell *host, const replay *source) {
    const char *named = host->program->options.given[OPTION_ART];
    return library_find_art(host->program, source,
                            named ? app_named_pack(host->program, named).text : host->pack_path.text);
}

static void keep_zip(shell *host, const char *path) {
    diag_list trouble = {.phrases = app_phrases(host->program)};
    const os_path kept = library_install(host->program, path, &trouble);
    if (!kept.text[0]) {
        DIAG_WARN(&host->program->problems, IN_FILE(path_name(path).text), "packs.not_kept",
                  trouble.count > 0 ? trouble.items[0].message : "");
    } else if (shell_use_pack(host, &(pack_request){kept.text})) {
        shell_tell(host, PHRASE(trouble.phrases, "packs.installed", host->session->title).text);
    }
    diag_free(&trouble);
}

// A zip is someone's finished pack, and is kept. A folder or a level is being worked on, and stays where it
// is.
static void take_pack(shell *host, const char *path) {
    if (!shell_use_pack(host, &(pack_request){path, .judge = true})) {
        return;
    }
    if (pack_name_is_zip(path)) {
        keep_zip(host, path);
    }
    host->home_day = 0;
    host->home_path = host->pack_path;
    shell_go_to_title(host);
}

void shell_take_drop(shell *host, const char *path) {
    ui_notice_hide(&host->notices[NOTICE_NEWS]); // what it said of the last file would seem to be of this one
    if (shell_stage(host) && shell_stage(host)->holds_work) {
        shell_tell(host, shell_words(host, "menu.busy"));
    } else if (replay_is_named(path)) {
        viewer_open_path(host, path);
    } else if (file_inspect(path).kind == FILE_FOLDER || path_has_ending(path, LIBRARY_EXTENSIONS)) {
        take_pack(host, path);
    } else {
        shell_tell(host, shell_words(host, "packs.wrong_drop"));
    }
}
