// The list of packs, and the faults of one that is broken.
#include "game/screens/levels/levels.h"

#include "engine/assets/watch.h"
#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "engine/os/files/file.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/screens/dialog.h"
#include "game/screens/menu.h"
#include "game/storage/packs/library.h"
#include "game/storage/packs/pack_install.h"

#include <stdio.h>

enum { PACKS_A_PAGE = 5, FAULTS_SHOWN = 5 };
enum { PACKS_REMOVE = PACKS_A_PAGE, PACKS_OPEN_FILE }; // the lower ids are places on the page

typedef struct {
    os_path name;          // of its file
    game_session *session; // NULL for a broken pack
    phrase version;        // empty for none
    phrase faults[FAULTS_SHOWN];
    int fault_count;
    bool is_own; // it lies in the player's levels folder, and so can be removed
    bool is_old; // an update has set it aside; it is listed only to be deleted
} listed_pack;

typedef struct {
    ui_painter painter;
    library packs;
    watcher watch;
    pager pages;
    listed_pack shown[PACKS_A_PAGE];
    bool has_own;
    bool removing; // choosing one of the player's own offers to remove it
    os_path to_remove;
} pack_browser;

static void forget_page(pack_browser *browser) {
    for (int i = 0; i < PACKS_A_PAGE; i++) {
        session_close(browser->shown[i].session);
        browser->shown[i] = (listed_pack){0};
    }
}

static void read_pack(listed_pack *listed, const char *path, const phrasebook *phrases) {
    diag_list problems = {.phrases = phrases};
    listed->name = path_name(path);
    listed->session = games_open_pack(&(pack_request){path, .only_to_list = true}, &problems);
    for (int i = 0; i < problems.count && listed->fault_count < FAULTS_SHOWN; i++) {
        if (problems.items[i].severity == DIAG_ERROR) {
            listed->faults[listed->fault_count++] = problems_line(&problems, &problems.items[i]);
        }
    }
    diag_free(&problems);
}

static void read_page(pack_browser *browser, const screen_context *context) {
    forget_page(browser);
    for (int i = browser->pages.first; i < pager_end(&browser->pages); i++) {
        listed_pack *listed = &browser->shown[i - browser->pages.first];
        const char *path = library_path(&browser->packs, i);
        read_pack(listed, path, context->ui->phrases);
        listed->version = pack_read_version(&context->program->storage, path);
        listed->is_own = library_is_own(&context->program->storage, path);
        listed->is_old = browser->removing && library_is_old(&context->program->storage, path);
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

static void scan(pack_browser *browser, const screen_context *context) {
    library_scan(&browser->packs, &context->program->storage, context->run->home_path.text);
    const bool has_old = lists_old_packs(context->program);
    browser->has_own = has_old || has_own_packs(context->program, &browser->packs);
    browser->removing &= browser->has_own;
    if (browser->removing && has_old) {
        library_add_old_packs(&browser->packs, &context->program->storage);
    }
    pager_set_total(&browser->pages, library_count(&browser->packs));
    read_page(browser, context);
}

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const game_session *session = ((const pack_browser *)self)->shown[item_id].session;
    if (session) {
        session->kind->presentation->draw_preview(session, 0, frame, box);
    }
}

static request enter(void *state, const screen_context *context) {
    pack_browser *browser = state;
    *browser = (pack_browser){{paint}, .pages = {PACKS_A_PAGE}};
    const os_path own = storage_user_path(&context->program->storage, "levels");
    diag_list ignored = {0};
    if (run_files_are_writable(&context->runs->files)) { // so that the player need not make it
        folder_make(own.text, &ignored);
    }
    diag_free(&ignored);
    watch_begin(&browser->watch,
                &(watch_desc){own.text, storage_data_path(&context->program->storage, "levels").text, 3,
                              LIBRARY_EXTENSIONS});
    scan(browser, context);
    return NO_REQUEST;
}

static void leave(void *state, const screen_context *context) {
    (void)context;
    pack_browser *browser = state;
    forget_page(browser);
    library_free(&browser->packs);
    watch_end(&browser->watch);
}

static request poll(void *state, const screen_context *context, double now) {
    pack_browser *browser = state;
    const bool changed = watch_poll(&browser->watch, now);
    if (changed) {
        scan(browser, context);
    }
    return request_redraw_if(changed);
}

static const char *path_at(const pack_browser *browser, int place) {
    return library_path(&browser->packs, browser->pages.first + place);
}

static bool can_remove(const listed_pack *listed) {
    return listed->is_own || listed->is_old;
}

static void add_pack(const pack_browser *browser, const screen_context *context, ui_card *card, int place) {
    const listed_pack *listed = &browser->shown[place];
    const game_session *pack = listed->session;
    char target[32];
    snprintf(target, sizeof target, "pack-%d", browser->pages.first + place + 1);
    if (browser->removing) {
        const phrase detail = PHRASE(context->ui->phrases,
                                     listed->is_old ? "packs.old_version" : "diag.as_is", listed->name.text);
        ui_card_add(card,
                    &(ui_item){UI_ROW, place, target, pack ? pack->title : listed->name.text, detail.text,
                               can_remove(listed) ? screen_text(context, "packs.remove") : NULL, UI_RED,
                               .picture = &browser->painter, .dimmed = !can_remove(listed)});
    } else if (pack) {
        const phrase size = PHRASE(context->ui->phrases,
                                   pack->style.record == RECORD_DEPTH ? "packs.endless"
                                   : pack->level_count == 1           ? pack->kind->wording->one_level
                                                                      : pack->kind->wording->levels,
                                   NUMERAL(pack->level_count));
        const level_facts first = session_level(pack, 0, context->ui->phrases);
        const phrase detail =
            PHRASE(context->ui->phrases, listed->version.text[0] ? "packs.detail_version" : "diag.as_is",
                   pack->author ? pack->author : first.outline.text, listed->version.text);
        ui_card_add(card, &(ui_item){UI_ROW, place, target, pack->title, detail.text, size.text,
                                     .picture = &browser->painter});
    } else {
        const phrase name = PHRASE(context->ui->phrases, "packs.broken_name", listed->name.text);
        ui_card_add(card, &(ui_item){UI_ROW, place, target, name.text, listed->faults[0].text,
                                     screen_text(context, "packs.broken"), UI_RED});
    }
}

static void show(void *state, const screen_context *context) {
    const pack_browser *browser = state;
    const pager *pages = &browser->pages;
    ui_card *card = menu_begin(context, 600, screen_text(context, "packs.title"));
    menu_add_pager(context, card, pages);
    for (int place = 0; place < pager_end(pages) - pages->first; place++) {
        add_pack(browser, context, card, place);
    }
    if (browser->has_own) {
        menu_add(context, card,
                 (ui_item){UI_LINK, PACKS_REMOVE, "remove",
                           browser->removing ? "packs.keep_all" : "packs.remove_one"});
    }
    if (abilities().pick_files) {
        menu_add(context, card, (ui_item){UI_LINK, PACKS_OPEN_FILE, "open", "browser.open"});
    } else if (pages->total < PACKS_A_PAGE) {
        menu_add(context, card, (ui_item){UI_PARAGRAPH, .text = "packs.how_to_add", .colour = UI_TEXT_QUIET});
    }
    menu_add_back(context, card);
}

// Whether `path` is the pack itself, or a file in it.
static bool lies_in(const char *path, const char *pack) {
    const os_path inner = path_with_suffix(path_resolved(path).text, "/");
    const os_path outer = path_with_suffix(path_resolved(pack).text, "/");
    return text_starts_with(inner.text, outer.text);
}

static request remove_pack(void *owner, const screen_context *context, int button) {
    pack_browser *browser = owner;
    (void)button;
    const os_path path = browser->to_remove;
    const bool is_open =
        lies_in(context->run->home_path.text, path.text) || lies_in(context->run->pack_path.text, path.text);
    const char *notice =
        library_is_old(&context->program->storage, path.text) ? "packs.old_deleted" : "packs.removed";
    const bool removed = pack_remove(context->runs, path.text, &context->program->problems);
    browser->removing = false;
    if (removed) {
        notices_tell(context->notices, PHRASE(context->ui->phrases, notice, path_name(path.text).text).text);
    }
    if (removed && is_open) {
        return (request){REQUEST_SWITCH_GAME, .text = path_of(context->run->session->kind->name)};
    }
    scan(browser, context);
    return NO_REQUEST;
}

static request ask_to_remove(pack_browser *browser, const screen_context *context, int place) {
    browser->to_remove = path_of(path_at(browser, place));
    const char *text = browser->shown[place].is_old ? "packs.delete_old_text"
                       : abilities().show_folders   ? "packs.remove_text"
                                                    : "packs.delete_text";
    return dialog_open(&(dialog_desc){"packs.remove_title",
                                      PHRASE(context->ui->phrases, text, browser->shown[place].name.text),
                                      {{"confirm", "packs.remove"}},
                                      remove_pack,
                                      browser,
                                      .risky = true});
}

static void show_faults(void *state, const screen_context *context) {
    const listed_pack *listed = state;
    ui_card *card = menu_begin(context, 640, listed->name.text);
    card->desc.accent = UI_RED;
    for (int i = 0; i < listed->fault_count; i++) {
        ui_card_say(card, UI_PARAGRAPH, listed->faults[i].text);
    }
    if (abilities().run_programs) {
        ui_card_say(card, UI_NOTE, screen_text(context, "packs.see_check"));
    }
    menu_add_back(context, card);
}

static const screen FAULTS_SCREEN = {"pack-faults", sizeof(listed_pack), show_faults};

static request choose(void *state, const screen_context *context, ui_choice choice) {
    pack_browser *browser = state;
    switch (choice.id) {
    case MENU_PAGE:
        pager_turn(&browser->pages, choice.step);
        read_page(browser, context);
        return NO_REQUEST;
    case PACKS_REMOVE:
        browser->removing = !browser->removing;
        scan(browser, context);
        return NO_REQUEST;
    case PACKS_OPEN_FILE:
        abilities().pick_files();
        return NO_REQUEST;
    default:
        break;
    }
    const listed_pack *chosen = &browser->shown[choice.id];
    if (browser->removing) {
        return can_remove(chosen) ? ask_to_remove(browser, context, choice.id) : NO_REQUEST;
    }
    return chosen->session ? (request){REQUEST_BROWSE_PACK, .text = path_of(path_at(browser, choice.id))}
                           : request_push(&FAULTS_SCREEN, chosen);
}

const screen PACKS_SCREEN = {"packs", sizeof(pack_browser), show, choose, enter, leave, .poll = poll};
