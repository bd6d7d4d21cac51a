// The campfire for scripts: its JSON, its commands in `sim` and its poses in `shot`.
#include "game/campfire/session/session.h"

#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

enum { THOUSAND = 1000 };

// Seconds into each action at which a still picture tells best what it is.
static const float POSE_SECONDS[CAMPFIRE_ACTIONS] = {
    [CAMPFIRE_SIT] = 3,  [CAMPFIRE_WOOD] = 4.15f, [CAMPFIRE_SWORD] = 3.9f,
    [CAMPFIRE_GAZE] = 5, [CAMPFIRE_SLEEP] = 6,    [CAMPFIRE_ROAST] = 5,
};

const char *const CAMPFIRE_POSES[] = {"playing", "going", "scene", "break", "message", NULL};

// Which of `count` buttons from `first` has that name; if none, -1 and the problem `refusal`.
static int read_name(const char *name, camp_button first, int count, const char *refusal,
                     diag_list *problems) {
    phrase names = {""};
    for (int i = 0; i < count; i++) {
        const char *known = CAMP_BUTTONS[(int)first + i].name;
        if (text_same(name, known)) {
            return i;
        }
        const size_t used = strlen(names.text);
        snprintf(names.text + used, sizeof names.text - used, "%s%s", i > 0 ? ", " : "", known);
    }
    DIAG_FAIL(problems, NOWHERE, refusal, name, names.text);
    return -1;
}

bool campfire_read_state(const char *name, campfire_action *out, diag_list *problems) {
    const int index = read_name(name, CAMP_BUTTON_ACTION, CAMPFIRE_ACTIONS, "campfire.bad_state", problems);
    *out = (campfire_action)max_int(index, 0);
    return index >= 0;
}

bool campfire_read_camera(const char *name, campfire_camera *out, diag_list *problems) {
    const int index = read_name(name, CAMP_BUTTON_CAMERA, CAMPFIRE_CAMERAS, "campfire.bad_camera", problems);
    *out = (campfire_camera)max_int(index, 0);
    return index >= 0;
}

void campfire_report(const game_session *session, const char *phase, const phrasebook *phrases,
                     json_writer *json) {
    const campfire_session *camp = campfire_session_of_const(session);
    const campfire_status now = campfire_get_status(camp->scene);
    const bool browsing = !camp->hud.on_break && !camp_hud_is_orbiting(&camp->hud);
    json_text(json, "phase", phase ? phase : camp->hud.on_break ? "break" : "playing");
    json_int(json, "tick", now.ticks);
    json_text(json, "state", CAMP_BUTTONS[CAMP_BUTTON_ACTION + now.action].name);
    json_bool(json, "arrived", now.arrived);
    json_text(json, "camera", CAMP_BUTTONS[CAMP_BUTTON_CAMERA + now.camera].name);
    json_int(json, "logs", now.logs_added);
    json_ratio(json, "fire", lroundf(now.fire_strength * THOUSAND), THOUSAND);
    json_ratio(json, "flare", lroundf(now.fire_flare * THOUSAND), THOUSAND);
    json_bool(json, "muted", camp->settings->muted);
    json_text(json, "message", campfire_message(camp, phrases));
    json_text(json, "button", browsing ? CAMP_BUTTONS[camp->hud.focus].name : NULL);
}

static void advance(game_session *session, int ticks) {
    for (int i = 0; i < ticks; i++) {
        session_tick(session);
        session->kind->presentation->animate(session, 0, 1.0f / TICKS_PER_SECOND);
        session->cues.count = 0;
    }
}

game_request campfire_run_sim_command(game_session *session, const char *verb, const char *rest,
                                      diag_list *problems) {
    campfire_session *camp = campfire_session_of(session);
    campfire_action action = CAMPFIRE_SIT;
    campfire_camera camera = CAMPFIRE_CLOSE;
    if (strcmp(verb, "wait") == 0) {
        advance(session, sim_read_wait(rest, problems));
    } else if (strcmp(verb, "state") == 0) {
        if (campfire_read_state(rest, &action, problems)) {
            campfire_choose_action(camp->scene, action);
        }
    } else if (strcmp(verb, "camera") == 0) {
        if (campfire_read_camera(rest, &camera, problems)) {
            campfire_choose_camera(camp->scene, camera);
        }
    } else if (strcmp(verb, "break") == 0 && strcmp(rest, "on") == 0) {
        camp_hud_cut_to_break(&camp->hud);
    } else if (strcmp(verb, "break") == 0 && strcmp(rest, "off") == 0) {
        camp_hud_escape(&camp->hud);
    } else {
        DIAG_FAIL(problems, NOWHERE, "campfire.bad_command", verb, rest[0] ? " " : "", rest);
    }
    return GAME_REQUEST_NOTHING;
}

void campfire_pose(game_session *session, const char *name) {
    campfire_session *camp = campfire_session_of(session);
    const campfire_opening *opening = &camp->opening;
    if (strcmp(name, "going") == 0) {
        campfire_cut_to_action(camp->scene, opening->action == CAMPFIRE_SIT ? CAMPFIRE_GAZE : CAMPFIRE_SIT);
        campfire_cut_to_camera(camp->scene, opening->camera);
        campfire_choose_action(camp->scene, opening->action);
    } else if (strcmp(name, "break") == 0) {
        camp_hud_cut_to_break(&camp->hud);
    } else if (strcmp(name, "message") == 0) {
        campfire_ask_message(camp);
    }
    camp->hud.scene_only = strcmp(name, "scene") == 0;
    advance(session, opening->chosen_moment ? 0 : (int)(POSE_SECONDS[opening->action] * TICKS_PER_SECOND));
}
