// What the app's screens remember while they are open.
#pragma once

#include "engine/assets/watch.h"
#include "engine/os/file.h"
#include "game/core/replay/seed_code.h"
#include "game/screens/dialog.h"
#include "game/screens/online/screens.h"
#include "game/screens/question.h"
#include "game/screens/world_map.h"
#include "game/shell/menu.h"
#include "game/storage/packs/library.h"
#include "game/storage/replays/replay_file.h"
#include "game/storage/saved_game.h"

enum { PACKS_A_PAGE = 5, LEVELS_A_PAGE = 8, REPLAYS_A_PAGE = 6, FAULTS_SHOWN = 5 };

typedef struct {
    game_session *session; // NULL for a broken pack
    phrase faults[FAULTS_SHOWN];
    int fault_count;
    bool is_own; // it lies in the player's levels folder, and so can be removed
    bool is_old; // an update has set it aside; it is listed only to be deleted
} pack_glance;

typedef struct {
    ui_painter painter;
    library packs;
    watcher watch;
    pager pages;
    pack_glance shown[PACKS_A_PAGE];
    bool has_own;
    int broken;    // the one whose faults are open
    bool removing; // choosing one of the player's own offers to remove it
    os_path to_remove;
} pack_browser;

// A dropped zip, while the player is asked whether it is a new version of an installed pack.
typedef struct {
    os_path zip, installed;
    buffer waiting; // the paths of the zips that were dropped after it, each with its NUL
} pack_offer;

typedef struct {
    ui_painter painter;
    const shell *host;
    pager pages;
    int cleared;
} level_browser;

typedef struct {
    replay_file file;
    phrase title; // in the player's language
    phrase fault; // why the file is empty
} replay_glance;

typedef struct {
    arena memory;
    folder_listing names;
    pager pages;
    replay_glance shown[REPLAYS_A_PAGE];
    int chosen; // on the page
} replay_browser;

typedef struct {
    char typed[SEED_CODE_LENGTH + 1];
    seed_code latest; // the last characters that came, spelt as a code is; blank for those that no code has
} seed_entry;

typedef struct level_editor level_editor;

typedef struct {
    level_editor *editor; // while it is open
    saved_game saved;     // that the start card offers
    pack_browser packs;
    pack_offer offer;
    level_browser levels;
    replay_browser replays;
    board_browser boards;
    seed_entry seed;
    question_card question;
    dialog_desc dialog;
    world_map map;
    int settings_page;
    binding_place binding; // the one being changed
    double listen_until;   // 0 until the first poll
    int listen_seconds;
    os_path export_source; // the replay to make a video of; empty if it could not be saved
} menu_state;
