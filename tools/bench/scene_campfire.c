// Kamp Ateşi as a player sees it: the cost of a frame, and its memory over an hour as a break screen.
#include "game/campfire/session/session.h"
#include "game/cli/commands/poses.h"
#include "game/core/session/games.h"
#include "game/screens/screens.h"
#include "tools/bench/allocations.h"
#include "tools/bench/timing.h"

#include <stdio.h>

enum { MINUTES = 60, SETTLING_MINUTES = 5, SECONDS_A_PICTURE = 5, WIDTH = 640, HEIGHT = 360 };

typedef struct {
    scene base;
    shell *host;
} campfire_loop;

static shell *open_camp(app *program, const graphics *display, const char *pose) {
    program->launch.game = games_find("campfire");
    shell *host = shell_open(program, &SCREENS, &(shell_desc){.frame = display->frame, .steady = true});
    if (host) {
        poses_show(host, pose);
    }
    return host;
}

static void draw(scene *self, const bench_request *wanted) {
    shell *host = ((campfire_loop *)self)->host;
    shell_advance(host, 1.0 / FRAME_RATE);
    shell_draw(host, wanted->width, wanted->height);
}

bool bench_campfire(app *program, const bench_request *wanted) {
    graphics display;
    if (!timing_open(&display, program, wanted)) {
        return false;
    }
    campfire_loop loop = {{"campfire", draw},
                          open_camp(program, &display, CAMPFIRE_GAME.presentation->poses[0])};
    const bool ok = loop.host && timing_run(&loop.base, &display, program, wanted);
    shell_close(loop.host);
    graphics_close(&display);
    return ok;
}

// Every frame is played; one in some hundreds is also drawn.
static bool play_minutes(shell *host, graphics *display, capture *picture, int minutes) {
    bool ok = true;
    for (int frame = 0; ok && frame < minutes * 60 * FRAME_RATE; frame++) {
        shell_advance(host, 1.0 / FRAME_RATE);
        if (frame % (SECONDS_A_PICTURE * FRAME_RATE) == 0) {
            shell_draw(host, WIDTH, HEIGHT);
            ok = renderer_capture(display->gpu, display->frame, picture,
                                  &shell_context(host)->program->problems);
        }
    }
    return ok;
}

static void print_hour(const shell *host, long settled_kilobytes, long allocations) {
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_int(&json, "minutes", MINUTES);
    json_int(
        &json, "logs_added",
        campfire_get_status(campfire_session_of_const(shell_context(host)->run->session)->scene).logs_added);
    json_ratio(&json, "first_peak_memory_mb", settled_kilobytes, 1024);
    json_ratio(&json, "peak_memory_mb", peak_kilobytes(), 1024);
    json_int(&json, "allocations", allocations);
    json_close_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

bool bench_campfire_hour(app *program) {
    graphics display;
    if (!graphics_open_offscreen(&display, program)) {
        return false;
    }
    capture picture = {0};
    shell *host = open_camp(program, &display, "break");
    bool ok = host && play_minutes(host, &display, &picture, SETTLING_MINUTES);
    const long settled_kilobytes = peak_kilobytes();
    const long allocations_before = allocations_so_far();
    ok = ok && play_minutes(host, &display, &picture, MINUTES);
    if (ok) {
        print_hour(host, settled_kilobytes, allocations_so_far() - allocations_before);
    }
    capture_free(&picture);
    shell_close(host);
    graphics_close(&display);
    return ok;
}
