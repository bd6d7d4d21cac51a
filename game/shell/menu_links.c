// The links that mean the same on every card.
#include "game/shell/shell.h"

#include "engine/os/abilities.h"

// A square a level, and the rules' version.
static phrase share_text(const shell *host) {
    const game_session *session = host->session;
    const run_summary result = session_summary(session);
    buffer squares = {0};
    for (int level = 0; level < session->level_count; level++) {
        buffer_append_text(&squares, level < result.cleared    ? "🟩"
                                     : level == result.cleared ? "🟥"
                                                               : "⬛");
    }
    const phrase time = menu_marked_time(host->ui.phrases, result.ticks, host->runs.notes.speed_percent);
    const phrase text =
        PHRASE(host->ui.phrases, session->kind->wording->share, session->title, buffer_text(&squares),
               time.text, NUMERAL(result.score), NUMERAL(session->began.rules.version));
    buffer_free(&squares);
    return text;
}

const char *menu_export_phrase(void) {
    return abilities().run_programs ? "menu.export" : "browser.download";
}

void menu_download(shell *host, const char *path, byte_span bytes) {
    const os_path name = path_name(path);
    abilities().download(name.text, bytes.data, bytes.size);
    shell_tell(host, PHRASE(app_phrases(host->program), "browser.downloading", name.text).text);
}

void menu_export(shell *host, const char *replay_path) {
    replay_file file = {0};
    if (abilities().run_programs) {
        host->menus.export_source = path_of(replay_path);
        shell_push(host, &EXPORT_SCREEN);
    } else if (!replay_path[0]) {
        shell_tell(host, shell_words(host, "browser.no_replay"));
    } else if (replay_file_read(&file, replay_path, &host->program->problems)) {
        menu_download(host, replay_path, buffer_span(&file.bytes));
    }
    replay_file_free(&file);
}

bool menu_follow_link(shell *host, ui_choice choice) {
    const seed_code code = session_seed_code(host->session);
    replay_file file = {0};
    switch (choice.id) {
    case MENU_COPY_SEED:
        host->wishes.clipboard = PHRASE(host->ui.phrases, "diag.as_is", code.text);
        shell_tell(host, PHRASE(host->ui.phrases, "seed.copied", code.text).text);
        return true;
    case MENU_SHARE:
        host->wishes.clipboard = share_text(host);
        shell_tell(host, shell_words(host, "modes.shared"));
        return true;
    case MENU_SAME_SEED:
        shell_play_once(host, run_desc_at(host->session->began,
                                          min_int(host->plan.run.first_level, host->session->level_count - 1),
                                          host->plan.run.carry_over));
        return true;
    case MENU_RETRY:
        shell_play_once(host, host->session->checkpoint);
        return true;
    case MENU_WATCH:
        if (replay_file_record(&file, host->session, host->runs.notes, &host->program->problems)) {
            viewer_open(host, &file, host->runs.saved_as.text);
        }
        return true;
    case MENU_EXPORT:
        menu_export(host, host->runs.saved_as.text);
        return true;
    case MENU_OPEN_FILE:
        abilities().pick_files();
        return true;
    case MENU_TYPE_SEED:
        shell_push(host, &SEED_SCREEN);
        return true;
    case MENU_MAP:
        shell_go_to_levels(host);
        return true;
    case MENU_HOME:
        shell_go_to_title(host);
        return true;
    default:
        return false;
    }
}
