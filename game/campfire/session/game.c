// The campfire's tables, and the functions in them.
#include "game/campfire/session/session.h"

#include "game/campfire/sound/effects.h"

#include <stdlib.h>

enum { EFFECTS_STREAM = 0xf01e };

static const float FLARE_LOUDNESS = 0.6f; // added to the fire's strength

static void close_camp(game_session *session) {
    campfire_destroy(campfire_session_of(session)->scene);
    free(session);
}

static void start(game_session *session, run_desc desc) {
    campfire_session *camp = campfire_session_of(session);
    campfire *fresh = campfire_create(desc.seed);
    if (!fresh) {
        DIAG_FAIL(camp->problems, NOWHERE, "diag.no_memory");
        return;
    }
    campfire_destroy(camp->scene);
    camp->scene = fresh;
    session->began = session->checkpoint = desc;
    // Behind another game, he is roasting something after every other level.
    campfire_cut_to_action(fresh, desc.first_level % 2 == 1 ? CAMPFIRE_ROAST : camp->opening.action);
    campfire_cut_to_camera(fresh, camp->opening.camera);
    camp->hud = camp_hud_begin(fresh, desc.seed);
    camp->ambience = ambience_begin(desc.seed);
    camp->effects_random = rng_seeded(desc.seed, EFFECTS_STREAM);
    if (camp->opening.on_break) {
        camp_hud_cut_to_break(&camp->hud);
    }
}

static game_session *open_camp(const pack_request *request, diag_list *problems) {
    (void)request;
    campfire_session *camp = calloc(1, sizeof *camp);
    if (!camp) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    camp->base = (game_session){&CAMPFIRE_GAME, phrase_text(problems->phrases, CAMPFIRE_GAME.wording->title),
                                .level_count = 1};
    camp->problems = problems;
    start(&camp->base, (run_desc){0});
    if (!camp->scene) {
        free(camp);
        return NULL;
    }
    return &camp->base;
}

static void tick(game_session *session) {
    campfire_session *camp = campfire_session_of(session);
    camp_hud_tick(&camp->hud,
                  (camp_autoplay_options){!camp->settings->camera_tour, session->look.reduced_motion});
    camp_effects_play(campfire_tick(camp->scene), &camp->effects_random, &session->cues);
    if (camp->holds_place && !camp->hud.on_break) {
        session_post_request(session, GAME_REQUEST_PAUSE);
    }
}

static void begin_break(game_session *session, int ticks) {
    campfire_session *camp = campfire_session_of(session);
    camp_hud_begin_break(&camp->hud);
    camp->hud.break_fade = 1;
    camp->hud.break_ticks = ticks;
    camp->holds_place = true;
}

static bool clock_runs(const game_session *session) {
    (void)session;
    return false; // there is no run to time
}

static run_summary summarise(const game_session *session) {
    const campfire_status now = campfire_get_status(campfire_session_of_const(session)->scene);
    return (run_summary){RUN_UNFINISHED, (int)(now.ticks % INT32_MAX), .score = now.logs_added};
}

static void on_button(campfire_session *camp, camp_button pressed) {
    if (pressed == CAMP_BUTTON_MUTE) {
        camp->settings->muted = !camp->settings->muted;
        session_post_request(&camp->base, GAME_REQUEST_SAVE_SETTINGS);
    } else if (pressed == CAMP_BUTTON_MESSAGE) {
        campfire_ask_message(camp);
    } else if (pressed == CAMP_BUTTON_MENU) {
        session_post_request(&camp->base, GAME_REQUEST_PAUSE);
    }
}

static void input(game_session *session, const input_event *event) {
    campfire_session *camp = campfire_session_of(session);
    on_button(camp, camp_hud_input(&camp->hud, event, &session->cues));
}

static void point_at(game_session *session, const ui_context *ui, const input_event *event) {
    campfire_session *camp = campfire_session_of(session);
    on_button(camp, camp_hud_pointer(&camp->hud, ui, event, &session->cues));
}

static bool escape(game_session *session) {
    return camp_hud_escape(&campfire_session_of(session)->hud);
}

static bool show_card(const game_session *session, ui_card_view *card_view, const phrasebook *phrases) {
    (void)session, (void)card_view, (void)phrases;
    return false;
}

static void sound(game_session *session, audio_context context, int speed_percent) {
    (void)speed_percent;
    campfire_session *camp = campfire_session_of(session);
    const bool was_audible = camp->audible;
    camp->audible = context != AUDIO_MUTED && !camp->settings->muted;
    if (camp->audible) {
        const campfire_status now = campfire_get_status(camp->scene);
        ambience_tick(&camp->ambience, now.fire_strength + FLARE_LOUDNESS * now.fire_flare, &session->cues);
    } else {
        session->cues = (audio_cues){.fade_out = {was_audible, was_audible}};
    }
}

static void animate(game_session *session, float between_ticks, float seconds) {
    (void)between_ticks;
    camp_hud_animate(&campfire_session_of(session)->hud, seconds);
}

static void draw(game_session *session, ui_context *ui) {
    campfire_session *camp = campfire_session_of(session);
    if (session->look.board_only) {
        campfire_draw(camp->scene, ui->frame, &session->look);
        return;
    }
    camp_hud_draw(&camp->hud, ui, &session->look,
                  (camp_hud_settings){camp->settings->muted, campfire_message(camp, ui->phrases)});
}

static const char *const CHAT_COMMANDS[CAMPFIRE_ACTIONS + 1] = {
    [CAMPFIRE_SIT] = "campfire_chat.sit",     [CAMPFIRE_WOOD] = "campfire_chat.wood",
    [CAMPFIRE_SWORD] = "campfire_chat.sword", [CAMPFIRE_GAZE] = "campfire_chat.gaze",
    [CAMPFIRE_SLEEP] = "campfire_chat.sleep", [CAMPFIRE_ROAST] = "campfire_chat.roast",
};

static void run_chat_command(game_session *session, int index) {
    campfire_session *camp = campfire_session_of(session);
    campfire_choose_action(camp->scene, (campfire_action)index);
    camp_autoplay_give_way(&camp->hud.autoplay);
}

static const game_simulation SIMULATION = {
    .open = open_camp,
    .close = close_camp,
    .start = start,
    .tick = tick,
    .clock_runs = clock_runs,
    .summarise = summarise,
    .report = campfire_report,
    .run_sim_command = campfire_run_sim_command,
};

static const game_presentation PRESENTATION = {
    .mode = INPUT_MODE_ZOOMING,
    .input = input,
    .point = point_at,
    .escape = escape,
    .show_card = show_card,
    .sound = sound,
    .animate = animate,
    .draw = draw,
    .begin_break = begin_break,
    .poses = CAMPFIRE_POSES,
    .pose = campfire_pose,
};

static const game_wording WORDING = {.title = "campfire.title", .sim_commands = "campfire.sim_commands"};

const game_kind CAMPFIRE_GAME = {
    .name = "campfire",
    .icon = "🔥",
    .logo = {.emblem = "L 50 78 C 16 78 14 46 32 28 32 38 36 42 40 42 38 24 44 8 56 0 56 22 78 30 78 52 "
                       "78 68 66 78 50 78 M L 10 88 90 102 M L 10 102 90 88",
             .colour = RGBA_HEX(0xff7a2b, 1)},
    .simulation = &SIMULATION,
    .presentation = &PRESENTATION,
    .wording = &WORDING,
    .preferences = &CAMPFIRE_PREFERENCES,
    .audience = {.commands = CHAT_COMMANDS, .run_command = run_chat_command},
};
