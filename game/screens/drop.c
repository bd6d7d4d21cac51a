#include "game/screens/drop.h"

#include "engine/os/files/file.h"
#include "game/core/session/games.h"
#include "game/screens/dialog.h"
#include "game/screens/replays/viewer.h"
#include "game/storage/backup/backup.h"
#include "game/storage/packs/library.h"
#include "game/storage/packs/pack_install.h"
#include "game/storage/replays/replay_folder.h"

#include <string.h>

enum { BUTTON_UPDATE, BUTTON_KEEP_BOTH };

// Asks whether a zip is a new version of an installed pack.
typedef struct {
    dialog_desc dialog;
    os_path zip, installed;
} update_offer;

static bool is_zip(const char *path) {
    return pack_name_is_zip(path) && file_inspect(path).kind != FILE_FOLDER;
}

// In the place of the pack at `replaced`, or as a new one for NULL. A zip that cannot be kept now is played
// where it lies.
static request install(const screen_context *context, const char *zip, const char *replaced) {
    diag_list *problems = &context->program->problems;
    const os_path kept = replaced ? pack_update(context->runs, replaced, zip, problems)
                                  : pack_install(context->runs, zip, problems);
    if (!kept.text[0]) {
        return (request){REQUEST_TITLE_PACK, .text = path_of(zip)};
    }
    return (request){REQUEST_TITLE_PACK, .text = kept,
                     .notice = replaced ? "packs.updated" : "packs.installed"};
}

static request answer_offer(void *state, const screen_context *context, ui_choice choice) {
    const update_offer *offer = state;
    return request_after_closing(
        install(context, offer->zip.text, choice.id == BUTTON_UPDATE ? offer->installed.text : NULL));
}

// Such a drop waits while the offer is open, so several zips are asked about one by one.
static bool is_pack_zip(const char *path) {
    return is_zip(path) && !backup_is_at(path);
}

static const screen UPDATE_SCREEN = {"dialog",     sizeof(update_offer),       dialog_show,
                                     answer_offer, .delays_drop = is_pack_zip, .is_unique = true};

static phrase with_version(const phrasebook *phrases, const char *path, const char *version) {
    return PHRASE(phrases, version[0] ? "packs.with_version" : "diag.as_is", path_name(path).text, version);
}

static request offer_update(const phrasebook *phrases, const char *zip, const pack_match *match) {
    const phrase installed = with_version(phrases, match->path.text, match->installed_version.text);
    const phrase offered = with_version(phrases, zip, match->offered_version.text);
    const char *text =
        strcmp(installed.text, offered.text) == 0 ? "packs.update_text_same_name" : "packs.update_text";
    const dialog_desc dialog = {"packs.update_title",
                                PHRASE(phrases, text, match->title.text, installed.text, offered.text),
                                {[BUTTON_UPDATE] = {"update", "packs.update"},
                                 [BUTTON_KEEP_BOTH] = {"keep-both", "packs.keep_both"}}};
    return request_push(&UPDATE_SCREEN, &(update_offer){dialog, path_of(zip), match->path});
}

static request take_zip(const screen_context *context, const char *path) {
    game_session *trial =
        games_open_pack(&(pack_request){path, .warn_unwinnable = true}, &context->program->problems);
    if (!trial) {
        return NO_REQUEST;
    }
    session_close(trial);
    const pack_match match = pack_find_installed(&context->program->storage, path);
    if (match.kind == MATCH_IDENTICAL) {
        return (request){REQUEST_TITLE_PACK, .text = match.path, .notice = "packs.already_installed"};
    }
    return match.kind == MATCH_VERSION ? offer_update(context->ui->phrases, path, &match)
                                       : install(context, path, NULL);
}

request drop_take(const screen_context *context, const char *path) {
    if (run_files_are_writable(&context->runs->files) && backup_is_at(path)) {
        if (backup_import(context->runs, path, &context->program->problems)) {
            notices_tell(context->notices, screen_text(context, "backup.imported"));
        }
        return (request){REQUEST_REDRAW};
    }
    if (replay_is_named(path)) {
        return viewer_open_path(context, path);
    }
    if (is_zip(path)) {
        return take_zip(context, path);
    }
    if (file_inspect(path).kind == FILE_FOLDER || path_has_ending(path, LIBRARY_EXTENSIONS)) {
        return (request){REQUEST_TITLE_PACK, .text = path_of(path), .warn_unwinnable = true};
    }
    notices_tell(context->notices, screen_text(context, "packs.wrong_drop"));
    return NO_REQUEST;
}
