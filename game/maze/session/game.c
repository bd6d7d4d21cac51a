// The maze's tables, and the short functions in them.
#include "game/maze/session/session.h"

#include "engine/audio/menu_sounds.h"
#include "game/maze/level/endless/endless.h"
#include "game/maze/level/starter.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/report.h"
#include "game/maze/ruleset/ruleset.h"
#include "game/maze/view/hud/cards.h"
#include "game/maze/view/hud/preview.h"
#include "game/maze/view/hud/relics.h"

enum { LONGEST_ATTRACT = 45 * TICKS_PER_SECOND };

static level_facts describe_level(const game_session *session, int index, const phrasebook *phrases) {
    const maze_pack *pack = &maze_session_of_const(session)->pack;
    const maze_scenery *scenery = &pack->scenery[index];
    const maze_level earlier = maze_level_under_rules(&pack->levels[index], 1);
    return (level_facts){
        .name = scenery->name,
        .hint = scenery->hint,
        .id = maze_level_hash(&pack->levels[index]),
        .earlier_id = maze_level_rules_version(&pack->levels[index]) > 1 ? maze_level_hash(&earlier) : 0,
        .outline = maze_cards_outline(phrases, &pack->levels[index]),
        .file = pack->files ? pack->files[index] : NULL,
        .world = scenery->world,

        .aspect =
            (float)pack->levels[index].fixed_walls.width / (float)pack->levels[index].fixed_walls.height,
        .colour = theme_rgba(&scenery->theme, THEME_WALL),
        .backdrop = {theme_rgba(&scenery->theme, THEME_BACKGROUND),
                     theme_rgba(&scenery->theme, THEME_BACKGROUND_LIGHT),
                     .shader = scenery->theme.background_shader},
    };
}

static phrase describe_award(const game_session *session, int index, int award, const phrasebook *phrases) {
    const maze_level *level = &maze_session_of_const(session)->pack.levels[index];
    if (award == AWARD_PAR && maze_par_moves(level) > 0) {
        return PHRASE(phrases, "maze_award.par_moves", NUMERAL(maze_par_moves(level)));
    }
    const int tenths = level->par_ticks * 10 / TICKS_PER_SECOND;
    const numeral par = numeral_local(phrases, numeral_trimmed(tenths, 1));
    const char *const keys[LEVEL_AWARDS] = {
        maze_level_has_door(level) ? "maze_award.finish" : "maze_award.win", "maze_award.coins",
        level->par_ticks ? "maze_award.par" : "maze_award.no_par"};
    return PHRASE(phrases, keys[award], par.text);
}

static int medal_score(const game_session *session, int level, medal kind) {
    return maze_session_of_const(session)->pack.levels[level].score.medals[kind - MEDAL_BRONZE];
}

// The way through a board that is the same on every seed, or past tiles or a script, is for the player to
// find.
static bool is_puzzle(const maze_level *level) {
    return !hunt_pilot_suits(level) &&
           (level->seed_fixed || !maze_level_is_generated(level) || level->program || level->tiles.count > 0);
}

static void attract(maze_session *maze) {
    if (is_puzzle(maze_current_level(&maze->demo))) {
        maze_session_stroll(maze);
    } else {
        maze_pose_tick(maze);
    }
    // The level may never end, so after a while it starts again on another seed.
    if (!maze_clock_runs(&maze->demo) || maze->demo.tick >= LONGEST_ATTRACT) {
        maze_session_attract(&maze->base, maze->demo.seed + 1);
    }
}

static void tick(game_session *session) {
    maze_session *maze = maze_session_of(session);
    if (maze->attracting) {
        attract(maze);
        return;
    }
    if (!maze_session_tells_story(maze)) {
        if (!maze_session_waits_for_move(maze)) {
            maze_session_tick(maze);
        }
        maze_repeat_held_keys(maze);
    }
}

static bool clock_runs(const game_session *session) {
    const maze_session *maze = maze_session_of_const(session);
    return maze_clock_runs(&maze->state) && !maze_session_tells_story(maze);
}

static run_summary summarise(const game_session *session) {
    return maze_summarise(&maze_session_of_const(session)->state);
}

static void perform(game_session *session, uint32_t action) {
    vote_input vote;
    if (vote_input_decode(action, &vote)) {
        maze_session_vote(maze_session_of(session), vote);
    } else {
        maze_session_act(maze_session_of(session), (maze_action)action);
    }
}

static void race(game_session *session, const replay *rival) {
    maze_session *maze = maze_session_of(session);
    maze_ghost_begin(&maze->ghost, rival, &maze->state);
}

static void report(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json) {
    const maze_session *maze = maze_session_of_const(session);
    maze_report(&maze->state, phase, phrases, json);
    if (maze->has_player) {
        json_bool(json, "waiting", maze_session_waits_for_move(maze));
        json_text(json, "tip", tips_open_name(&maze->view.hud.tips));
    }
}

// A run that is resumed in the middle of a level has had its intro.
static void hand_to_player(game_session *session) {
    maze_session *maze = maze_session_of(session);
    maze->has_player = maze->story.has_reader = true;
    if (maze->state.tick == maze->state.level_began_tick) {
        maze_story_tell(&maze->story, STORY_INTRO, &maze->pack, &maze->state);
    }
}

static bool show_card(const game_session *session, ui_card_view *card_view, const phrasebook *phrases) {
    const maze_session *maze = maze_session_of_const(session);
    if (maze_session_tells_story(maze)) {
        maze_story_show(&maze->story, &maze->pack, &maze->state, card_view, phrases);
        return true;
    }
    return maze_cards_show(card_view, phrases, &maze->state, maze->pack.scenery, &maze->view.last_sale);
}

static void introduce(const game_session *session, ui_card *card, const ui_card_view *card_view,
                      const phrasebook *phrases) {
    const maze_session *maze = maze_session_of_const(session);
    relics_add_samples(card, card_view, phrases, &maze->state, maze->pack.scenery);
}

static game_request choose(game_session *session, ui_choice choice) {
    maze_session *maze = maze_session_of(session);
    if (maze_session_tells_story(maze)) {
        maze_story_choose(&maze->story, &maze->pack, &maze->state, choice);
        menu_sound_play(maze_session_tells_story(maze) ? MENU_SOUND_MOVE : MENU_SOUND_CONFIRM,
                        &session->cues);
        return GAME_REQUEST_NOTHING;
    }
    if (choice.kind == UI_PICKED && choice.id == MAZE_CARD_PLAY_AGAIN) {
        return GAME_REQUEST_NEW_RUN;
    }
    maze_session_act(maze, choice.kind == UI_PICKED ? (maze_action)choice.id : MAZE_CLOSE_SHOP);
    return GAME_REQUEST_NOTHING;
}

static bool is_by_fire(const maze_session *maze) {
    return maze->state.rest.is_open || maze_story_is_by_fire(&maze->story, &maze->pack, &maze->state);
}

static void sound(game_session *session, audio_context context, int speed_percent) {
    static const maze_sound_scene SCENES[] = {[AUDIO_IN_PLAY] = SOUND_IN_GAME,
                                              [AUDIO_AT_TITLE] = SOUND_AT_TITLE,
                                              [AUDIO_PAUSED] = SOUND_PAUSED,
                                              [AUDIO_MUTED] = SOUND_SILENT};
    maze_session *maze = maze_session_of(session);
    const bool waits = context == AUDIO_IN_PLAY && (maze->story.open == STORY_INTRO || is_by_fire(maze) ||
                                                    maze_session_waits_for_move(maze));
    maze_sound_tick(
        &maze->sound, &maze->state,
        (maze_sound_desc){waits ? SOUND_PAUSED : SCENES[context], speed_percent, maze_session_music(maze)},
        &session->cues);
}

static void animate(game_session *session, float between_ticks, float seconds) {
    maze_session *maze = maze_session_of(session);
    const bool waits = maze_session_tells_story(maze);
    maze_view_advance(&maze->view, maze_session_scene(maze), !maze->attracting && !waits,
                      waits || maze_session_waits_for_move(maze) ? 0 : between_ticks, seconds);
}

static void draw(game_session *session, ui_context *ui) {
    maze_session *maze = maze_session_of(session);
    maze_view_draw(&maze->view, maze_session_scene(maze), ui);
}

static const char *backdrop_of(const game_session *session) {
    const maze_session *maze = maze_session_of_const(session);
    return is_by_fire(maze) && !maze->attracting ? "campfire" : NULL;
}

static void draw_preview(const game_session *session, int level, canvas *frame, rect box) {
    const maze_pack *pack = &maze_session_of_const(session)->pack;
    const maze_theme theme = maze_palette_apply(&pack->scenery[level].theme, session->look.palette);
    maze_preview_draw(frame, &pack->levels[level], &theme, box);
}

static void flush_console(game_session *session, const phrasebook *phrases, FILE *out) {
    maze_console_flush(&maze_session_of(session)->console, phrases, out);
}

static const game_simulation SIMULATION = {
    .open = maze_open,
    .close = maze_close,
    .start = maze_session_start,
    .tick = tick,
    .perform = perform,
    .clock_runs = clock_runs,
    .summarise = summarise,
    .report = report,
    .run_sim_command = maze_run_sim_command,
    .flush_console = flush_console,
};

static const game_packs PACKS = {
    .default_pack = "klasik",
    .score_pack = "av",
    .campaign_pack = "seruven",
    .endless_pack = "sonsuz",
    .starter = &MAZE_STARTER,
    .tiled_starter = &MAZE_TILED_STARTER,
    .daily_seed = daily_seed,
    .resembles_own_level = maze_resembles_level,
    .describe_level = describe_level,
    .describe_award = describe_award,
    .exchange = maze_exchange,
    .check = maze_check,
    .solve = maze_solve,
    .record = maze_record,
    .open_replay = maze_open_replay,
    .is_scored_replay = maze_is_scored_replay,
    .medal_score = medal_score,
};

static const game_presentation PRESENTATION = {
    .replay_pause_ticks = TICKS_PER_SECOND, // for a card to be read
    .has_quick_retry = true,
    .hand_to_player = hand_to_player,
    .input = maze_input,
    .point = maze_swipe,
    .show_card = show_card,
    .choose = choose,
    .introduce = introduce,
    .sound = sound,
    .animate = animate,
    .draw = draw,
    .backdrop = backdrop_of,
    .draw_preview = draw_preview,
    .attract = maze_session_attract,
    .race = race,
    .poses = MAZE_POSES,
    .pose = maze_pose,
};

static const game_wording WORDING = {
    .title = "title.name",
    .sim_commands = "maze_sim.commands",
    .blurb = "maze.blurb",
    .same_seed = "maze.same_seed",
    .seed_hint = "maze.seed_hint",
    .won = "maze.won",
    .lost = "maze.lost",
    .score = "card.coins",
    .resume = "saved.resume",
    .one_level = "packs.one_level",
    .levels = "packs.levels",
    .solved = "maze.solved",
    .solved_so_far = "maze.solved_so_far",
    .endless_text = "maze.endless_text",
    .daily_text = "maze.daily_text",
    .share = "maze.share",
    .one_point = "score.one_point",
    .points = "score.many_points",
    .score_unit = "points",
    .choose_level = "score.choose",
    .choose_level_replaces = "score.choose",
    .levels_link = "score.boards",
};

static const game_preferences PREFERENCES = {0};

const game_kind MAZE_GAME = {
    .name = "maze",
    .icon = "🗝️",
    .logo = {"maze.sign_script", "maze.sign_capitals",
             "A 24 30 24 24 0 360 M A 24 30 6 6 0 360 M L 42 46 96 94 M L 70 71 56 87 M L 86 85 73 100",
             RGBA_HEX(0x18ccff, 1), RGBA_HEX(0xff2f9e, 1)},
    .simulation = &SIMULATION,
    .packs = &PACKS,
    .presentation = &PRESENTATION,
    .wording = &WORDING,
    .preferences = &PREFERENCES,
    .rules = &MAZE_RULESET,
    .audience = {maze_ballot},
};
