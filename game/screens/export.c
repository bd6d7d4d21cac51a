// Making a video of a run.
#include "game/shell/shell.h"

#include "game/screens/setting_rows.h"

#include <string.h>

enum { EXPORT_BEGIN = GAME_CARD_IDS - 2, EXPORT_CANCEL };

// A card of its own, so that the focus never passes from "begin" to "cancel".
static void show_progress(shell *host) {
    const export_job *job = &host->export;
    ui_card *card = ui_deck_show(
        &host->deck, &(ui_card_desc){"export-progress", .dismissible = true, .first_focus = MENU_BACK});
    ui_card_say(card, UI_TITLE, PHRASE(host->ui.phrases, "export.progress", NUMERAL(job->percent)).text);
    ui_card_say(card, UI_NOTE, path_name(job->output.text).text);
    ui_card_say(card, UI_PARAGRAPH, shell_words(host, "export.hint"));
    menu_add(host, card, (ui_item){UI_BUTTON, MENU_BACK, "back", "prompt.back", .primary = true});
    menu_add(host, card, (ui_item){UI_LINK, EXPORT_CANCEL, "cancel", "export.cancel"});
}

static void show(shell *host) {
    if (export_job_runs(&host->export)) {
        show_progress(host);
        return;
    }
    ui_card *card = menu_begin(host, &EXPORT_SCREEN, 0, shell_words(host, "menu.export"));
    card->desc.first_focus = EXPORT_BEGIN;
    if (host->menus.export_source.text[0]) {
        setting_rows_add(host, card, "video");
        menu_add(host, card, (ui_item){UI_BUTTON, EXPORT_BEGIN, "begin", "export.begin", .primary = true});
    } else {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "export.no_replay"));
    }
    menu_add_back(host, card);
}

static void begin(shell *host) {
    const char *path = host->menus.export_source.text;
    replay_file file = {0};
    if (replay_file_read(&file, path, &host->program->problems)) {
        export_job_start(&host->export, host->program, path, shell_find_art(host, &file.run).text);
    }
    replay_file_free(&file);
    host->last_chosen[host->depth] = MENU_BACK;
}

static bool makes_gif(const settings *chosen) {
    return strcmp(settings_word(chosen, &chosen->video_format), "gif") == 0;
}

static void change(shell *host, ui_choice choice) {
    settings *chosen = &host->program->settings;
    const bool was_gif = makes_gif(chosen);
    setting_rows_change(host, choice);
    if (makes_gif(chosen) != was_gif) { // a gif wants the least of both
        const settings usual = settings_default();
        chosen->video_size = was_gif ? usual.video_size : 0;
        chosen->video_fps = was_gif ? usual.video_fps : 0;
    }
}

static void choose(shell *host, ui_choice choice) {
    if (choice.id == EXPORT_BEGIN) {
        begin(host);
    } else if (choice.id == EXPORT_CANCEL) {
        export_job_cancel(&host->export);
    } else {
        change(host, choice);
    }
}

const screen EXPORT_SCREEN = {"export", show, choose};
