// Which pack the shell plays: changing it, and taking one that is dropped on the window.
#include "game/shell/shell.h"

#include "engine/base/text.h"
#include "engine/os/file.h"
#include "game/core/session/games.h"
#include "game/screens/backup_menu.h"
#include "game/storage/packs/pack_install.h"
#include "game/storage/progress/progress_name.h"
#include "game/storage/replays/replay_folder.h"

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
    progress_select_pack(&host->runs, path, host->session);
    watch_pack(host);
}

void shell_adopt(shell *host, game_session *session, const char *path) {
    if (host->session) {
        runs_end(&host->runs, host->session);
        session_close(host->session);
    }
    host->session = session;
    app_configure(host->program, session);
    // A code keeps its letter from pack to pack, but a rules version belongs to one game.
    const int generation = host->plan.keeps_seed ? host->plan.run.rules.generation : 0;
    host->plan.run = (run_desc){host->plan.run.seed, .rules = {generation}};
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
    const char *named = host->program->launch.art;
    return library_find_art(&host->program->storage, source,
                            named ? storage_named_pack(&host->program->storage, named).text
                                  : host->pack_path.text,
                            named != NULL);
}

// Opens the pack at its start card. `notice`, unless NULL, is the key of a phrase about its title.
static bool go_to_pack(shell *host, const pack_request *request, const char *notice) {
    if (!shell_use_pack(host, request)) {
        return false;
    }
    if (notice) {
        shell_tell(host, PHRASE(app_phrases(host->program), notice, host->session->title).text);
    }
    host->home_day = 0;
    host->home_path = host->pack_path;
    shell_go_to_title(host);
    return true;
}

// Installs a zip in the place of the pack at `replaced`, or as a new one for NULL. If it cannot be kept now,
// it is played where it lies.
static void keep_zip(shell *host, const char *path, const char *replaced) {
    diag_list *problems = &host->program->problems;
    const os_path kept = replaced ? pack_update(&host->runs, replaced, path, problems)
                                  : pack_install(&host->runs, path, problems);
    if (kept.text[0]) {
        go_to_pack(host, &(pack_request){kept.text}, replaced ? "packs.updated" : "packs.installed");
    } else {
        go_to_pack(host, &(pack_request){path}, NULL);
    }
}

enum { BUTTON_UPDATE, BUTTON_KEEP_BOTH };

static void answer_offer(shell *host, int button) {
    const pack_offer *offer = &host->menus.offer;
    keep_zip(host, offer->zip.text, button == BUTTON_UPDATE ? offer->installed.text : NULL);
}

// A pad's set-up may lie over the question.
static bool is_asking(const shell *host) {
    bool has_dialog = false;
    for (int i = 0; i < host->depth; i++) {
        has_dialog |= host->screens[i] == &DIALOG_SCREEN;
    }
    return has_dialog && host->menus.dialog.answer == answer_offer;
}

static phrase with_version(const phrasebook *phrases, const char *path, const char *version) {
    return PHRASE(phrases, version[0] ? "packs.with_version" : "diag.as_is", path_name(path).text, version);
}

static void offer_update(shell *host, const char *path, const pack_match *match) {
    const phrasebook *phrases = app_phrases(host->program);
    host->menus.offer.zip = path_of(path);
    host->menus.offer.installed = match->path;
    const phrase installed = with_version(phrases, match->path.text, match->installed_version.text);
    const phrase offered = with_version(phrases, path, match->offered_version.text);
    const char *text =
        strcmp(installed.text, offered.text) == 0 ? "packs.update_text_same_name" : "packs.update_text";
    shell_open_dialog(host,
                      &(dialog_desc){"packs.update_title",
                                     PHRASE(phrases, text, match->title.text, installed.text, offered.text),
                                     {[BUTTON_UPDATE] = {"update", "packs.update"},
                                      [BUTTON_KEEP_BOTH] = {"keep-both", "packs.keep_both"}},
                                     answer_offer});
}

static void take_zip(shell *host, const char *path) {
    if (is_asking(host)) { // several were dropped at once
        buffer_append(&host->menus.offer.waiting, path, strlen(path) + 1);
        return;
    }
    game_session *trial =
        games_open_pack(&(pack_request){path, .warn_unwinnable = true}, &host->program->problems);
    if (!trial) {
        return;
    }
    session_close(trial);
    const pack_match match = pack_find_installed(&host->program->storage, path);
    if (match.kind == MATCH_IDENTICAL) {
        go_to_pack(host, &(pack_request){match.path.text}, "packs.already_installed");
    } else if (match.kind == MATCH_VERSION) {
        offer_update(host, path, &match);
    } else {
        keep_zip(host, path, NULL);
    }
}

void shell_take_waiting_drops(shell *host) {
    if (is_asking(host)) {
        return;
    }
    buffer waiting = host->menus.offer.waiting;
    host->menus.offer.waiting = (buffer){0};
    for (size_t at = 0; at < waiting.size; at += strlen(buffer_text(&waiting) + at) + 1) {
        take_zip(host, buffer_text(&waiting) + at);
    }
    buffer_free(&waiting);
}

// A zip is someone's finished pack, and is kept. A folder or a level is being worked on, and stays where it
// is.
static void take_pack(shell *host, const char *path) {
    if (pack_name_is_zip(path) && file_inspect(path).kind != FILE_FOLDER) {
        take_zip(host, path);
    } else {
        go_to_pack(host, &(pack_request){path, .warn_unwinnable = true}, NULL);
    }
}

void shell_take_drop(shell *host, const char *path) {
    ui_notice_hide(&host->notices[NOTICE_NEWS]); // what it said of the last file would seem to be of this one
    if (shell_stage(host) && shell_stage(host)->holds_work) {
        shell_tell(host, shell_words(host, "menu.busy"));
    } else if (backup_take_drop(host, path)) {
        shell_stir(host);
    } else if (replay_is_named(path)) {
        viewer_open_path(host, path);
    } else if (file_inspect(path).kind == FILE_FOLDER || path_has_ending(path, LIBRARY_EXTENSIONS)) {
        take_pack(host, path);
    } else {
        shell_tell(host, shell_words(host, "packs.wrong_drop"));
    }
}
