// The real tower defense in a late wave, whose busiest two seconds are played over and over.
#include "game/cli/commands/poses.h"
#include "game/screens/screens.h"
#include "game/tower/session/session.h"
#include "tools/bench/timing.h"

enum { LOOP_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    scene base;
    shell *host;
    int first_tick;
} tower_scene_loop;

// The session's spare state keeps the loop's beginning.
static void draw(scene *self, const bench_request *wanted) {
    const tower_scene_loop *loop = (tower_scene_loop *)self;
    tower_session *tower = tower_session_of(shell_context(loop->host)->run->session);
    if (tower->state.tick >= loop->first_tick + LOOP_TICKS || tower->state.phase != TOWER_FIGHTING) {
        tower->state = tower->demo;
    }
    shell_advance(loop->host, 1.0 / FRAME_RATE);
    shell_draw(loop->host, wanted->width, wanted->height);
}

bool bench_tower_view(app *program, const bench_request *wanted) {
    graphics display;
    if (!timing_open(&display, program, wanted)) {
        return false;
    }
    program->launch.game = &TOWER_GAME;
    tower_scene_loop loop = {
        {"tower-view", draw},
        shell_open(program, &SCREENS, &(shell_desc){.frame = display.frame, .steady = true})};
    bool ok = loop.host != NULL;
    if (ok) {
        poses_show(loop.host, "late");
        tower_session *tower = tower_session_of(shell_context(loop.host)->run->session);
        tower->demo = tower->state;
        loop.first_tick = tower->state.tick;
        ok = timing_run(&loop.base, &display, program, wanted);
    }
    shell_close(loop.host);
    graphics_close(&display);
    return ok;
}
