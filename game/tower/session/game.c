// The tower defense's tables, and the short functions in them.
#include "game/tower/session/session.h"

#include "engine/audio/menu_sounds.h"
#include "game/tower/level/tower_starter.h"
#include "game/tower/rules/codec.h"
#include "game/tower/rules/report.h"
#include "game/tower/ruleset/ruleset.h"
#include "game/tower/view/board/board.h"
#include "game/tower/view/hud/cards.h"

enum { SOLVED_WAVES = 100 }; // for a map that the autopilot never loses

static level_facts describe_level(const game_session *session, int index, const phrasebook *phrases) {
    const tower_pack *pack = &tower_session_of_const(session)->pack;
    const tower_map *map = &pack->courses[index].map;
    const tower_theme *theme = &pack->scenery[index].theme;
    return (level_facts){
        .name = pack->scenery[index].name,
        .hint = pack->scenery[index].hint,
        .id = tower_course_hash(&pack->courses[index]),
        .outline = PHRASE(phrases, "tower_card.outline", NUMERAL(map->width), NUMERAL(map->height),
                          NUMERAL(map->path_length)),
        .file = pack->files ? pack->files[index] : NULL,
        .colour = tower_theme_rgba(theme, TOWER_COLOUR_PATH_EDGE),
        .backdrop = {tower_theme_rgba(theme, TOWER_COLOUR_BACKGROUND),
                     tower_theme_rgba(theme, TOWER_COLOUR_BACKGROUND_LIGHT),
                     .shader = theme->background_shader},
    };
}

static bool solve(game_session *session, diag_list *problems) {
    tower_session *tower = tower_session_of(session);
    while (tower->state.phase != TOWER_LOST && tower_waves_cleared(&tower->state) < SOLVED_WAVES) {
        tower_session_autoplay(tower);
    }
    return tower_waves_cleared(&tower->state) > 0 || DIAG_FAIL(problems, NOWHERE, "tower_check.too_hard");
}

static tower_input_context input_context(const tower_session *tower) {
    return (tower_input_context){&tower->state, &tower->view.layout};
}

static bool takes_input(const tower_session *tower) {
    return !tower->attracting && !tower->base.look.watching && tower->state.phase != TOWER_LOST;
}

static void apply_input(tower_session *tower, tower_input_result result) {
    if (result.kind == RESULT_ACTION) {
        tower_session_act(tower, result.action);
    } else if (result.kind == RESULT_CLICK_SOUND) {
        tower_sfx_play(TOWER_SFX_LIFT, (audio_note){0}, &tower->base.cues);
        tower_session_save_controls(tower);
    } else if (result.kind == RESULT_MOVE_SOUND) {
        menu_sound_play(MENU_SOUND_MOVE, &tower->base.cues);
    }
}

static void tick(game_session *session) {
    tower_session *tower = tower_session_of(session);
    if (tower->attracting && tower->demo.phase == TOWER_LOST) {
        tower_session_attract(session, tower->demo.seed + 1);
    } else if (tower->attracting) {
        tower_session_autoplay(tower);
    } else {
        tower_session_tick(tower);
    }
    if (takes_input(tower)) {
        apply_input(tower, tower_input_tick(&tower->input, input_context(tower)));
    }
}

static bool clock_runs(const game_session *session) {
    return tower_session_of_const(session)->state.phase == TOWER_FIGHTING;
}

static run_summary summarise(const game_session *session) {
    return tower_summarise(&tower_session_of_const(session)->state);
}

// The members that exist only in a window.
static void report_input(const tower_session *tower, json_writer *json) {
    static const char *const HOLDING_NAMES[] = {[HOLDING_NEW] = "new", [HOLDING_TOWER] = "tower"};
    const tower_input *input = &tower->input;
    const tower_layout *layout = &tower->view.layout;
    json_int(json, "speed", 1 << input->speed_doublings);
    json_bool(json, "auto_start", input->auto_start);
    json_int(json, "tray_level", tower_input_tray_level(input));
    json_text(json, "holding", HOLDING_NAMES[input->holding]);
    json_pair(json, "cursor", input->cursor.x, input->cursor.y);
    json_open_object(json, "board");
    json_pair(json, "corner", (int)layout->board.x, (int)layout->board.y);
    json_int(json, "cell", (int)layout->cell);
    json_bool(json, "turned", layout->turned);
    json_close_object(json);
}

static void report(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json) {
    const tower_session *tower = tower_session_of_const(session);
    (void)phrases;
    tower_report(&tower->state, tower_session_scenery(tower), phase, json);
    if (tower->view.layout.cell > 0) {
        report_input(tower, json);
    }
}

static void perform(game_session *session, uint32_t number) {
    tower_action action;
    if (tower_action_unpack(number, &action)) {
        tower_session_act(tower_session_of(session), action);
    }
}

static void snapshot(const game_session *session, buffer *out) {
    tower_snapshot_write(out, &tower_session_of_const(session)->state);
}

static void input(game_session *session, const input_event *event) {
    tower_session *tower = tower_session_of(session);
    if (takes_input(tower)) {
        apply_input(tower, tower_input_key(&tower->input, input_context(tower), event));
    }
}

static void point_at(game_session *session, const ui_context *ui, const input_event *event) {
    tower_session *tower = tower_session_of(session);
    (void)ui;
    if (takes_input(tower)) {
        apply_input(tower, tower_input_pointer(&tower->input, input_context(tower), event));
    }
}

static bool escape(game_session *session) {
    return tower_input_cancel(&tower_session_of(session)->input);
}

static bool show_card(const game_session *session, ui_card_view *card_view, const phrasebook *phrases) {
    const tower_session *tower = tower_session_of_const(session);
    return tower_cards_show(card_view, phrases, &tower->state, tower_session_scenery(tower));
}

static game_request choose(game_session *session, ui_choice choice) {
    (void)session;
    return choice.kind == UI_PICKED ? GAME_REQUEST_NEW_RUN : GAME_REQUEST_NOTHING;
}

static void sound(game_session *session, audio_context context, int speed_percent) {
    tower_session *tower = tower_session_of(session);
    const tower_mood moods[] = {[AUDIO_IN_PLAY] = tower_sound_mood(&tower->state),
                                [AUDIO_AT_TITLE] = TOWER_MUSIC_CALM,
                                [AUDIO_PAUSED] = TOWER_MUSIC_FADING,
                                [AUDIO_MUTED] = TOWER_MUSIC_OFF};
    (void)speed_percent;
    tower_sound_tick(&tower->sound, &tower->state, moods[context], &session->cues);
}

// Banners keep to real time, so that they can be read at any speed.
static void animate(game_session *session, float between_ticks, float seconds) {
    tower_session *tower = tower_session_of(session);
    tower_view_advance(&tower->view, tower_session_scene(tower), between_ticks,
                       seconds / (float)session->pace);
}

static void draw(game_session *session, ui_context *ui) {
    tower_session *tower = tower_session_of(session);
    tower_input *input = &tower->input;
    input->by_cursor = input->was_used ? input->by_cursor : ui->device != DEVICE_POINTER;
    if (tower->pointer_posed) {
        const tower_layout layout = tower_view_layout(tower_session_scene(tower), ui);
        input->pointer =
            tower_layout_pixel(&layout, point_add(tower_cell_place(input->cursor), (point){0.3f, -0.1f}));
    }
    tower_view_draw(&tower->view, tower_session_scene(tower), ui);
}

static void draw_preview(const game_session *session, int level, canvas *frame, rect box) {
    const tower_pack *pack = &tower_session_of_const(session)->pack;
    tower_board_preview(frame, &pack->courses[level].map, &pack->scenery[level].theme, box);
}

static const game_simulation SIMULATION = {
    .open = tower_session_open,
    .close = tower_session_close,
    .start = tower_session_start,
    .tick = tick,
    .perform = perform,
    .clock_runs = clock_runs,
    .summarise = summarise,
    .report = report,
    .run_sim_command = tower_session_run_sim_command,
    .snapshot = snapshot,
    .restore = tower_session_restore,
};

static const game_packs PACKS = {
    .default_pack = "kule",
    .starter = &TOWER_STARTER,
    .usual_style = {RECORD_SCORE, .single_level = true},
    .find_own_level = tower_pack_find_road,
    .describe_level = describe_level,
    .exchange = tower_session_exchange,
    .check = tower_session_check,
    .solve = solve,
    .record = tower_session_record,
    .open_replay = tower_session_open_replay,
};

static const game_presentation PRESENTATION = {
    .replay_pause_ticks = TICKS_PER_SECOND / 3, // between the towers that are built before a wave
    .input = input,
    .point = point_at,
    .escape = escape,
    .show_card = show_card,
    .choose = choose,
    .sound = sound,
    .animate = animate,
    .draw = draw,
    .draw_preview = draw_preview,
    .attract = tower_session_attract,
    .poses = TOWER_POSES,
    .pose = tower_session_pose,
};

static const game_wording WORDING = {
    .title = "tower_card.title",
    .sim_commands = "tower.sim_commands",
    .blurb = "tower_card.blurb",
    .same_seed = "tower.same_seed",
    .seed_hint = "tower.seed_hint",
    .lost = "tower.over",
    .score = "tower.waves_cleared",
    .resume = "tower.resume",
    .one_level = "tower.one_map",
    .levels = "tower.maps",
    .solved_so_far = "tower.solved",
    .one_point = "tower.one_wave",
    .points = "tower.waves",
    .score_unit = "waves",
    .choose_level = "tower.choose",
    .choose_level_replaces = "tower.replaces",
    .levels_link = "tower.maps_link",
    .cloud =
        {
            .about = "tower_cloud.about",
            .recover_hint = "tower_cloud.recover_hint",
            .same = "tower_cloud.same",
            .other = "tower_cloud.other",
            .taken = "tower_cloud.taken",
            .conflict = "tower_cloud.conflict",
            .choice = "tower_cloud.choice",
            .there = "tower_cloud.there",
            .here = "tower_cloud.here",
        },
};

const game_kind TOWER_GAME = {
    .name = "tower",
    .icon = "🏰",
    .logo = {"tower_card.sign_script", "tower_card.sign_capitals",
             "L 14 100 24 44 12 32 12 2 30 2 30 16 42 16 42 2 58 2 58 16 70 16 70 2 88 2 88 32 76 44 86 100 "
             "14 100 "
             "M L 39 100 A 50 76 11 13 180 360 L 61 100",
             RGBA_HEX(0x2bf59a, 1), RGBA_HEX(0xff6a2b, 1)},
    .simulation = &SIMULATION,
    .packs = &PACKS,
    .presentation = &PRESENTATION,
    .wording = &WORDING,
    .preferences = &TOWER_PREFERENCES,
    .rules = &TOWER_RULESET,
};
