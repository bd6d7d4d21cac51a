#include "game/app/poses.h"

#include <string.h>

static const screen *const APP_SCREENS[] = {&TITLE_SCREEN, &PAUSE_SCREEN};
static const float SETTLE_SECONDS = 1.5f, FRAME_SECONDS = 1.0f / 60;

const char *poses_name(const game_kind *game, int index) {
    return index < COUNT_OF(APP_SCREENS) ? APP_SCREENS[index]->name
                                         : game->screens[index - COUNT_OF(APP_SCREENS)];
}

// There is no window to ask what is printed on the keys.
static void label_keys(ui_context *ui) {
    static const input_label LABELS[ACTION_COUNT] = {
        [ACTION_UP] = {"↑"},      [ACTION_DOWN] = {"↓"},        [ACTION_LEFT] = {"←"},
        [ACTION_RIGHT] = {"→"},   [ACTION_CONFIRM] = {"Enter"}, [ACTION_MENU] = {"Esc"},
        [ACTION_SPECIAL] = {"E"},
    };
    memcpy(ui->labels, LABELS, sizeof LABELS);
}

void poses_strike(shell *host, const char *name) {
    const game_kind *game = host->session->kind;
    const screen *menu = NULL;
    for (int i = 0; i < COUNT_OF(APP_SCREENS); i++) {
        menu = strcmp(name, APP_SCREENS[i]->name) == 0 ? APP_SCREENS[i] : menu;
    }
    label_keys(&host->ui);
    if (!menu || menu == &PAUSE_SCREEN) {
        shell_new_run(host);
        game->pose(host->session, menu ? game->screens[0] : name);
    }
    if (menu && menu != &TITLE_SCREEN) {
        shell_push(host, menu);
    }
    shell_animate(host, 0);
    for (int frame = 0; host->deck.showing && (float)frame * FRAME_SECONDS < SETTLE_SECONDS; frame++) {
        shell_animate(host, FRAME_SECONDS);
    }
}
