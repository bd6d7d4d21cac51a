#include "game/app/maze_game.h"

#include "game/maze/rules/autopilot.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/report.h"
#include "game/maze/view/cards.h"
#include "game/maze/view/preview.h"
#include "game/replay/maze_ruleset.h"

#include <stdlib.h>

_Static_assert((int)ACTION_UP == DIRECTION_UP && (int)ACTION_DOWN == DIRECTION_DOWN &&
                   (int)ACTION_LEFT == DIRECTION_LEFT && (int)ACTION_RIGHT == DIRECTION_RIGHT,
               "a direction key is used as a direction and as a step");

enum { AUTOPILOT_PACE = 20 }; // ticks a step

static maze_state *shown_state(maze_session *maze) {
    return maze->attracting ? &maze->demo : &maze->state;
}

static maze_scene scene_of(maze_session *maze) {
    const maze_state *state = shown_state(maze);
    return (maze_scene){state, &maze->pack.scenery[state->level_index],
                        maze_ghost_beside(&maze->ghost, state), maze->base.look};
}

static void observe(maze_session *maze, maze_events events) {
    maze_view_observe(&maze->view, scene_of(maze), &events);
    if (!maze->attracting) {
        maze_sound_observe(&maze->sound, &maze->state, &events, &maze->base.cues);
        maze_ghost_keep_up(&maze->ghost, &maze->state);
    }
}

void maze_session_act(maze_session *maze, maze_action action) {
    maze_state *state = shown_state(maze);
    const maze_state before = *state;
    const maze_events events = maze_act(state, action);
    if (!maze->attracting && (events.count > 0 || state->queued_count > before.queued_count)) {
        script_add_action(&maze->base.script, action);
    }
    if (!maze->attracting && state->level_index > before.level_index) {
        maze->base.checkpoint = (run_desc){state->seed, state->level_index, before.wallet};
    }
    observe(maze, events);
}

static void note_tick(maze_session *maze) {
    game_session *session = &maze->base;
    if (script_add_tick(&session->script)) {
        script_add_check(&session->script, maze_state_hash(&maze->state));
    }
    if (maze->state.phase == MAZE_LEVEL_DONE || maze->state.phase == MAZE_WON) {
        session->splits[maze->state.level_index - session->began.first_level] = maze->state.tick;
    }
}

void maze_session_tick(maze_session *maze) {
    const int before = maze->state.tick;
    const maze_events events = maze_tick(shown_state(maze));
    if (maze->state.tick > before) {
        note_tick(maze);
    }
    observe(maze, events);
}

void maze_session_autoplay(maze_session *maze) {
    maze_state *state = shown_state(maze);
    direction way = DIRECTION_UP;
    if (state->tick % AUTOPILOT_PACE == AUTOPILOT_PACE - 1 && maze_autopilot(state, &way)) {
        maze_session_act(maze, (maze_action)way);
    }
    const bool shield = state->shield;
    state->shield = true;
    maze_session_tick(maze);
    state->shield = shield;
}

static maze_course course_of(const maze_session *maze) {
    const run_desc *began = &maze->base.began;
    return (maze_course){maze->pack.levels, maze->pack.count, began->first_level, began->wallet};
}

static void start(game_session *session, run_desc desc) {
    maze_session *maze = maze_session_of(session);
    session->began = session->checkpoint = desc;
    script_begin(&session->script);
    maze->attracting = maze->ghost.racing = false;
    maze_start(&maze->state, course_of(maze), desc.seed);
    observe(maze, (maze_events){{{EVENT_LEVEL_BEGAN}}, 1});
}

static void attract(game_session *session, uint32_t seed) {
    maze_session *maze = maze_session_of(session);
    maze->attracting = true;
    maze_start(&maze->demo, maze_pack_course(&maze->pack), seed);
    observe(maze, (maze_events){{{EVENT_LEVEL_BEGAN}}, 1});
}

static void hold_pack(maze_session *maze, const maze_pack *pack) {
    maze->pack = *pack;
    maze->base.title = pack->name;
    maze->base.author = pack->author;
    maze->base.level_count = pack->count;
    maze->state.course = maze->ghost.state.course = course_of(maze);
}

game_session *maze_session_create(maze_pack *pack, run_desc first_run, diag_list *problems) {
    maze_session *maze = calloc(1, sizeof *maze);
    if (!maze) {
        maze_pack_free(pack);
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    maze->base.kind = &MAZE_GAME;
    hold_pack(maze, pack);
    start(&maze->base, first_run);
    maze->base.cues = (audio_cues){0};
    return &maze->base;
}

static game_session *open_session(const pack_request *request, diag_list *problems) {
    maze_pack pack;
    const bool loaded = maze_pack_load_as(
        &pack, &(maze_pack_desc){.path = request->path, .without_pictures = request->glance}, problems);
    return loaded ? maze_session_create(&pack, (run_desc){0}, problems) : NULL;
}

static void close_session(game_session *session) {
    maze_session *maze = maze_session_of(session);
    maze_pack_free(&maze->pack);
    maze_ghost_free(&maze->ghost);
    script_free(&session->script);
    free(maze);
}

static level_facts describe_level(const game_session *session, int index, const phrasebook *phrases) {
    const maze_pack *pack = &maze_session_seen(session)->pack;
    return (level_facts){pack->scenery[index].name, pack->scenery[index].hint,
                         maze_level_hash(&pack->levels[index]),
                         maze_cards_outline(phrases, &pack->levels[index])};
}

static void exchange(game_session *session, game_session *other) {
    const maze_pack own = maze_session_of(session)->pack;
    hold_pack(maze_session_of(session), &maze_session_of(other)->pack);
    hold_pack(maze_session_of(other), &own);
}

static direction_mask open_directions(const maze_state *state) {
    direction_mask open = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        open |= (direction_mask)maze_can_step(state, (direction)way) << way;
    }
    return open;
}

static void tick(game_session *session) {
    maze_session *maze = maze_session_of(session);
    if (maze->attracting) {
        maze_session_autoplay(maze);
        if (!maze_clock_runs(&maze->demo)) {
            attract(session, maze->demo.seed + 1);
        }
        return;
    }
    maze_session_tick(maze);
    input_action way = ACTION_UP;
    const bool ready = maze->state.phase == MAZE_PLAYING && maze->state.queued_count == 0;
    if (ready && maze->wheel.count > 0 && steering_tick(&maze->wheel, open_directions(&maze->state), &way)) {
        maze_session_act(maze, (maze_action)way);
    }
}

static bool clock_runs(const game_session *session) {
    return maze_clock_runs(&maze_session_seen(session)->state);
}

static run_summary summarise(const game_session *session) {
    return maze_summarise(&maze_session_seen(session)->state);
}

static void perform(game_session *session, uint32_t action) {
    maze_session_act(maze_session_of(session), (maze_action)action);
}

static void race(game_session *session, const replay *rival) {
    maze_session *maze = maze_session_of(session);
    maze_ghost_begin(&maze->ghost, rival, &maze->state);
}

static void report(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json) {
    maze_report(&maze_session_seen(session)->state, phase, phrases, json);
}

static void input(game_session *session, const input_event *event) {
    maze_session *maze = maze_session_of(session);
    const maze_state *state = &maze->state;
    if (event->kind == INPUT_RELEASE) {
        steering_release(&maze->wheel, event->action);
    } else if (event->action == ACTION_SPECIAL) {
        maze_session_act(maze, state->phase == MAZE_SHOP ? MAZE_CLOSE_SHOP : MAZE_OPEN_SHOP);
    } else if (action_is_direction(event->action) && state->phase == MAZE_PLAYING) {
        // Behind a waiting step, what is open here says nothing of what will be open there.
        const direction_mask open = state->queued_count > 0 ? 1U << event->action : open_directions(state);
        if (steering_press(&maze->wheel, event->action, open)) {
            maze_session_act(maze, (maze_action)event->action);
        }
    }
}

static bool show_card(const game_session *session, ui_deck *deck, const phrasebook *phrases) {
    const maze_session *maze = maze_session_seen(session);
    return maze_cards_show(deck, phrases, &maze->state, maze->pack.scenery, &maze->view.last_sale);
}

static game_wish choose(game_session *session, ui_choice choice) {
    if (choice.kind == UI_PICKED && choice.id == MAZE_CARD_PLAY_AGAIN) {
        return WISH_NEW_RUN;
    }
    maze_session_act(maze_session_of(session),
                     choice.kind == UI_PICKED ? (maze_action)choice.id : MAZE_CLOSE_SHOP);
    return WISH_NOTHING;
}

static void sound(game_session *session, game_hearing hearing, int speed_percent) {
    static const maze_sound_scene SCENES[] = {[HEARD_IN_PLAY] = SOUND_IN_GAME,
                                              [HEARD_AT_TITLE] = SOUND_AT_TITLE,
                                              [HEARD_PAUSED] = SOUND_PAUSED,
                                              [HEARD_NOT] = SOUND_SILENT};
    maze_session *maze = maze_session_of(session);
    maze_sound_tick(&maze->sound, &maze->state, (maze_sound_desc){SCENES[hearing], speed_percent},
                    &session->cues);
}

static void animate(game_session *session, float between_ticks, float seconds) {
    maze_session *maze = maze_session_of(session);
    maze_view_advance(&maze->view, scene_of(maze), !maze->attracting, between_ticks, seconds);
}

static void draw(game_session *session, ui_context *ui) {
    maze_session *maze = maze_session_of(session);
    maze_view_draw(&maze->view, scene_of(maze), ui);
}

static void draw_preview(const game_session *session, int level, canvas *frame, rect box) {
    const maze_pack *pack = &maze_session_seen(session)->pack;
    maze_preview_draw(frame, &pack->levels[level], &pack->scenery[level].theme, box);
}

const game_kind MAZE_GAME = {
    .name = "maze",
    .default_pack = "klasik",
    .open = open_session,
    .close = close_session,
    .describe_level = describe_level,
    .exchange = exchange,
    .check = maze_check,
    .solve = maze_solve,
    .start = start,
    .tick = tick,
    .clock_runs = clock_runs,
    .summarise = summarise,
    .report = report,
    .obey = maze_obey,
    .record = maze_record,
    .open_replay = maze_open_replay,
    .perform = perform,
    .race = race,
    .input = input,
    .show_card = show_card,
    .choose = choose,
    .sound = sound,
    .attract = attract,
    .animate = animate,
    .draw = draw,
    .draw_preview = draw_preview,
    .screens = MAZE_SCREENS,
    .pose = maze_pose,
};
