#include "game/screens/replays/viewer.h"

#include "engine/os/abilities.h"
#include "game/screens/replays/phone_layout.h"
#include "game/screens/replays/replays.h"

static const int SPEEDS[] = {25, 50, 100, 200, 400};

enum { USUAL_SPEED = 2, SEEK_STEPS = 2 * TICKS_PER_SECOND };

int viewer_chosen_percent(const viewer *view) {
    return SPEEDS[USUAL_SPEED + view->speed];
}

static int speed_percent(const void *state, const screen_context *context) {
    (void)context;
    const viewer *view = state;
    return view->paused || view->scrubbing || (viewer_is_at_end(view) && !view->bare)
               ? 0
               : viewer_chosen_percent(view);
}

request viewer_open(const screen_context *context, replay_file *file, const char *path) {
    viewer view = {.path = path_of(path)};
    const os_path art = current_run_find_art(context->run, &file->run);
    if (!playback_open(&view.playback, file, path[0] ? path : NULL, art.text, &context->program->problems)) {
        return NO_REQUEST;
    }
    const request push = request_push(&VIEWER_SCREEN, &view);
    if (!push.state) {
        playback_close(&view.playback);
    }
    return push;
}

request viewer_open_path(const screen_context *context, const char *path) {
    replay_file file = {0};
    return replay_file_read(&file, path, &context->program->problems) ? viewer_open(context, &file, path)
                                                                      : NO_REQUEST;
}

static void leave(void *state, const screen_context *context) {
    playback_close(&((viewer *)state)->playback);
    ui_card_view_hide(context->card_view);
}

static game_session *session_of(const void *state) {
    return ((const viewer *)state)->playback.session;
}

static void show(void *state, const screen_context *context) {
    const game_session *session = session_of(state);
    if (session->kind->presentation->show_card(session, context->card_view, context->ui->phrases)) {
        ui_card_make_inert(&context->card_view->cards[context->card_view->front]);
    } else {
        ui_card_view_hide(context->card_view);
    }
}

static void change_speed(viewer *view, int step, bool around) {
    const int wanted = USUAL_SPEED + view->speed + step;
    view->speed =
        (around ? wanted % COUNT_OF(SPEEDS) : clamp_int(wanted, 0, COUNT_OF(SPEEDS) - 1)) - USUAL_SPEED;
}

// One control sets the in mark, then the out mark, and then clears both.
static void mark(viewer *view) {
    const int here = view->playback.position, first = view->marks.from;
    if (view->marking == MARKED_NOTHING) {
        view->marking = MARKED_IN;
        view->marks = (playback_range){here, view->playback.length};
    } else if (view->marking == MARKED_IN && here != first) {
        view->marking = MARKED_BOTH;
        view->marks = (playback_range){min_int(first, here), max_int(first, here)};
    } else {
        view->marking = MARKED_NOTHING;
        view->marks = (playback_range){0};
    }
}

static request press(viewer *view, const screen_context *context, const input_event *event) {
    switch (event->action) {
    case ACTION_CONFIRM:
        view->paused = !view->paused && !viewer_is_at_end(view);
        if (viewer_is_at_end(view)) {
            playback_seek(&view->playback, 0);
        }
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        playback_seek(&view->playback,
                      view->playback.position + (event->action == ACTION_LEFT ? -SEEK_STEPS : SEEK_STEPS));
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        change_speed(view, event->action == ACTION_UP ? 1 : -1, event->device == DEVICE_POINTER);
        return (request){REQUEST_STOP_REPEAT};
    case ACTION_SPECIAL:
        return export_open_marked(context, view->path.text,
                                  view->marks.from < view->marks.to ? view->marks : (playback_range){0});
    case ACTION_CLIP:
        if (abilities().run_programs) {
            mark(view);
        }
        break;
    default:
        return (request){REQUEST_POP};
    }
    return NO_REQUEST;
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    viewer *view = state;
    if (event->kind == INPUT_PRESS) {
        return press(view, context, event);
    }
    const bool held = view->scrubbing || (event->kind == INPUT_POINTER_DOWN &&
                                          rect_contains(view->timeline, context->ui->pointer));
    if (held) {
        const float share = saturate((context->ui->pointer.x - view->timeline.x) / view->timeline.width);
        playback_seek(&view->playback, (int)lround((double)share * view->playback.length));
        view->scrubbing = !input_ends_press(event->kind);
    }
    return (request){held ? REQUEST_NONE : REQUEST_PASS_INPUT};
}

static const replay *replay_of(const void *state) {
    return &((const viewer *)state)->playback.file.run;
}

static void tick(void *state) {
    playback_step(&((viewer *)state)->playback);
}

static bool is_for_phone(const viewer *view, const screen_context *context) {
    return view->bare && phone_layout_applies(context);
}

static rect room(const void *state, const screen_context *context) {
    const rect picture = context->ui->frame->bounds;
    return is_for_phone(state, context) ? phone_layout_room(picture) : picture;
}

static void draw_world(void *state, const screen_context *context) {
    if (is_for_phone(state, context)) {
        phone_layout_draw_sign(context->ui, session_of(state));
    }
}

static const screen_stage STAGE = {session_of,
                                   replay_of,
                                   draw_world,
                                   room,
                                   .speed_percent = speed_percent,
                                   .tick = tick,
                                   .bar_height = viewer_bar_height,
                                   .draw_bar = viewer_draw_bar};

const screen VIEWER_SCREEN = {"viewer",          sizeof(viewer), show, .leave = leave, .input = take_input,
                              .is_unique = true, .stage = &STAGE};
