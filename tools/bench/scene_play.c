// Klasik played through by the autopilot, shifts, doors and cards included: for the slowest frames.
#include "game/maze/session/session.h"
#include "game/screens/screens.h"
#include "tools/bench/timing.h"

enum { FRAMES_ON_A_CARD = 45 };

typedef struct {
    scene base;
    shell *host;
    int frames_on_card;
} play_loop;

static void draw(scene *self, const bench_request *wanted) {
    play_loop *loop = (play_loop *)self;
    shell *host = loop->host;
    loop->frames_on_card = shell_context(host)->card_view->showing ? loop->frames_on_card + 1 : 0;
    if (loop->frames_on_card % FRAMES_ON_A_CARD == FRAMES_ON_A_CARD - 1) {
        shell_input(host, &(input_event){INPUT_PRESS, DEVICE_KEYBOARD, ACTION_CONFIRM});
        shell_input(host, &(input_event){INPUT_RELEASE, DEVICE_KEYBOARD, ACTION_CONFIRM});
    }
    maze_session_autoplay(maze_session_of(shell_context(host)->run->session));
    shell_advance(host, 1.0 / TICKS_PER_SECOND);
    shell_draw(host, wanted->width, wanted->height);
}

bool bench_play(app *program, const bench_request *wanted) {
    graphics display;
    if (!timing_open(&display, program, wanted)) {
        return false;
    }
    play_loop loop = {{"play", draw},
                      shell_open(program, &SCREENS, &(shell_desc){.frame = display.frame, .steady = true})};
    if (loop.host) {
        shell_handle(loop.host, (request){REQUEST_PLAY_LEVEL});
    }
    const bool ok = loop.host && timing_run(&loop.base, &display, program, wanted);
    shell_close(loop.host);
    graphics_close(&display);
    return ok;
}
