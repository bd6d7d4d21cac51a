#include "game/cli/commands/poses.h"

#include "engine/os/time/days.h"
#include "game/core/session/games.h"
#include "game/screens/levels/levels.h"
#include "game/screens/replays/viewer.h"

#include <stdio.h>
#include <string.h>

static const float SETTLE_SECONDS = 1.5f, FRAME_SECONDS = 1.0f / 60;

enum { MOST_STEPS = 4 };

typedef enum { FOR_PACKS, FOR_ALL, FOR_MODES, FOR_EDITOR, FOR_ONLINE } pose_scope;

// Each of the app's screens is reached as a player reaches it: from a screen of the game's, or from the
// start card, by pressing these targets.
static const struct {
    const char *name, *from;
    const char *steps[MOST_STEPS];
    pose_scope scope;
} APP_POSES[] = {
    {"title"},
    {"paused", "playing", .scope = FOR_ALL},
    {"packs", .steps = {"packs"}},
    {"levels", .steps = {"packs", "pack-1"}},
    {"hunt", .steps = {"hunt"}, FOR_MODES},
    {"map", .steps = {"campaign"}, FOR_MODES},
    {"endless", .steps = {"endless"}, FOR_MODES},
    {"daily", .steps = {"daily"}, FOR_MODES},
    {"seed", .steps = {"seed"}},
    {"online", .steps = {"online"}, FOR_ONLINE},
    {"replays", .steps = {"replays"}},
    {"viewer", "solved", {"watch"}},
    {"editor", "editing", .scope = FOR_EDITOR},
    {"settings", .steps = {"settings"}},
    {"settings-game", .steps = {"settings", "game"}},
    {"settings-sound", .steps = {"settings", "sound"}},
    {"settings-display", .steps = {"settings", "display"}},
    {"settings-keyboard", .steps = {"settings", "keyboard"}},
    {"settings-pad", .steps = {"settings", "pad"}},
    {"settings-accessibility", .steps = {"settings", "accessibility"}},
    {"settings-stream", .steps = {"settings", "stream"}},
    {"settings-chat", .steps = {"settings", "chat"}, FOR_ONLINE},

};

static bool is_for(const game_kind *game, int index) {
    const bool suits[] = {[FOR_PACKS] = !game_is_scene(game),
                          [FOR_ALL] = true,
                          [FOR_MODES] =
                              game->packs && game->packs->campaign_pack && game->packs->endless_pack,
                          [FOR_EDITOR] = games_editor(game),
                          [FOR_ONLINE] = !game_is_scene(game) && http_is_built()};
    return suits[APP_POSES[index].scope];
}

// The pose of a game's page of settings, such as "settings-NAME". NULL if the game has no page.
static const char *settings_pose(int game_index) {
    static char names[MOST_GAMES][48];
    const game_kind *game = games_at(game_index);
    snprintf(names[game_index], sizeof names[game_index], "settings-%s", game->name);
    return game->preferences->has_settings_page ? names[game_index] : NULL;
}

const char *poses_name(const game_kind *game, int index) {
    for (int i = 0; i < COUNT_OF(APP_POSES); i++) {
        if (is_for(game, i) && index-- == 0) {
            return APP_POSES[i].name;
        }
    }
    for (int i = 0; games_at(i) && !game_is_scene(game); i++) {
        if (settings_pose(i) && index-- == 0) {
            return settings_pose(i);
        }
    }
    return game->presentation->poses[index];
}

// Long enough for the verdict and its route to show.
static void edit_first_level(shell *host) {
    const screen_context *context = shell_context(host);
    const game_session *session = context->run->session;
    const level_facts first = session_level(session, 0, context->ui->phrases);
    shell_handle(host, games_editor(session->kind)->open(context, first.file ? first.file : ""));
    for (int frame = 0;
         (float)frame * FRAME_SECONDS < SETTLE_SECONDS && screen_stack_staged(context->screens); frame++) {
        shell_animate(host, FRAME_SECONDS);
        shell_poll(host, 0);
    }
}

// The start card's buttons for the modes lead to the packs that ship, so a named pack goes its own way.
static bool show_named_pack(shell *host, const char *name) {
    const screen_context *context = shell_context(host);
    const bool daily = strcmp(name, "daily") == 0;
    if (!context->program->launch.pack || (strcmp(name, "map") != 0 && !context->run->session->style.dealt)) {
        return false;
    }
    if (daily && !context->run->session->day) {
        shell_handle(host,
                     (request){REQUEST_BROWSE_PACK, .number = day_today(), .text = context->run->home_path});
    } else {
        shell_handle(host, levels_open(context));
    }
    return true;
}

static void show_app_pose(shell *host, int index) {
    const screen_context *context = shell_context(host);
    const game_kind *game = context->run->session->kind;
    const char *from = APP_POSES[index].from;
    if (APP_POSES[index].scope == FOR_MODES && show_named_pack(host, APP_POSES[index].name)) {
        return;
    }
    if (from && strcmp(from, "editing") == 0) {
        edit_first_level(host);
    } else if (from) {
        shell_handle(host, (request){REQUEST_PLAY_LEVEL});
        if (strcmp(from, "solved") == 0) {
            game->packs->solve(context->run->session, &context->program->problems);
        } else {
            game->presentation->pose(context->run->session, game->presentation->poses[0]);
            shell_handle(host, (request){REQUEST_PAUSE});
        }
    }
    for (int i = 0; i < MOST_STEPS && APP_POSES[index].steps[i]; i++) {
        shell_press(host, APP_POSES[index].steps[i]);
    }
    viewer *view = screen_stack_state(context->screens, &VIEWER_SCREEN);
    if (view) {
        playback_seek(&view->playback, view->playback.length * 2 / 5);
    }
}

static bool show_settings_of_game(shell *host, const char *name) {
    for (int i = 0; games_at(i); i++) {
        if (settings_pose(i) && strcmp(name, settings_pose(i)) == 0) {
            return shell_press(host, "settings") && shell_press(host, games_at(i)->name);
        }
    }
    return false;
}

void poses_show(shell *host, const char *name) {
    const screen_context *context = shell_context(host);
    int index = 0;
    while (index < COUNT_OF(APP_POSES) && strcmp(name, APP_POSES[index].name) != 0) {
        index++;
    }
    if (index < COUNT_OF(APP_POSES) && is_for(context->run->session->kind, index)) {
        show_app_pose(host, index);
    } else if (!show_settings_of_game(host, name)) {
        shell_handle(host, (request){REQUEST_PLAY_LEVEL});
        context->run->session->kind->presentation->pose(context->run->session, name);
        shell_handle(host, NO_REQUEST); // for what the pose has asked
    }
    context->runs->open = false; // a pose is no run of the player's
    shell_animate(host, 0);
    for (int frame = 0; (context->card_view->showing || context->card_view->veil.amount > 0 ||
                         context->card_view->leaving > 0) &&
                        (float)frame * FRAME_SECONDS < SETTLE_SECONDS;
         frame++) {
        shell_animate(host, FRAME_SECONDS);
    }
}
