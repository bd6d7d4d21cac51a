#include "tests/game/cli/monkey_trails.h"

#include "engine/assets/zip_write.h"
#include "engine/os/abilities.h"
#include "engine/os/files/file.h"
#include "game/cli/commands/poses.h"
#include "game/core/session/games.h"
#include "game/maze/editor/screens/level_editor.h"
#include "game/screens/replays/export_job.h"
#include "tests/game/cli/monkey.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_TRAIL = 8, FRAMES_AN_ANSWER = 6, CAMPAIGN_LEVELS = 40, ALL_STARS = 7 };

static const char PLAIN_LEVEL[] = "[level]\nformat = 1\n";

static rig *const game = &shared_rig;

static bool is_in_browser; // for this visit

static void pick_nothing(void) {
}

static void download_nothing(const char *name, const uint8_t *bytes, size_t size) {
    assert_true(name[0] && (bytes || size == 0));
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chose these names
platform_abilities __real_abilities(void);
platform_abilities __wrap_abilities(void);

platform_abilities __wrap_abilities(void) {
    return is_in_browser ? (platform_abilities){.pick_files = pick_nothing, .download = download_nothing}
                         : __real_abilities();
}
// NOLINTEND(bugprone-reserved-identifier)

static void act_as_browser(void) {
    is_in_browser = true;
}

static os_path write_own(const char *name, const char *text) {
    const os_path folder = storage_user_path(&game->program->storage, "levels");
    assert_true(file_remove(path_join(folder.text, name).text, &game->program->problems));
    return test_write_file(folder.text, name, text);
}

static void write_broken_pack(void) {
    write_own("0-broken.ini", "[level]\nwidth = many\n");
}

static void play_any_level(void) {
    shell_handle(game->host,
                 (request){REQUEST_PLAY_LEVEL, .number = monkey_below(rig_session(game)->level_count)});
}

// Long enough for a ballot to open.
static void play_with_chat(void) {
    rig_context(game)->chat->previews = true;
    play_any_level();
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick += TICKS_PER_SECOND / 10) {
        rig_tap(game, (input_action)monkey_below(DIRECTION_COUNT));
        monkey_wait();
    }
}

static void preview_chat(void) {
    rig_context(game)->chat->previews = true;
}

static void stand_to_the_end(void) {
    play_any_level();
    while (maze_clock_runs(&rig_maze(game)->state)) {
        maze_session_tick(rig_maze(game));
    }
}

static void play_story(void) {
    rig_drop(game, write_own("story.ini", "[level]\nformat = 1\nintro = Once upon a time.\n").text);
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL});
}

static void reach_outro(void) {
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL, .number = CAMPAIGN_LEVELS - 1});
    maze_session *maze = rig_maze(game);
    rig_context(game)->runs->open = false; // as with a pose, this win is not the player's
    maze->state.phase = MAZE_WON;
    maze->story.open = STORY_OUTRO;
    maze->story.page = 0;
}

static void reach_ending(void) {
    reach_outro();
    maze_session *maze = rig_maze(game);
    maze->story.page = maze->pack.scenery[CAMPAIGN_LEVELS - 1].campfire_page - 1;
}

// The visits that follow have the trails and the trophies.
static void earn_every_star(void) {
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++) {
        progress_entry entry = {.stars = ALL_STARS};
        snprintf(entry.name, sizeof entry.name, "seruven/%02d.ini", level);
        progress_merge(&rig_context(game)->runs->progress, &entry);
    }
    store_save(&rig_context(game)->runs->progress.file);
}

static void drop_zip(const char *level) {
    static const char MANIFEST[] = "[pack]\nformat = 1\nname = Zipped\n";
    const zip_item items[] = {{"pack.ini", {(const uint8_t *)MANIFEST, strlen(MANIFEST)}},
                              {"01.ini", {(const uint8_t *)level, strlen(level)}}};
    const os_path path = storage_user_path(&game->program->storage, "zipped.zip");
    buffer zip = {0};
    assert_true(zip_write(items, COUNT_OF(items), &zip));
    assert_true(file_write(path.text, buffer_span(&zip), FILE_QUICK, &game->program->problems));
    buffer_free(&zip);
    rig_drop(game, path.text);
}

static void drop_two_versions(void) {
    drop_zip(PLAIN_LEVEL);
    drop_zip("[level]\nformat = 1\nwidth = 9\n");
}

static void export_replay(void) {
    rig_drop(game, storage_user_path(&game->program->storage, "solved.replay").text);
    rig_tap(game, ACTION_SPECIAL);
}

static void edit(const char *path) {
    shell_handle(game->host, editor_open_level(rig_context(game), (editor_source){path}));
    while (rig_top(game) != &EDITOR_SCREEN) {
        rig_press(game, "discard"); // a draft from an earlier visit
    }
}

static void change_level(void) {
    edit_state *state = &editor_of(rig_context(game))->edit;
    static const char CHANGED[] = "[level]\nformat = 1\nwidth = 11\n";
    document_replace(&state->doc, (byte_span){(const uint8_t *)CHANGED, strlen(CHANGED)}, state->problems);
    edit_sync(state);
}

static void edit_stale_level(void) {
    edit(write_own("stale.ini", PLAIN_LEVEL).text);
    change_level();
    write_own("stale.ini", "[level]\nformat = 1\nheight = 9\n");
}

static void edit_locked_level(void) {
    const os_path path = write_own("locked.ini", PLAIN_LEVEL);
    assert_int_equal(chmod(path.text, S_IRUSR), 0);
    edit(path.text);
    change_level();
}

static void edit_level_with_draft(void) {
    const os_path path = write_own("drafted.ini", PLAIN_LEVEL);
    edit(path.text);
    change_level();
    editor_save_draft(editor_of(rig_context(game)), rig_context(game));
    monkey_leave();
    rig_play(game, NULL);
    shell_handle(game->host, editor_open_level(rig_context(game), (editor_source){path.text}));
}

static void paint_on_map_file(void) {
    write_own("sheet/map.csv", "#,#,#,#,#\n#,S,,K,#\n#,,,,#\n#,,,D,#\n#,#,#,#,#\n");
    edit(write_own("sheet/01.ini", "[level]\nformat = 1\nmap_file = map.csv\n").text);
    rig_tap(game, ACTION_CONFIRM);
}

static void edit_level_of_pack(void) {
    write_own("shared/pack.ini", "[pack]\nformat = 1\n[tile]\nmark = T\nkind = ice\n");
    edit(write_own("shared/01.ini", PLAIN_LEVEL).text);
}

static void open_shared_tile(void) {
    edit_level_of_pack();
    shell_handle(game->host, editor_open_tile(rig_context(game), 0));
}

static void lose_test_play(void) {
    edit(write_own("short.ini", "[level]\nformat = 1\ntime_limit_seconds = 5\n").text);
    shell_handle(game->host, editor_test(rig_context(game)));
    while (session_summary(shell_shown(game->host)).outcome == RUN_UNFINISHED) {
        maze_session_tick(maze_session_of(shell_shown(game->host)));
    }
}

// The members take effect in their order. Where no card is open, a step is the menu key.
static const struct {
    const char *pack; // that the start card has; NULL for Klasik
    void (*prepare)(void);
    const char *pose;
    const char *steps[LONGEST_TRAIL];
} TRAILS[] = {
    {NULL, write_broken_pack, .steps = {"packs", "page", "pack-7"}}, // the first after those that ship
    {NULL, write_broken_pack, .steps = {"packs", "remove", "page", "pack-7"}},
    {NULL, drop_two_versions},
    {NULL, act_as_browser, .steps = {"settings", "backup"}},
    {NULL, act_as_browser, "viewer"},
    {.steps = {"online", "boards"}},
    {.steps = {"online", "boards", "klasik"}},
    {.steps = {"online", "boards", "klasik", "rank-1"}},
    {.steps = {"online", "cloud"}},
    {.steps = {"online", "name"}},
    {.steps = {"online", "recover"}},
    {.steps = {"online", "address"}},
    {.steps = {"online", "address", "erase", "accept"}}, // no longer loopback, so plain http is asked about
    {.steps = {"settings", "chat", "source"}},
    {.steps = {"start", "menu", "break"}},
    {NULL, preview_chat, .steps = {"start", "menu", "break", "begin"}},
    {NULL, export_replay},
    {NULL, export_replay, .steps = {"begin"}},

    {"av", play_with_chat},
    {"av", play_with_chat, .steps = {"menu", "clip", "resume"}},
    {"av", stand_to_the_end},
    {"av", .pose = "lost"},
    {"sonsuz", preview_chat, "rest"},
    {"sonsuz", preview_chat, "boss"},
    {"sonsuz", .pose = "lost"},
    {.steps = {"daily", "start"}},
    {"seruven", .pose = "map"},
    {"seruven", earn_every_star, "map"},
    {"seruven", reach_outro},
    {"seruven", reach_ending},
    {"seruven", play_any_level},
    {"ornekler", play_any_level},
    {NULL, play_story},

    {.steps = {"editor", "new"}},
    {.steps = {"editor", "new", "menu"}},
    {.steps = {"editor", "new", "menu", "size"}},
    {.steps = {"editor", "new", "menu", "size", "width", "back", "menu", "leave"}},
    {.steps = {"editor", "new", "menu", "verdict"}},
    {.steps = {"editor", "new", "menu", "test"}},
    {.steps = {"editor", "new", "menu", "brushes"}},
    {.steps = {"editor", "new", "menu", "mechanics"}},
    {.steps = {"editor", "new", "menu", "keys"}},
    {.steps = {"editor", "new", "menu", "keys", "theme"}},
    {.steps = {"editor", "new", "menu", "mechanics", "add-plate", "cell", "pick"}},
    {NULL, edit_stale_level, .steps = {"menu", "save"}},
    {NULL, edit_locked_level, .steps = {"menu", "save"}},
    {NULL, edit_level_with_draft},
    {NULL, paint_on_map_file},
    {NULL, open_shared_tile},
    {NULL, edit_level_of_pack, .steps = {"menu", "switch-file"}},
    {NULL, lose_test_play},
};

void monkey_leave(void) {
    if (game->host) {
        export_job_cancel(rig_context(game));
    }
    shell_close(game->host);
    game->host = NULL;
}

static void open_signed_in(const game_kind *kind, const char *pack) {
    monkey_leave();
    is_in_browser = false;
    game->program->launch.game = kind;
    game->program->settings = settings_default();
    game->program->settings.trail = monkey_below(TRAIL_COUNT);
    diag_free(&game->program->problems);
    rig_play(game, pack);
    online_open(rig_context(game)->net, rig_context(game)->runs, true);
    online_set_address(rig_context(game)->net, "http://localhost");
    online_recover(rig_context(game)->net, "ABCD-EFGH");
}

static void follow_steps(const char *const *steps) {
    for (int i = 0; i < LONGEST_TRAIL && steps[i]; i++) {
        for (int frame = 0; frame < FRAMES_AN_ANSWER; frame++) {
            monkey_wait();
        }
        if (!rig_card(game)[0]) {
            rig_tap(game, ACTION_MENU);
        } else if (!shell_press(game->host, steps[i])) {
            return;
        }
    }
}

static void follow_trail(int index) {
    open_signed_in(games_at(0), TRAILS[index].pack);
    if (TRAILS[index].prepare) {
        TRAILS[index].prepare();
    }
    if (TRAILS[index].pose) {
        poses_show(game->host, TRAILS[index].pose);
    }
    follow_steps(TRAILS[index].steps);
}

// The poses of each game in turn. Returns whether there were so many.
static bool show_pose(int index) {
    for (int i = 0; games_at(i); i++) {
        for (int pose = 0; poses_name(games_at(i), pose); pose++) {
            if (index-- > 0) {
                continue;
            }
            const char *name = poses_name(games_at(i), pose);
            open_signed_in(games_at(i), NULL);
            if (strcmp(name, "editor") == 0) { // as a pose, it would write to the level that ships
                rig_press(game, "editor");
            } else {
                poses_show(game->host, name);
            }
            return true;
        }
    }
    return false;
}

bool monkey_visit(int index) {
    if (index >= COUNT_OF(TRAILS)) {
        return show_pose(index - COUNT_OF(TRAILS));
    }
    follow_trail(index);
    return true;
}
