// The campfire's command-line options and settings, and the break screen's message, which is both.
#include "game/campfire/session/session.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/text.h"

_Static_assert(sizeof(campfire_settings) <= sizeof(game_settings), "the settings must fit their room");

// Whether the break screen can show this and the settings file can keep it.
static bool check_message(const char *text, diag_place place, diag_list *problems) {
    int length = 0;
    bool plain = text_is_utf8(text);
    for (const char *cursor = text; *cursor; length++) {
        const uint32_t character = utf8_next(&cursor);
        plain &= character >= ' ' && character != 0x7f;
    }
    if (!plain) {
        return DIAG_FAIL(problems, place, "campfire.message_not_plain");
    }
    if (length > CAMPFIRE_MESSAGE_CHARACTERS) {
        return DIAG_FAIL(problems, place, "campfire.message_too_long", NUMERAL(length),
                         NUMERAL(CAMPFIRE_MESSAGE_CHARACTERS));
    }
    return ini_edit_can_hold(text) || DIAG_FAIL(problems, place, "campfire.message_quotes");
}

static const text_setting MESSAGE = {"break", "message", offsetof(campfire_settings, message),
                                     sizeof(campfire_settings){0}.message, check_message};

static const key_desc KEYS[] = {
    {"campfire", "mute", KEY_SWITCH, offsetof(campfire_settings, muted), "setting.mute", "off"},
    {"campfire", "camera_tour", KEY_SWITCH, offsetof(campfire_settings, camera_tour), "setting.camera_tour",
     "on"},
    {"campfire", "show_message", KEY_SWITCH, offsetof(campfire_settings, show_message),
     "setting.show_message", "on"},
};

static void set_message(campfire_session *camp, const char *text) {
    text_setting_set(&MESSAGE, (game_settings *)camp->settings, text);
    session_post_request(&camp->base, GAME_REQUEST_SAVE_SETTINGS);
}

static const char *accept_message(game_session *session, const char *text) {
    diag_list ignored = {0};
    const bool valid = check_message(text, NOWHERE, &ignored);
    diag_free(&ignored);
    if (!valid) {
        return "campfire.message_refused";
    }
    set_message(campfire_session_of(session), text);
    return NULL;
}

void campfire_ask_message(campfire_session *camp) {
    camp->base.prompt = (text_prompt){"campfire.message_title", "campfire.message_hint",
                                      camp->settings->message, CAMPFIRE_MESSAGE_CHARACTERS, accept_message};
    session_post_request(&camp->base, GAME_REQUEST_ASK_TEXT);
}

const char *campfire_message(const campfire_session *camp, const phrasebook *phrases) {
    const campfire_settings *chosen = camp->settings;
    if (!chosen->show_message) {
        return "";
    }
    return chosen->message[0] ? chosen->message : phrase_text(phrases, "campfire.right_back");
}

static bool check_state_option(const char *value, diag_list *problems) {
    return campfire_read_state(value, &(campfire_action){0}, problems);
}

static bool check_camera_option(const char *value, diag_list *problems) {
    return campfire_read_camera(value, &(campfire_camera){0}, problems);
}

static bool check_message_option(const char *value, diag_list *problems) {
    return check_message(value, NOWHERE, problems);
}

enum { OPTION_STATE, OPTION_CAMERA, OPTION_BREAK, OPTION_MESSAGE };

static const game_option OPTIONS[] = {
    [OPTION_STATE] = {"--state", "value.name", "campfire_option.state", check_state_option},
    [OPTION_CAMERA] = {"--camera", "value.name", "campfire_option.camera", check_camera_option},
    [OPTION_BREAK] = {"--break", NULL, "campfire_option.break"},
    [OPTION_MESSAGE] = {"--message", "campfire_option.message_value", "campfire_option.message",
                        check_message_option},
};

static void configure(game_session *session, game_settings *settings, const game_options *options) {
    campfire_session *camp = campfire_session_of(session);
    campfire_opening *opening = &camp->opening;
    const char *const *given = options->given;
    camp->settings = (campfire_settings *)settings;
    opening->on_break |= given[OPTION_BREAK] != NULL;
    opening->chosen_moment |= options->has_moment;
    if (given[OPTION_STATE]) {
        campfire_read_state(given[OPTION_STATE], &opening->action, camp->problems);
    }
    if (given[OPTION_CAMERA]) {
        campfire_read_camera(given[OPTION_CAMERA], &opening->camera, camp->problems);
    }
    if (given[OPTION_MESSAGE]) {
        set_message(camp, given[OPTION_MESSAGE]);
    }
}

const game_preferences CAMPFIRE_PREFERENCES = {
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .option_misused = "campfire_option.misused",
    .settings = {KEYS, COUNT_OF(KEYS)},
    .text = &MESSAGE,
    .has_settings_page = true,
    .configure = configure,
};
