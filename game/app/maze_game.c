#include "game/app/maze_game.h"

#include "game/maze/rules/autopilot.h"
#include "game/maze/rules/report.h"
#include "game/maze/view/cards.h"

#include <stdlib.h>

_Static_assert((int)ACTION_UP == DIRECTION_UP && (int)ACTION_DOWN == DIRECTION_DOWN &&
                   (int)ACTION_LEFT == DIRECTION_LEFT && (int)ACTION_RIGHT == DIRECTION_RIGHT,
               "a direction key is used as a direction and as a step");

enum { AUTOPILOT_PACE = 20 }; // ticks a step

static const maze_session *read_only(const game_session *session) {
    return (const maze_session *)session;
}

static maze_state *shown_state(maze_session *maze) {
    return maze->attracting ? &maze->demo : &maze->state;
}

static maze_scene scene_of(maze_session *maze) {
    const maze_state *state = shown_state(maze);
    return (maze_scene){state, &maze->pack.scenery[state->level_index]};
}

static void observe(maze_session *maze, maze_events events) {
    maze_view_observe(&maze->view, scene_of(maze), &events);
}

void maze_session_act(maze_session *maze, maze_action action) {
    observe(maze, maze_act(shown_state(maze), action));
}

void maze_session_tick(maze_session *maze) {
    observe(maze, maze_tick(shown_state(maze)));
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

static void begin(maze_session *maze, bool attracting, uint32_t seed) {
    maze->attracting = attracting;
    maze_start(shown_state(maze), maze_pack_course(&maze->pack), seed);
    observe(maze, (maze_events){{{EVENT_LEVEL_BEGAN}}, 1});
}

static void start(game_session *session, uint32_t seed) {
    begin(maze_session_of(session), false, seed);
}

static void attract(game_session *session, uint32_t seed) {
    begin(maze_session_of(session), true, seed);
}

static game_session *open_session(const char *path, diag_list *problems) {
    maze_session *maze = calloc(1, sizeof *maze);
    if (!maze) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    if (!maze_pack_load(&maze->pack, path, problems)) {
        free(maze);
        return NULL;
    }
    maze->base.kind = &MAZE_GAME;
    start(&maze->base, 0);
    return &maze->base;
}

static void close_session(game_session *session) {
    maze_pack_free(&maze_session_of(session)->pack);
    free(session);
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

static void report(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json) {
    maze_report(&read_only(session)->state, phase, phrases, json);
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
    const maze_session *maze = read_only(session);
    return maze_cards_show(deck, phrases, &maze->state, maze->pack.scenery, &maze->view.last_sale);
}

static game_wish choose(game_session *session, ui_choice choice) {
    if (choice.kind == UI_PICKED && choice.id >= MAZE_ACTION_COUNT) {
        return choice.id == MAZE_CARD_MENU ? WISH_MENU : WISH_NEW_RUN;
    }
    maze_session_act(maze_session_of(session),
                     choice.kind == UI_PICKED ? (maze_action)choice.id : MAZE_CLOSE_SHOP);
    return WISH_NOTHING;
}

static void animate(game_session *session, float between_ticks, float seconds) {
    maze_session *maze = maze_session_of(session);
    maze_view_advance(&maze->view, scene_of(maze), !maze->attracting, between_ticks, seconds);
}

static void draw(game_session *session, ui_context *ui) {
    maze_session *maze = maze_session_of(session);
    maze_view_draw(&maze->view, scene_of(maze), ui);
}

const game_kind MAZE_GAME = {
    .name = "maze",
    .default_pack = "klasik",
    .open = open_session,
    .close = close_session,
    .check = maze_check,
    .solve = maze_solve,
    .start = start,
    .tick = tick,
    .report = report,
    .obey = maze_obey,
    .input = input,
    .show_card = show_card,
    .choose = choose,
    .attract = attract,
    .animate = animate,
    .draw = draw,
    .screens = MAZE_SCREENS,
    .pose = maze_pose,
};
