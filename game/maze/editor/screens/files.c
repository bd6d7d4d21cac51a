// Choosing what to edit: a new level, one of the player's own, or a copy of one that ships.
#include "game/maze/editor/screens/editor.h"

#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "engine/os/files/file.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/maze/editor/level_copy.h"
#include "game/maze/editor/screens/level_editor.h"
#include "game/maze/level/board/level_map.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/view/hud/preview.h"
#include "game/storage/packs/library.h"

#include <stdio.h>

#include <string.h>

enum { FILES_A_PAGE = 5, CHOICE_NEW = PACK_MAX_FILES };

typedef struct {
    const char *path, *title;
    bool is_pack;
    bool read_only;         // so a copy is edited
    int preview;            // its place among the previews, or -1
    const char *draft_file; // NULL unless it stands for a draft
} file_entry;

typedef struct {
    ui_painter painter;
    os_path folder; // of the pack whose levels are listed; empty for the top
    bool from_top, copying;
    arena memory;
    buffer entries;
    maze_pack previews;
    pager pages;
} file_list;

static const file_entry *entry_at(const file_list *list, int index) {
    return (const file_entry *)list->entries.data + index;
}

static int entry_count(const file_list *list) {
    return (int)(list->entries.size / sizeof(file_entry));
}

static void add_entry(file_list *list, file_entry entry) {
    entry.path = arena_copy_text(&list->memory, entry.path);
    entry.title = entry.title ? arena_copy_text(&list->memory, entry.title) : NULL;
    entry.draft_file = entry.draft_file ? arena_copy_text(&list->memory, entry.draft_file) : NULL;
    if (entry.path && entry.title && entry_count(list) < CHOICE_NEW) {
        buffer_append(&list->entries, &entry, sizeof entry);
    }
}

// Broken packs and levels are listed too, so that they can be mended.
static void list_folder(file_list *list, const char *folder, bool ships, diag_list *ignored) {
    folder_listing listing = {0};
    folder_list(folder, &list->memory, &listing, ignored);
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
            add_entry(list, (file_entry){path.text, pack.header.name, is_pack, ships, -1});
        }
        arena_free(&scratch);
    }
}

// A lone level that was opened from elsewhere. A browser has only a passing copy of it, and so makes its own.
static void list_opened_level(file_list *list, const screen_context *context) {
    const char *path = context->run->home_path.text;
    if (PATH_ENDS_IN(path, ".ini") && !pack_name_is_manifest(path) &&
        !library_is_own(&context->program->storage, path) && games_editor(context->run->session->kind)) {
        add_entry(list,
                  (file_entry){path, context->run->session->title, false, !abilities().show_folders, -1});
    }
}

// These come first, since a new level that was never saved is listed nowhere else.
static void list_drafts(file_list *list, const screen_context *context) {
    draft found = {0};
    for (int cursor = 0; draft_next(&context->program->storage.store, &cursor, &found);) {
        add_entry(list, (file_entry){found.level.text, screen_text(context, "editor.draft_title"),
                                     .preview = -1, .draft_file = found.file.text});
    }
    draft_free(&found);
}

static void list_pack(file_list *list, diag_list *ignored) {
    maze_pack *previews = &list->previews;
    maze_pack_load_as(
        previews, &(maze_pack_desc){list->folder.text, .keep_good_levels = true, .without_pictures = true},
        ignored);
    if (!list->copying) {
        add_entry(list, (file_entry){pack_manifest_path(list->folder.text).text,
                                     phrase_text(ignored->phrases, "editor.pack_settings"), .preview = -1});
    }
    pack_source source = {0};
    pack_source_folder(list->folder.text, &list->memory, &source, ignored);
    for (int i = 0; i < previews->count; i++) {
        add_entry(list, (file_entry){previews->files[i], previews->scenery[i].name, false, list->copying, i});
    }
    for (const pack_file *file = source.files; source.count > 0; file++, source.count--) {
        bool wanted = PATH_ENDS_IN(file->name, ".ini") && !pack_name_is_manifest(file->name);
        for (int i = 0; i < previews->count && wanted; i++) {
            wanted = strcmp(previews->files[i], file->path) != 0;
        }
        if (wanted) {
            add_entry(list, (file_entry){file->path, file->name, false, list->copying, -1});
        }
    }
}

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const file_list *list = (const file_list *)self;
    const int index = item_id < entry_count(list) ? entry_at(list, item_id)->preview : -1;
    if (index >= 0) {
        maze_preview_draw(frame, &list->previews.levels[index], &list->previews.scenery[index].theme, box);
    }
}

static void empty(file_list *list) {
    buffer_free(&list->entries);
    arena_free(&list->memory);
    maze_pack_free(&list->previews);
}

static request scan(void *state, const screen_context *context) {
    file_list *list = state;
    diag_list ignored = {context->ui->phrases};
    empty(list);
    if (list->folder.text[0]) {
        list_pack(list, &ignored);
    } else {
        list_drafts(list, context);
        list_opened_level(list, context);
        list_folder(list, storage_user_path(&context->program->storage, "levels").text, false, &ignored);
        list_folder(list, storage_data_path(&context->program->storage, "levels").text, true, &ignored);
    }
    diag_free(&ignored);
    pager_set_total(&list->pages, entry_count(list));
    return NO_REQUEST;
}

static void leave(void *state, const screen_context *context) {
    (void)context;
    empty(state);
}

static void show(void *state, const screen_context *context) {
    const file_list *list = state;
    const char *title = list->previews.name ? list->previews.name : screen_text(context, "editor.title");
    ui_card *card = menu_begin(context, 0, title);
    card->desc.first_focus = CHOICE_NEW;
    if (!list->copying) {
        menu_add(context, card, (ui_item){UI_BUTTON, CHOICE_NEW, "new", "editor.new", .primary = true});
    }
    for (int i = list->pages.first; i < pager_end(&list->pages); i++) {
        const file_entry *entry = entry_at(list, i);
        const os_path name = path_name(entry->path);
        const char *act = entry->read_only ? "editor.copy" : entry->is_pack ? "editor.open" : "editor.change";
        if (entry->draft_file) {
            const os_path target = path_with_suffix("draft-", NUMERAL(i + 1));
            ui_card_add(card, &(ui_item){UI_ROW, i, target.text, entry->title, name.text,
                                         screen_text(context, "editor.open"), UI_GOLD});
            continue;
        }
        ui_card_add(card,
                    &(ui_item){UI_ROW, i, name.text, entry->title,
                               entry->is_pack ? screen_text(context, entry->read_only ? "editor.shipped_pack"
                                                                                      : "editor.own_pack")
                                              : name.text,
                               screen_text(context, act), entry->read_only ? UI_TEXT_QUIET : UI_CYAN,
                               .picture = entry->preview >= 0 ? &list->painter : NULL});
    }
    menu_add_pager(context, card, &list->pages);
    menu_add_back(context, card);
}

static request show_folder(file_list *list, const screen_context *context, os_path folder, bool copying) {
    list->folder = folder;
    list->copying = copying;
    list->pages.first = 0;
    scan(list, context);
    ui_card_view_hide(context->card_view);
    return (request){REQUEST_FOCUS, .number = 0};
}

// A name that only a draft has is taken too, or the draft would later be offered for the wrong level.
static os_path unused_level_path(const store *home, const char *stem) {
    os_path path = path_with_suffix(stem, ".ini");
    draft found = {0};
    for (int number = 2; file_inspect(path.text).kind != FILE_MISSING ||
                         draft_find(home, draft_level_path(path.text).text, &found);
         number++) {
        path = path_numbered(stem, number, ".ini");
    }
    draft_free(&found);
    return path;
}

// In a pack it is numbered after the others. Empty if there is nowhere to put it.
static os_path new_path(const file_list *list, const screen_context *context) {
    const bool in_pack = list->folder.text[0] && !list->copying;
    const os_path folder = in_pack ? list->folder : storage_user_path(&context->program->storage, "levels");
    char number[16];
    snprintf(number, sizeof number, "%02d", entry_count(list)); // pack.ini is one of them
    if (!folder.text[0]) {
        DIAG_FAIL(&context->program->problems, NOWHERE, "editor.no_user_folder");
        return folder;
    }
    // A pack's list shows no drafts, so there New must lead back to the draft of a level that was never
    // saved.
    return in_pack ? file_unused_name(path_join(folder.text, number).text, ".ini")
                   : unused_level_path(&context->program->storage.store,
                                       path_join(folder.text, screen_text(context, "editor.file_stem")).text);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    file_list *list = state;
    if (choice.id == MENU_PAGE) {
        return editor_turn_page(&list->pages, context, choice.step);
    }
    const file_entry *entry = choice.id == CHOICE_NEW ? NULL : entry_at(list, choice.id);
    if (entry && entry->is_pack) {
        return show_folder(list, context, path_of(entry->path), entry->read_only);
    }
    const os_path path = entry && !entry->read_only ? path_of(entry->path) : new_path(list, context);
    if (!path.text[0]) {
        return NO_REQUEST;
    }
    if (entry && entry->read_only && level_needs_files(entry->path)) {
        const os_path copy =
            level_copy_as_pack(entry->path, path_folder(path.text).text, &context->program->problems);
        return copy.text[0] ? editor_open_level(context, (editor_source){copy.text}) : NO_REQUEST;
    }
    return editor_open_level(
        context, entry ? (editor_source){entry->path, entry->read_only ? path.text : NULL, entry->draft_file}
                       : (editor_source){path.text});
}

static request back(void *state, const screen_context *context) {
    file_list *list = state;
    return list->from_top && list->folder.text[0] ? show_folder(list, context, path_of(""), false)
                                                  : (request){REQUEST_POP};
}

// It is read again when the board closes, since a level may have been added or renamed.
static const screen EDITOR_FILES_SCREEN = {"editor-files", sizeof(file_list), show,        choose, scan,
                                           leave,          .uncover = scan,   .back = back};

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

static bool can_edit(const char *path, const char *place, diag_list *problems) {
    const bool is_folder = file_inspect(place).kind == FILE_FOLDER;
    if (!is_folder && pack_name_is_zip(path)) {
        return DIAG_FAIL(problems, IN_FILE(path), "editor.zip");
    }
    const os_path home = is_folder ? path_of(place) : pack_surroundings(path);
    if (path[0] && file_inspect(path_join(home.text, PACK_MANIFEST).text).kind == FILE_REGULAR &&
        !is_maze_pack(home.text, problems)) {
        return false;
    }
    const game_kind *game = path[0] && !is_folder ? games_for_pack(path, problems) : NULL;
    if (game && !games_editor(game)) {
        return DIAG_FAIL(problems, IN_FILE(path), "editor.other_game", game->name);
    }
    return true;
}

static request open_editor(const screen_context *context, const char *path) {
    const os_path place = pack_name_is_manifest(path) ? path_folder(path) : path_of(path);
    if (!can_edit(path, place.text, &context->program->problems)) {
        return NO_REQUEST;
    }
    if (pack_name_is_manifest(path)) {
        return editor_open_level(context, (editor_source){pack_manifest_path(place.text).text});
    }
    if (path[0] && file_inspect(place.text).kind != FILE_FOLDER) {
        return editor_open_level(context, (editor_source){path});
    }
    return request_push(&EDITOR_FILES_SCREEN,
                        &(file_list){{paint}, place, !path[0], .pages = {FILES_A_PAGE}});
}

const game_editor MAZE_EDITOR = {open_editor};
