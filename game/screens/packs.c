// The list of packs, and the faults of one that is broken.
#include "game/shell/shell.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/storage/packs/pack_install.h"

#include <stdio.h>
#include <string.h>

enum { PACKS_REMOVE = PACKS_A_PAGE }; // the lower ids are places on the page

static void forget_page(pack_browser *browser) {
    for (int i = 0; i < PACKS_A_PAGE; i++) {
        session_close(browser->shown[i].session);
        browser->shown[i] = (pack_glance){0};
    }
}

static void glance_at(pack_glance *glance, const char *path, const phrasebook *phrases) {
    diag_list problems = {.phrases = phrases};
    glance->session = games_open_pack(&(pack_request){path, .only_to_list = true}, &problems);
    for (int i = 0; i < problems.count && glance->fault_count < FAULTS_SHOWN; i++) {
        if (problems.items[i].severity == DIAG_ERROR) {
            glance->faults[glance->fault_count++] = problems_line(&problems, &problems.items[i]);
        }
    }
    diag_free(&problems);
}

static void read_page(shell *host) {
    pack_browser *browser = &host->menus.packs;
    forget_page(browser);
    for (int i = browser->pages.first; i < pager_end(&browser->pages); i++) {
        pack_glance *glance = &browser->shown[i - browser->pages.first];
        glance_at(glance, library_path(&browser->packs, i), app_phrases(host->program));
        glance->is_own = library_is_own(&host->program->storage, library_path(&browser->packs, i));
        glance->is_old =
            browser->removing && library_is_old(&host->program->storage, library_path(&browser->packs, i));
    }
}

// The player's own packs come last, but for the one being played, which comes first.
static bool has_own_packs(const app *program, const library *packs) {
    const int count = library_count(packs);
    return count > 0 && (library_is_own(&program->storage, library_path(packs, 0)) ||
                         library_is_own(&program->storage, library_path(packs, count - 1)));
}

// Where the player cannot reach old-packs/, what lies there is listed for removal.
static bool lists_old_packs(const app *program) {
    library old = {0};
    if (!abilities().show_folders) {
        library_add_old_packs(&old, &program->storage);
    }
    const bool any = library_count(&old) > 0;
    library_free(&old);
    return any;
}

static void scan(shell *host) {
    pack_browser *browser = &host->menus.packs;
    library_scan(&browser->packs, &host->program->storage, host->home_path.text);
    const bool has_old = lists_old_packs(host->program);
    browser->has_own = has_old || has_own_packs(host->program, &browser->packs);
    browser->removing &= browser->has_own;
    if (browser->removing && has_old) {
        library_add_old_packs(&browser->packs, &host->program->storage);
    }
    pager_set_total(&browser->pages, library_count(&browser->packs));
    read_page(host);
}

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const game_session *session = ((const pack_browser *)self)->shown[item_id].session;
    if (session) {
        session->kind->presentation->draw_preview(session, 0, frame, box);
    }
}

static void enter(shell *host) {
    pack_browser *browser = &host->menus.packs;
    *browser = (pack_browser){{paint}, .pages = {PACKS_A_PAGE}};
    const os_path own = storage_user_path(&host->program->storage, "levels");
    diag_list ignored = {0};
    if (run_files_are_writable(&host->runs.files)) { // so that the player finds it waiting
        folder_make(own.text, &ignored);
    }
    diag_free(&ignored);
    watch_begin(&browser->watch,
                &(watch_desc){own.text, storage_data_path(&host->program->storage, "levels").text, 3,
                              LIBRARY_EXTENSIONS});
    scan(host);
}

static void leave(shell *host) {
    pack_browser *browser = &host->menus.packs;
    forget_page(browser);
    library_free(&browser->packs);
    watch_end(&browser->watch);
}

static void poll(shell *host, double now) {
    if (watch_poll(&host->menus.packs.watch, now)) {
        scan(host);
        shell_stir(host);
    }
}

static const char *path_at(const pack_browser *browser, int place) {
    return library_path(&browser->packs, browser->pages.first + place);
}

static os_path file_name_of(const pack_browser *browser, int place) {
    return path_name(path_at(browser, place));
}

static bool can_remove(const pack_glance *glance) {
    return glance->is_own || glance->is_old;
}

static void add_pack(const shell *host, ui_card *card, int place) {
    const pack_browser *browser = &host->menus.packs;
    const pack_glance *glance = &browser->shown[place];
    const game_session *pack = glance->session;
    char target[32];
    snprintf(target, sizeof target, "pack-%d", browser->pages.first + place + 1);
    if (browser->removing) {
        const phrase detail = PHRASE(host->ui.phrases, glance->is_old ? "packs.old_version" : "diag.as_is",
                                     file_name_of(browser, place).text);
        ui_card_add(card,
                    &(ui_item){UI_ROW, place, target, pack ? pack->title : file_name_of(browser, place).text,
                               detail.text, can_remove(glance) ? shell_words(host, "packs.remove") : NULL,
                               UI_RED, .picture = &browser->painter, .dimmed = !can_remove(glance)});
    } else if (pack) {
        const phrase size = PHRASE(host->ui.phrases,
                                   pack->style.record == RECORD_DEPTH ? "packs.endless"
                                   : pack->level_count == 1           ? pack->kind->wording->one_level
                                                                      : pack->kind->wording->levels,
                                   NUMERAL(pack->level_count));
        const level_facts first = session_level(pack, 0, host->ui.phrases);
        ui_card_add(card, &(ui_item){UI_ROW, place, target, pack->title,
                                     pack->author ? pack->author : first.outline.text, size.text,
                                     .picture = &browser->painter});
    } else {
        const phrase name = PHRASE(host->ui.phrases, "packs.broken_name", file_name_of(browser, place).text);
        ui_card_add(card, &(ui_item){UI_ROW, place, target, name.text, glance->faults[0].text,
                                     shell_words(host, "packs.broken"), UI_RED});
    }
}

static void show(shell *host) {
    const pager *pages = &host->menus.packs.pages;
    ui_card *card = menu_begin(host, &PACKS_SCREEN, 600, shell_words(host, "packs.title"));
    menu_add_pager(host, card, pages);
    for (int place = 0; place < pager_end(pages) - pages->first; place++) {
        add_pack(host, card, place);
    }
    if (host->menus.packs.has_own) {
        menu_add(host, card,
                 (ui_item){UI_LINK, PACKS_REMOVE, "remove",
                           host->menus.packs.removing ? "packs.keep_all" : "packs.remove_one"});
    }
    if (abilities().pick_files) {
        menu_add(host, card, (ui_item){UI_LINK, MENU_OPEN_FILE, "open", "browser.open"});
    } else if (pages->total < PACKS_A_PAGE) {
        menu_add(host, card, (ui_item){UI_PARAGRAPH, .text = "packs.how_to_add", .colour = UI_TEXT_QUIET});
    }
    menu_add_back(host, card);
}

// Whether `path` is the pack itself, or a file in it.
static bool lies_in(const char *path, const char *pack) {
    const os_path inner = path_with_suffix(path_resolved(path).text, "/");
    const os_path outer = path_with_suffix(path_resolved(pack).text, "/");
    return strncmp(inner.text, outer.text, strlen(outer.text)) == 0;
}

static void remove_pack(shell *host, int button) {
    (void)button;
    const os_path path = host->menus.packs.to_remove;
    const bool is_open = lies_in(host->home_path.text, path.text) || lies_in(host->pack_path.text, path.text);
    const char *notice =
        library_is_old(&host->program->storage, path.text) ? "packs.old_deleted" : "packs.removed";
    const bool removed = pack_remove(&host->runs, path.text, &host->program->problems);
    host->menus.packs.removing = false;
    if (removed) {
        shell_tell(host, PHRASE(host->ui.phrases, notice, path_name(path.text).text).text);
    }
    if (removed && is_open) {
        shell_switch_game(host, host->session->kind);
    } else {
        scan(host);
    }
}

static void ask_to_remove(shell *host, int place) {
    pack_browser *browser = &host->menus.packs;
    browser->to_remove = path_of(path_at(browser, place));
    const char *text = browser->shown[place].is_old ? "packs.delete_old_text"
                       : abilities().show_folders   ? "packs.remove_text"
                                                    : "packs.delete_text";
    shell_open_dialog(host, &(dialog_desc){"packs.remove_title",
                                           PHRASE(host->ui.phrases, text, file_name_of(browser, place).text),
                                           {{"confirm", "packs.remove"}},
                                           remove_pack,
                                           .risky = true});
}

static void choose(shell *host, ui_choice choice) {
    pack_browser *browser = &host->menus.packs;
    if (choice.id == MENU_PAGE) {
        pager_turn(&browser->pages, choice.step);
        read_page(host);
    } else if (choice.id == PACKS_REMOVE) {
        browser->removing = !browser->removing;
        scan(host);
    } else if (browser->removing) {
        if (can_remove(&browser->shown[choice.id])) {
            ask_to_remove(host, choice.id);
        }
    } else if (!browser->shown[choice.id].session) {
        browser->broken = choice.id;
        shell_push(host, &FAULTS_SCREEN);
    } else if (shell_use_pack(host, &(pack_request){path_at(browser, choice.id)})) {
        shell_push_levels(host);
    }
}

const screen PACKS_SCREEN = {"packs", show, choose, enter, leave, .poll = poll};

static void show_faults(shell *host) {
    const pack_browser *browser = &host->menus.packs;
    const pack_glance *glance = &browser->shown[browser->broken];
    ui_card *card = menu_begin(host, &FAULTS_SCREEN, 640, file_name_of(browser, browser->broken).text);
    card->desc.accent = UI_RED;
    for (int i = 0; i < glance->fault_count; i++) {
        ui_card_say(card, UI_PARAGRAPH, glance->faults[i].text);
    }
    if (abilities().run_programs) {
        ui_card_say(card, UI_NOTE, shell_words(host, "packs.see_check"));
    }
    menu_add_back(host, card);
}

const screen FAULTS_SCREEN = {"pack-faults", show_faults};
