#include "game/shell/shell.h"

static const int SPEEDS[] = {25, 50, 100, 200, 400};

enum { USUAL_SPEED = 2, SEEK_BEATS = 2 * TICKS_PER_SECOND };

int viewer_chosen_percent(const viewer *view) {
    return SPEEDS[USUAL_SPEED + view->speed];
}

static int speed_percent(const shell *host) {
    const viewer *view = &host->viewer;
    return view->paused || view->scrubbing || (viewer_is_at_end(view) && !view->bare)
               ? 0
               : viewer_chosen_percent(view);
}

bool viewer_open(shell *host, replay_file *file, const char *path) {
    playback show;
    const os_path art = shell_find_art(host, &file->run);
    if (!playback_open(&show, file, path[0] ? path : NULL, art.text, &host->program->problems)) {
        return false;
    }
    while (host->viewer.show.session || host->depth >= SHELL_DEPTH - 1) {
        shell_pop(host);
    }
    host->viewer = (viewer){show, path_of(path)};
    host->unspent = host->tick_percent = 0;
    shell_push_over_run(host, &VIEWER_SCREEN);
    return true;
}

bool viewer_open_path(shell *host, const char *path) {
    replay_file file = {0};
    return replay_file_read(&file, path, &host->program->problems) && viewer_open(host, &file, path);
}

static void leave(shell *host) {
    playback_close(&host->viewer.show);
    ui_deck_hide(&host->deck);
}

static void show(shell *host) {
    const game_session *session = host->viewer.show.session;
    if (session->kind->presentation->show_card(session, &host->deck, host->ui.phrases)) {
        ui_card_make_inert(&host->deck.cards[host->deck.front]);
    } else {
        ui_deck_hide(&host->deck);
    }
}

static void change_speed(viewer *view, int step, bool around) {
    const int wanted = USUAL_SPEED + view->speed + step;
    view->speed =
        (around ? wanted % COUNT_OF(SPEEDS) : clamp_int(wanted, 0, COUNT_OF(SPEEDS) - 1)) - USUAL_SPEED;
}

static void press(shell *host, const input_event *event) {
    viewer *view = &host->viewer;
    switch (event->action) {
    case ACTION_CONFIRM:
        view->paused = !view->paused && !viewer_is_at_end(view);
        if (viewer_is_at_end(view)) {
            playback_seek(&view->show, 0);
        }
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        playback_seek(&view->show,
                      view->show.beat + (event->action == ACTION_LEFT ? -SEEK_BEATS : SEEK_BEATS));
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        change_speed(view, event->action == ACTION_UP ? 1 : -1, event->device == DEVICE_POINTER);
        host->hands.repeating = ACTION_COUNT;
        break;
    case ACTION_SPECIAL:
        menu_export(host, view->path.text);
        break;
    default:
        shell_pop(host);
        break;
    }
}

static bool intercept(shell *host, const input_event *event) {
    viewer *view = &host->viewer;
    if (event->kind == INPUT_PRESS) {
        press(host, event);
        return true;
    }
    const bool held = view->scrubbing ||
                      (event->kind == INPUT_POINTER_DOWN && rect_contains(view->timeline, host->ui.pointer));
    if (held) {
        const float share = saturate((host->ui.pointer.x - view->timeline.x) / view->timeline.width);
        playback_seek(&view->show, (int)lround((double)share * view->show.length));
        view->scrubbing = !input_ends_press(event->kind);
    }
    return held;
}

static game_session *session_of(const shell *host) {
    return host->viewer.show.session;
}

static void tick(shell *host) {
    playback_beat(&host->viewer.show);
}

static float bar_height(const shell *host) {
    return viewer_bar_height(&host->viewer, &host->ui);
}

static void draw_bar(shell *host) {
    viewer_draw(&host->viewer, &host->ui);
}

static const screen_stage STAGE = {session_of,   .is_replay = true,        .speed_percent = speed_percent,
                                   .tick = tick, .bar_height = bar_height, .draw_bar = draw_bar};

const screen VIEWER_SCREEN = {"viewer", show, .leave = leave, .intercept = intercept, .stage = &STAGE};
