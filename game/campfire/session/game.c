#include "game/campfire/session/game.h"

#include "game/campfire/sound/effects.h"
#include "game/shell/shell.h"

#include <stdlib.h>

enum { FOLEY_STREAM = 0xf01e };

static const float FLARE_LOUDNESS = 0.6f; // added to the fire's strength

// They hold for the first visit only: a later one, from the start card, is an ordinary one.
static campfire_opening take_options(campfire_session *camp) {
    campfire_launch *given = &camp->program->launch.campfire;
    const campfire_opening opening = {(campfire_action)given->state, (campfire_camera)given->camera,
                                      given->on_break, given->timed};
    if (given->message) {
        settings_set_message(&camp->program->settings, given->message);
        camp->base.wishes.settings = true;
    }
    *given = (campfire_launch){.timed = given->timed};
    return opening;
}

static void close_camp(game_session *session) {
    campfire_destroy(campfire_session_of(session)->scene);
    free(session);
}

static void start(game_session *session, run_desc desc) {
    campfire_session *camp = campfire_session_of(session);
    campfire *fresh = campfire_create(desc.seed);
    if (!fresh) {
        DIAG_FAIL(&camp->program->problems, NOWHERE, "diag.no_memory");
        return;
    }
    campfire_destroy(camp->scene);
    camp->scene = fresh;
    session->began = session->checkpoint = desc;
    campfire_cut_to_action(fresh, camp->opening.action);
    campfire_cut_to_camera(fresh, camp->opening.camera);
    camp->hud = camp_hud_begin(fresh, desc.seed);
    camp->night = ambience_begin(desc.seed);
    camp->foley = rng_seeded(desc.seed, FOLEY_STREAM);
    if (camp->opening.on_break) {
        camp_hud_cut_to_break(&camp->hud);
    }
}

static game_session *open_camp(const pack_request *request, diag_list *problems) {
    campfire_session *camp = calloc(1, sizeof *camp);
    if (!camp) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    camp->base =
        (game_session){&CAMPFIRE_GAME, phrase_text(problems->phrases, CAMPFIRE_GAME.title), .level_count = 1};
    camp->program = request->program;
    camp->opening = take_options(camp);
    start(&camp->base, (run_desc){0});
    if (!camp->scene) {
        free(camp);
        return NULL;
    }
    return &camp->base;
}

static void tick(game_session *session) {
    campfire_session *camp = campfire_session_of(session);
    const settings *chosen = &camp->program->settings;
    camp_hud_tick(&camp->hud, (camp_direction){!chosen->camera_tour, chosen->reduced_motion});
    camp_effects_play(campfire_tick(camp->scene), &camp->foley, &session->cues);
}

static bool clock_runs(const game_session *session) {
    (void)session;
    return false; // there is no run to time
}

static run_summary summarise(const game_session *session) {
    const campfire_status now = campfire_get_status(campfire_session_seen(session)->scene);
    return (run_summary){RUN_UNFINISHED, (int)(now.ticks % INT32_MAX), .score = now.logs_added};
}

static const char *keep_message(shell *host, const char *text) {
    diag_list found = {0};
    const bool fine = settings_check_message(text, NOWHERE, &found);
    diag_free(&found);
    if (!fine) {
        return "campfire.message_refused";
    }
    settings_set_message(&host->program->settings, text);
    host->wishes.settings = true;
    return NULL;
}

void campfire_ask_message(shell *host) {
    shell_ask(host, &(question_desc){"campfire.message_title", "campfire.message_hint",
                                     host->program->settings.message, .longest = MESSAGE_CHARACTERS,
                                     .answer = keep_message});
}

static void answer(campfire_session *camp, camp_button pressed) {
    if (pressed == CAMP_BUTTON_MUTE) {
        camp->program->settings.campfire_muted = !camp->program->settings.campfire_muted;
        camp->base.wishes.settings = true;
    } else if (pressed == CAMP_BUTTON_MESSAGE) {
        camp->base.wishes.errand = campfire_ask_message;
    } else if (pressed == CAMP_BUTTON_MENU) {
        camp->base.wishes.menu = &PAUSE_SCREEN;
    }
}

static void input(game_session *session, const input_event *event) {
    campfire_session *camp = campfire_session_of(session);
    answer(camp, camp_hud_input(&camp->hud, event, &session->cues));
}

static void point_at(game_session *session, const ui_context *ui, const input_event *event) {
    campfire_session *camp = campfire_session_of(session);
    answer(camp, camp_hud_point(&camp->hud, ui, event, &session->cues));
}

static bool escape(game_session *session) {
    return camp_hud_escape(&campfire_session_of(session)->hud);
}

static bool show_card(const game_session *session, ui_deck *deck, const phrasebook *phrases) {
    (void)session, (void)deck, (void)phrases;
    return false;
}

static void sound(game_session *session, audio_context hearing, int speed_percent) {
    (void)speed_percent;
    campfire_session *camp = campfire_session_of(session);
    const bool was_audible = camp->audible;
    camp->audible = hearing != AUDIO_MUTED && !camp->program->settings.campfire_muted;
    if (camp->audible) {
        const campfire_status now = campfire_get_status(camp->scene);
        ambience_tick(&camp->night, now.fire_strength + FLARE_LOUDNESS * now.fire_flare, &session->cues);
    } else {
        session->cues = (audio_cues){.hush = {was_audible, was_audible}};
    }
}

static void animate(game_session *session, float between_ticks, float seconds) {
    (void)between_ticks;
    camp_hud_animate(&campfire_session_of(session)->hud, seconds);
}

const char *campfire_message(const campfire_session *camp) {
    const settings *chosen = &camp->program->settings;
    if (!chosen->show_message) {
        return "";
    }
    return chosen->message[0] ? chosen->message
                              : phrase_text(app_phrases(camp->program), "campfire.right_back");
}

static void draw(game_session *session, ui_context *ui) {
    campfire_session *camp = campfire_session_of(session);
    camp_hud_draw(&camp->hud, ui, &session->look,
                  (camp_hud_facts){camp->program->settings.campfire_muted, campfire_message(camp)});
}

const game_kind CAMPFIRE_GAME = {
    .name = "campfire",
    .icon = "🔥",
    .title = "campfire.title",
    .mode = INPUT_MODE_ZOOMING,
    .open = open_camp,
    .close = close_camp,
    .start = start,
    .tick = tick,
    .clock_runs = clock_runs,
    .summarise = summarise,
    .report = campfire_report,
    .run_sim_command = campfire_run_sim_command,
    .input = input,
    .point = point_at,
    .escape = escape,
    .show_card = show_card,
    .sound = sound,
    .animate = animate,
    .draw = draw,
    .screens = CAMPFIRE_SCREENS,
    .pose = campfire_pose,
};
