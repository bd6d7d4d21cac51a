// Keeps the tower defense's speed and auto-start in the player's settings.
#include "game/tower/session/session.h"

#include "game/shell/shell.h"

void tower_session_load_controls(shell *host) {
    tower_session *tower = tower_session_of(host->session);
    const settings *chosen = &host->program->settings;
    tower->hands.doublings = chosen->tower_doublings;
    tower->hands.auto_start = chosen->tower_auto_start;
    tower->base.pace = tower_hands_pace(&tower->hands, &tower->state);
}

void tower_session_save_controls(shell *host) {
    const tower_hands *hands = &tower_session_of(host->session)->hands;
    settings *chosen = &host->program->settings;
    host->wishes.settings |=
        chosen->tower_doublings != hands->doublings || chosen->tower_auto_start != hands->auto_start;
    chosen->tower_doublings = hands->doublings;
    chosen->tower_auto_start = hands->auto_start;
}
