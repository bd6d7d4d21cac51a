#include "game/app/player_window.h"

#include "engine/os/clock.h"
#include "engine/os/quit.h"

static const double IDLE_WAIT = 0.08;    // seconds between looks at a minimised window
static const double LIMIT_MARGIN = 1.03; // over the display's rate, so that working vsync sets the pace
enum { FALLBACK_HZ = 60 };

bool player_window_open(player_window *play, app *program) {
    const options *given = &program->options;
    *play = (player_window){.status = {.path = given->given[OPTION_STATUS]}};
    // The pack first: a mistake in it should not flash a window.
    play->host = shell_open(program, &(shell_desc){0});
    const window_desc desc = {
        .width = given->width ? given->width : DEFAULT_WIDTH,
        .height = given->height ? given->height : DEFAULT_HEIGHT,
        .fullscreen = given->given[OPTION_FULLSCREEN] != NULL,
        .no_pads = given->given[OPTION_NO_GAMEPAD] != NULL,
    };
    if (!play->host || !graphics_open_window(&play->display, program, desc)) {
        player_window_close(play);
        return false;
    }
    play->host->ui.frame = play->display.frame;
    const window_state state = window_get_state(play->display.win);
    shell_draw(play->host, state.width, state.height);
    play->last_frame = play->next_frame = clock_seconds();
    if (!status_file_update(&play->status, play->host, play->last_frame)) {
        player_window_close(play);
        return false;
    }
    return true;
}

void player_window_close(player_window *play) {
    shell_close(play->host);
    graphics_close(&play->display);
    status_file_free(&play->status);
}

static void take_input(player_window *play) {
    window *win = play->display.win;
    for (input_event event; window_next_event(win, &event);) {
        if (event.kind == INPUT_PRESS && event.action == ACTION_FULLSCREEN) {
            window_set_fullscreen(win, !window_get_state(win).fullscreen);
        } else {
            shell_input(play->host, &event);
        }
    }
    ui_context *ui = &play->host->ui;
    for (int action = 0; action < ACTION_COUNT; action++) {
        ui->labels[action] = window_action_label(win, (input_action)action, ui->device);
    }
}

// Sleeps where the driver ignores vsync.
static void limit_rate(player_window *play, int refresh_hz) {
    const double period = 1 / ((refresh_hz > 0 ? refresh_hz : FALLBACK_HZ) * LIMIT_MARGIN);
    const double now = clock_seconds();
    play->next_frame = fmax(play->next_frame + period, now);
    clock_sleep(play->next_frame - now);
}

bool player_window_frame(player_window *play) {
    window *win = play->display.win;
    window_poll(win, window_get_state(win).minimised ? IDLE_WAIT : 0);
    take_input(play);

    const double now = clock_seconds();
    shell_advance(play->host, now - play->last_frame);
    play->last_frame = now;

    const window_state state = window_get_state(win);
    if (!state.minimised) {
        shell_draw(play->host, state.width, state.height);
    }
    status_file_update(&play->status, play->host, now);
    if (!state.minimised) {
        renderer_draw(play->display.gpu, play->display.frame);
        window_swap(win);
        limit_rate(play, state.refresh_hz);
    }
#ifndef NDEBUG
    renderer_check(&play->host->program->problems);
#endif
    app_report(play->host->program);
    return !state.close_requested && !play->host->quitting && !quit_requested();
}
