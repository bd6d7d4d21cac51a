#include "game/app/end_card.h"

#include "engine/ui/style.h"
#include "game/app/shell.h"
#include "game/replay/seed_code.h"

static void add_record_note(const shell *host, ui_card *card) {
    const run_keeper *runs = &host->runs;
    const record *best = records_find(&runs->records, runs->course_id);
    if (runs->notes.practice) {
        ui_card_say(card, UI_NOTE, shell_words(host, "menu.no_record"));
    } else if (best) {
        const phrase time = menu_marked_time(host->ui.phrases, record_ticks(best), best->speed_percent);
        const phrase note =
            PHRASE(host->ui.phrases, runs->broke_record ? "menu.new_record" : "menu.record", time.text);
        ui_card_add(card, &(ui_item){UI_NOTE, .text = note.text,
                                     .colour = runs->broke_record ? UI_GOLD : UI_TEXT_QUIET});
    } else {
        return;
    }
    ui_card_raise_last(card);
}

void end_card_extend(const shell *host, ui_card *card) {
    const run_outcome outcome = host->session->kind->summarise(host->session).outcome;
    if (outcome == RUN_UNFINISHED) {
        return;
    }
    if (outcome == RUN_WON) {
        add_record_note(host, card);
    }
    menu_add(host, card, (ui_item){UI_LINK, MENU_SAME_SEED, "same-seed", "menu.same_seed"});
    menu_add(host, card, (ui_item){UI_LINK, MENU_WATCH, "watch", "menu.watch"});
    menu_add(host, card, (ui_item){UI_LINK, MENU_EXPORT, "export", "menu.export"});
    menu_add(host, card, (ui_item){UI_LINK, MENU_HOME, "menu", "card.menu", .new_line = true});
    menu_add_seed(host, card);
}

bool end_card_choose(shell *host, ui_choice choice) {
    const seed_code code = seed_code_of(host->session->began.seed);
    replay_file file = {0};
    switch (choice.id) {
    case MENU_COPY_SEED:
        host->wishes.clipboard = PHRASE(host->ui.phrases, "diag.as_is", code.text);
        shell_tell(host, PHRASE(host->ui.phrases, "seed.copied", code.text).text);
        return true;
    case MENU_SAME_SEED:
        host->keeps_seed = true;
        shell_new_run(host);
        return true;
    case MENU_WATCH:
        if (replay_file_record(&file, host->session, host->runs.notes, &host->program->problems)) {
            viewer_open(host, &file, host->runs.saved_as.text);
        }
        return true;
    case MENU_EXPORT:
        host->menus.export_source = host->runs.saved_as;
        shell_push(host, &EXPORT_SCREEN);
        return true;
    case MENU_HOME:
        shell_go_to_title(host);
        return true;
    default:
        return false;
    }
}
