// Keeps the tower defense's speed and auto-start in the player's settings.
#include "game/tower/session/session.h"

_Static_assert(sizeof(tower_settings) <= sizeof(game_settings), "the settings must fit their room");

static const key_desc KEYS[] = {
    {"tower", "wave_speed", KEY_CHOICE, offsetof(tower_settings, doublings), NULL, "1",
     .choices = (const char *const[]){"1", "2", "4", NULL}},
    {"tower", "auto_start", KEY_SWITCH, offsetof(tower_settings, auto_start), NULL, "off"},
};

static void configure(game_session *session, game_settings *settings, const game_options *options) {
    (void)options;
    tower_session *tower = tower_session_of(session);
    tower->settings = (tower_settings *)settings;
    tower->input.speed_doublings = tower->settings->doublings;
    tower->input.auto_start = tower->settings->auto_start;
    session->pace = tower_input_speed(&tower->input, &tower->state);
}

void tower_session_save_controls(tower_session *tower) {
    const tower_settings now = {tower->input.speed_doublings, tower->input.auto_start};
    tower_settings *kept = tower->settings;
    if (kept && (kept->doublings != now.doublings || kept->auto_start != now.auto_start)) {
        *kept = now;
        session_post_request(&tower->base, GAME_REQUEST_SAVE_SETTINGS);
    }
}

const game_preferences TOWER_PREFERENCES = {.settings = {KEYS, COUNT_OF(KEYS)}, .configure = configure};
