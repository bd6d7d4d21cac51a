#include "game/cli/commands/poses.h"

#include "engine/os/days.h"
#include "game/core/session/games.h"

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
    {"settings-campfire", .steps = {"settings", "campfire"}},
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

const char *poses_name(const game_kind *game, int index) {
    for (int i = 0; i < COUNT_OF(APP_POSES); i++) {
        if (is_for(game, i) && index-- == 0) {
            return APP_POSES[i].name;
        }
    }
    return game->presentation->poses[index];
}

bool poses_press(shell *host, const char *target) {
    shell_refresh_card(host);
    const ui_card *card = ui_deck_card(&host->deck);
    for (int i = 0; card && i < card->count; i++) {
        if (strcmp(card->items[i].target, target) == 0) {
            shell_answer_card(host, ui_item_activate(&card->items[i], 1));
            return true;
        }
    }
    return false;
}

// Long enough for the verdict and its route to show.
static void edit_first_level(shell *host) {
    const level_facts first = session_level(host->session, 0, app_phrases(host->program));
    if (games_editor(host->session->kind)->open(host, first.file ? first.file : "")) {
        for (int frame = 0; (float)frame * FRAME_SECONDS < SETTLE_SECONDS; frame++) {
            shell_animate(host, FRAME_SECONDS);
            shell_poll(host, 0);
        }
    }
}

// The start card's buttons for the modes lead to the packs that ship, so a named pack goes its own way.
static bool show_named_pack(shell *host, const char *name) {
    const bool daily = strcmp(name, "daily") == 0;
    if (!host->program->launch.pack || (strcmp(name, "map") != 0 && !host->session->style.dealt)) {
        return false;
    }
    if (daily && !host->session->day) {
        shell_use_pack(host, &(pack_request){host->home_path.text, .day = day_today()});
    }
    shell_push_levels(host);
    return true;
}

static void strike_app_pose(shell *host, int index) {
    const game_kind *game = host->session->kind;
    const char *from = APP_POSES[index].from;
    if (APP_POSES[index].scope == FOR_MODES && show_named_pack(host, APP_POSES[index].name)) {
        return;
    }
    if (from && strcmp(from, "editing") == 0) {
        edit_first_level(host);
    } else if (from) {
        shell_play_level(host, 0);
        if (strcmp(from, "solved") == 0) {
            game->packs->solve(host->session, &host->program->problems);
        } else {
            game->presentation->pose(host->session, game->presentation->poses[0]);
            shell_push(host, &PAUSE_SCREEN);
        }
    }
    for (int i = 0; i < MOST_STEPS && APP_POSES[index].steps[i]; i++) {
        poses_press(host, APP_POSES[index].steps[i]);
    }
    if (host->viewer.show.session) {
        playback_seek(&host->viewer.show, host->viewer.show.length * 2 / 5);
    }
}

void poses_strike(shell *host, const char *name) {
    int index = 0;
    while (index < COUNT_OF(APP_POSES) && strcmp(name, APP_POSES[index].name) != 0) {
        index++;
    }
    if (index < COUNT_OF(APP_POSES) && is_for(host->session->kind, index)) {
        strike_app_pose(host, index);
    } else {
        shell_play_level(host, 0);
        host->session->kind->presentation->pose(host->session, name);
        shell_grant_wishes(host);
    }
    host->runs.open = false; // a pose is no run of the player's
    shell_animate(host, 0);
    for (int frame = 0; (host->deck.showing || host->deck.veil.amount > 0 || host->deck.leaving > 0) &&
                        (float)frame * FRAME_SECONDS < SETTLE_SECONDS;
         frame++) {
        shell_animate(host, FRAME_SECONDS);
    }
}
