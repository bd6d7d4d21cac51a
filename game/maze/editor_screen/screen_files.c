// Choosing what to edit: a new level, one of the player's own, or a copy of one that ships.
#include "game/maze/editor_screen/editor.h"

#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/maze/editor_screen/editor_parts.h"
#include "game/maze/level/level_map.h"
#include "game/maze/view/hud/preview.h"
#include "game/storage/packs/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILES_A_PAGE = 5, CHOICE_NEW = PACK_MAX_FILES };

typedef struct {
    const char *path, *title;
    bool is_pack;
    bool read_only;         // so a copy is edited
    int preview;            // its place among the previews, or -1
    const char *draft_file; // NULL unless it stands for a draft
} shelf_entry;

static const shelf_entry *entry_at(const editor_shelf *shelf, int index) {
    return (const shelf_entry *)shelf->entries.data + index;
}

static int entry_count(const editor_shelf *shelf) {
    return (int)(shelf->entries.size / sizeof(shelf_entry));
}

static void add_entry(editor_shelf *shelf, shelf_entry entry) {
    entry.path = arena_copy_text(&shelf->memory, entry.path);
    entry.title = entry.title ? arena_copy_text(&shelf->memory, entry.title) : NULL;
    entry.draft_file = entry.draft_file ? arena_copy_text(&shelf->memory, entry.draft_file) : NULL;
    if (entry.path && entry.title && entry_count(shelf) < CHOICE_NEW) {
        buffer_append(&shelf->entries, &entry, sizeof entry);
    }
}

// Broken packs and levels are listed too, so that they can be mended.
static void list_folder(editor_shelf *shelf, const char *folder, bool ships, diag_list *ignored) {
    folder_listing listing = {0};
    folder_list(folder, &shelf->memory, &listing, ignored);
    for (int i = 0; i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        const bool is_pack = file_inspect(path.text).kind == FILE_FOLDER;
        if (pack_name_is_clutter(listing.names[i]) || !(is_pack || PATH_ENDS_IN(listing.names[i], ".ini"))) {
            continue;
        }
        arena scratch = {0};
        asset_pack pack;
        pack_open(&pack, &(pack_desc){path.text, .has_rows = maze_map_has_rows}, &scratch, ignored);
        if (!pack.header.game || text_same(pack.header.game, "maze")) {
            add_entry(shelf, (shelf_entry){path.text, pack.header.name, is_pack, ships, -1});
        }
        arena_free(&scratch);
    }
}

// A lone level that was opened from elsewhere. A browser has only a passing copy of it, and so makes its own.
static void list_visitor(editor_shelf *shelf, const shell *host) {
    const char *path = host->home_path.text;
    if (PATH_ENDS_IN(path, ".ini") && !text_same(path_name(path).text, PACK_MANIFEST) &&
        !library_is_own(&host->program->storage, path) && games_editor(host->session->kind)) {
        add_entry(shelf, (shelf_entry){path, host->session->title, false, !abilities().show_folders, -1});
    }
}

// These come first, since a new level that was never saved is listed nowhere else.
static void list_drafts(editor_shelf *shelf, const shell *host) {
    draft found = {0};
    for (int cursor = 0; draft_next(&host->program->storage.store, &cursor, &found);) {
        add_entry(shelf, (shelf_entry){found.level.text, shell_words(host, "editor.draft_title"),
                                       .preview = -1, .draft_file = found.file.text});
    }
    draft_free(&found);
}

static void list_pack(editor_shelf *shelf, diag_list *ignored) {
    maze_pack *previews = &shelf->previews;
    maze_pack_load_as(
        previews, &(maze_pack_desc){shelf->folder.text, .keep_good_levels = true, .without_pictures = true},
        ignored);
    pack_source source = {0};
    pack_source_folder(shelf->folder.text, &shelf->memory, &source, ignored);
    for (int i = 0; i < previews->count; i++) {
        add_entry(shelf,
                  (shelf_entry){previews->files[i], previews->scenery[i].name, false, shelf->copying, i});
    }
    for (const pack_file *file = source.files; source.count > 0; file++, source.count--) {
        bool wanted =
            PATH_ENDS_IN(file->name, ".ini") && !text_same(path_name(file->name).text, PACK_MANIFEST);
        for (int i = 0; i < previews->count && wanted; i++) {
            wanted = strcmp(previews->files[i], file->path) != 0;
        }
        if (wanted) {
            add_entry(shelf, (shelf_entry){file->path, file->name, false, shelf->copying, -1});
        }
    }
}

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const editor_shelf *shelf = (const editor_shelf *)self;
    const int index = item_id < entry_count(shelf) ? entry_at(shelf, item_id)->preview : -1;
    if (index >= 0) {
        maze_preview_draw(frame, &shelf->previews.levels[index], &shelf->previews.scenery[index].theme, box);
    }
}

static void empty(editor_shelf *shelf) {
    buffer_free(&shelf->entries);
    arena_free(&shelf->memory);
    maze_pack_free(&shelf->previews);
}

static void enter(shell *host) {
    editor_shelf *shelf = &host->menus.editor->shelf;
    diag_list ignored = {host->ui.phrases};
    empty(shelf);
    if (shelf->folder.text[0]) {
        list_pack(shelf, &ignored);
    } else {
        list_drafts(shelf, host);
        list_visitor(shelf, host);
        list_folder(shelf, storage_user_path(&host->program->storage, "levels").text, false, &ignored);
        list_folder(shelf, storage_data_path(&host->program->storage, "levels").text, true, &ignored);
    }
    diag_free(&ignored);
    pager_set_total(&shelf->pages, entry_count(shelf));
}

static void leave(shell *host) {
    empty(&host->menus.editor->shelf);
    host->menus.editor->shelf.open = false;
    editor_release(host);
}

static void show(shell *host) {
    const editor_shelf *shelf = &host->menus.editor->shelf;
    const char *title = shelf->previews.name ? shelf->previews.name : shell_words(host, "editor.title");
    ui_card *card = menu_begin(host, &EDITOR_FILES_SCREEN, 0, title);
    card->desc.first_focus = CHOICE_NEW;
    if (!shelf->copying) {
        menu_add(host, card, (ui_item){UI_BUTTON, CHOICE_NEW, "new", "editor.new", .primary = true});
    }
    for (int i = shelf->pages.first; i < pager_end(&shelf->pages); i++) {
        const shelf_entry *entry = entry_at(shelf, i);
        const os_path name = path_name(entry->path);
        const char *act = entry->read_only ? "editor.copy" : entry->is_pack ? "editor.open" : "editor.change";
        if (entry->draft_file) {
            const os_path target = path_with_suffix("draft-", NUMERAL(i + 1));
            ui_card_add(card, &(ui_item){UI_ROW, i, target.text, entry->title, name.text,
                                         shell_words(host, "editor.open"), UI_GOLD});
            continue;
        }
        ui_card_add(card,
                    &(ui_item){UI_ROW, i, name.text, entry->title,
                               entry->is_pack ? shell_words(host, entry->read_only ? "editor.shipped_pack"
                                                                                   : "editor.own_pack")
                                              : name.text,
                               shell_words(host, act), entry->read_only ? UI_TEXT_QUIET : UI_CYAN,
                               .picture = entry->preview >= 0 ? &shelf->painter : NULL});
    }
    menu_add_pager(host, card, &shelf->pages);
    menu_add_back(host, card);
}

static void turn_to(shell *host, os_path folder, bool copying) {
    editor_shelf *shelf = &host->menus.editor->shelf;
    shelf->folder = folder;
    shelf->copying = copying;
    shelf->pages.first = 0;
    enter(host);
    host->last_chosen[host->depth] = 0;
    ui_deck_hide(&host->deck);
}

// A name that only a draft has is taken too, or the draft would later be offered for the wrong level.
static os_path unused_level_path(const store *home, const char *stem) {
    os_path path = path_with_suffix(stem, ".ini");
    draft found = {0};
    for (int number = 2; file_inspect(path.text).kind != FILE_MISSING ||
                         draft_find(home, draft_level_path(path.text).text, &found);
         number++) {
        char ending[24];
        snprintf(ending, sizeof ending, "-%d.ini", number);
        path = path_with_suffix(stem, ending);
    }
    draft_free(&found);
    return path;
}

// In a pack it is numbered after the others. Empty if there is nowhere to put it.
static os_path new_path(const shell *host) {
    const editor_shelf *shelf = &host->menus.editor->shelf;
    const bool in_pack = shelf->folder.text[0] && !shelf->copying;
    const os_path folder = in_pack ? shelf->folder : storage_user_path(&host->program->storage, "levels");
    char number[16];
    snprintf(number, sizeof number, "%02d", entry_count(shelf) + 1);
    if (!folder.text[0]) {
        DIAG_FAIL(&host->program->problems, NOWHERE, "editor.no_user_folder");
        return folder;
    }
    // A pack's list shows no drafts, so there New must lead back to the draft of a level that was never
    // saved.
    return in_pack ? file_unused_name(path_join(folder.text, number).text, ".ini")
                   : unused_level_path(&host->program->storage.store,
                                       path_join(folder.text, shell_words(host, "editor.file_stem")).text);
}

static void choose(shell *host, ui_choice choice) {
    editor_shelf *shelf = &host->menus.editor->shelf;
    if (choice.id == MENU_PAGE) {
        pager_turn(&shelf->pages, choice.step);
        ui_deck_refocus(&host->deck);
        return;
    }
    const shelf_entry *entry = choice.id == CHOICE_NEW ? NULL : entry_at(shelf, choice.id);
    if (entry && entry->is_pack) {
        turn_to(host, path_of(entry->path), entry->read_only);
        return;
    }
    const os_path path = entry && !entry->read_only ? path_of(entry->path) : new_path(host);
    if (path.text[0] &&
        editor_begin(host, entry ? entry->path : path.text, entry && entry->read_only ? path.text : NULL)) {
        editor_offer_draft(host, entry ? entry->draft_file : NULL);
    }
}

static void back(shell *host) {
    const editor_shelf *shelf = &host->menus.editor->shelf;
    if (shelf->from_top && shelf->folder.text[0]) {
        turn_to(host, path_of(""), false);
    } else {
        shell_go_back(host);
    }
}

const screen EDITOR_FILES_SCREEN = {"editor-files", show, choose, enter, leave, back};

static bool is_maze_pack(const char *folder, diag_list *problems) {
    arena scratch = {0};
    diag_list ignored = {0};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){folder, .has_rows = maze_map_has_rows}, &scratch, &ignored);
    const char *game = pack.header.game;
    const bool suits =
        !game || text_same(game, "maze") || DIAG_FAIL(problems, IN_FILE(folder), "editor.other_game", game);
    diag_free(&ignored);
    arena_free(&scratch);
    return suits;
}

bool editor_open(shell *host, const char *path) {
    diag_list *problems = &host->program->problems;
    const os_path place = text_same(path_name(path).text, PACK_MANIFEST) ? path_folder(path) : path_of(path);
    const bool is_folder = file_inspect(place.text).kind == FILE_FOLDER;
    if (!is_folder && pack_name_is_zip(path)) {
        return DIAG_FAIL(problems, IN_FILE(path), "editor.zip");
    }
    const os_path home = is_folder ? place : pack_surroundings(path);
    if (path[0] && file_inspect(path_join(home.text, PACK_MANIFEST).text).kind == FILE_REGULAR &&
        !is_maze_pack(home.text, problems)) {
        return false;
    }
    const game_kind *game = path[0] && !is_folder ? games_for_pack(path, problems) : NULL;
    if (game && !games_editor(game)) {
        return DIAG_FAIL(problems, IN_FILE(path), "editor.other_game", game->name);
    }
    host->ui.phrases = app_phrases(host->program);
    host->menus.editor = calloc(1, sizeof *host->menus.editor);
    if (!host->menus.editor) {
        return DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    }
    if (is_folder || !path[0]) {
        host->menus.editor->shelf = (editor_shelf){{paint}, true, place, !path[0], .pages = {FILES_A_PAGE}};
        shell_push_over_run(host, &EDITOR_FILES_SCREEN);
        return true;
    }
    const bool opened = editor_begin(host, path, NULL);
    if (opened) {
        editor_offer_draft(host, NULL);
    }
    editor_release(host);
    return opened;
}

const game_editor MAZE_EDITOR = {editor_open};
