// Making a video of a run.
#include "game/app/shell.h"

#include "game/app/setting_rows.h"

enum { EXPORT_GO = GAME_CARD_IDS - 1 };

static void show(shell *host) {
    const export_job *job = &host->export;
    ui_card *card = menu_begin(host, &EXPORT_SCREEN, 0, shell_words(host, "menu.export"));
    card->desc.first_focus = EXPORT_GO;
    if (!host->menus.export_source.text[0]) {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "export.no_replay"));
    } else {
        const bool busy = export_job_runs(job);
        setting_rows_add(host, card, "video");
        ui_card_say(
            card, UI_NOTE,
            PHRASE(host->ui.phrases, busy ? "export.progress" : "export.hint", NUMERAL(job->percent)).text);
        menu_add(host, card,
                 (ui_item){UI_BUTTON, EXPORT_GO, busy ? "cancel" : "begin",
                           busy ? "export.cancel" : "export.begin", .primary = !busy});
    }
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    if (choice.id != EXPORT_GO) {
        setting_rows_change(host, choice);
    } else if (export_job_runs(&host->export)) {
        export_job_cancel(&host->export);
    } else {
        export_job_start(&host->export, host->program, host->menus.export_source.text, host->pack_path.text);
    }
}

const screen EXPORT_SCREEN = {"export", show, choose};
