#include "game/screens/scene.h"

#include "game/core/session/games.h"
#include "game/screens/question.h"

typedef struct {
    game_session *session;
} shown_scene;

static game_session *session_of(const void *state) {
    return ((const shown_scene *)state)->session;
}

static request take_game_request(game_session *scene) {
    switch (session_take_request(scene)) {
    case GAME_REQUEST_SAVE_SETTINGS:
        return (request){REQUEST_APPLY_SETTINGS};
    case GAME_REQUEST_ASK_TEXT:
        return question_open_for_game(scene);
    case GAME_REQUEST_PAUSE:
        return (request){REQUEST_POP};
    default:
        return NO_REQUEST;
    }
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    game_session *scene = session_of(state);
    const game_presentation *shown = scene->kind->presentation;
    const ui_target *target = ui_target_at(context->ui, context->ui->pointer);
    if (event->kind == INPUT_POINTER_DOWN && target && target->action != ACTION_COUNT) {
        return (request){REQUEST_PASS_INPUT}; // it comes back as a press of that action
    }
    if (event->kind == INPUT_PRESS && event->action == ACTION_MENU) {
        const bool used = event->device == DEVICE_KEYBOARD && shown->escape && shown->escape(scene);
        return (request){used ? REQUEST_NONE : REQUEST_POP};
    }
    if (event->kind == INPUT_PRESS) {
        shown->input(scene, event);
    } else if (event->device == DEVICE_POINTER && shown->point) {
        shown->point(scene, context->ui, event);
    }
    const request asked = take_game_request(scene);
    return asked.kind == REQUEST_NONE && event->kind == INPUT_PRESS ? (request){REQUEST_STOP_REPEAT} : asked;
}

static request poll(void *state, const screen_context *context, double now) {
    (void)context, (void)now;
    return take_game_request(session_of(state));
}

static void leave(void *state, const screen_context *context) {
    (void)context;
    session_close(session_of(state));
}

static int speed_percent(const void *state, const screen_context *context) {
    (void)state, (void)context;
    return 100;
}

static void tick(void *state) {
    session_tick(session_of(state));
}

static const screen_stage STAGE = {session_of, .speed_percent = speed_percent, .tick = tick};

static const screen SCENE_SCREEN = {
    "scene",      sizeof(shown_scene),        .leave = leave,    .input = take_input,
    .poll = poll, .mode = INPUT_MODE_ZOOMING, .is_unique = true, .stage = &STAGE};

request scene_open_break(const screen_context *context, const game_kind *game, int ticks) {
    const request push = scene_open(context, game->name);
    if (push.state) {
        game->presentation->begin_break(session_of(push.state), ticks);
    }
    return push;
}

request scene_open(const screen_context *context, const char *name) {
    game_session *session =
        app_open_scene(context->program, games_find(name), (run_desc){context->run->session->began.seed});
    if (!session) {
        return NO_REQUEST;
    }
    const request push = request_push(&SCENE_SCREEN, &(shown_scene){session});
    if (!push.state) {
        session_close(session);
    }
    return push;
}
