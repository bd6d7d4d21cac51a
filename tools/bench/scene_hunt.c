// The end of a game on Av's busiest board, and its results card, at 60 frames a second of the game's time:
// for the slowest frames. The bot plays beforehand, so that its thinking is not timed. The player's folder is
// new, so every crush is a record and is saved.
#include "game/maze/session/session.h"
#include "game/screens/screens.h"
#include "tools/bench/timing.h"

enum { SWARM_LEVEL = 3, TICKS_A_FRAME = TICKS_PER_SECOND / FRAME_RATE, CARD_SHARE = 10 };

typedef struct {
    scene base;
    shell *host;
    maze_route presses;
    int next_press, frames_played;
} hunt_loop;

static maze_session *maze_of(const hunt_loop *loop) {
    return maze_session_of(shell_context(loop->host)->run->session);
}

// The bot presses only between frames, as a person does. Returns how many frames its game lasts.
static int plan_presses(hunt_loop *loop) {
    maze_session *maze = maze_of(loop);
    maze_state state = maze->state;
    int frames = 0;
    for (; maze_clock_runs(&state); frames++) {
        for (maze_action action = MAZE_SLAM; hunt_pilot_press(&maze->pilot, &state, &action);) {
            route_add(&loop->presses, (route_move){state.tick, action});
            maze_act(&state, action);
        }
        for (int i = 0; i < TICKS_A_FRAME; i++) {
            maze_tick(&state);
        }
    }
    return frames;
}

static void play_frame(hunt_loop *loop) {
    maze_session *maze = maze_of(loop);
    while (loop->next_press < route_length(&loop->presses) &&
           route_at(&loop->presses, loop->next_press).tick <= maze->state.tick) {
        maze_session_act(maze, route_at(&loop->presses, loop->next_press++).action);
    }
    maze->has_moved = true; // or the clock would wait for a bot that waits for the clock
    shell_poll(loop->host, (double)loop->frames_played++ / FRAME_RATE);
    shell_advance(loop->host, 1.0 / FRAME_RATE);
}

static void draw(scene *self, const bench_request *wanted) {
    hunt_loop *loop = (hunt_loop *)self;
    play_frame(loop);
    shell_draw(loop->host, wanted->width, wanted->height);
}

// With a listener the music is composed, as in play. Mixing it is another thread's work.
static void ignore_cues(cue_listener *self, const audio_cues *cues) {
    (void)self;
    (void)cues;
}

static bool run(app *program, graphics *display, const bench_request *wanted) {
    cue_listener listener = {ignore_cues};
    const shell_desc desc = {display->frame, &listener, .steady = true, .keep_files = true};
    hunt_loop loop = {{"hunt", draw}, shell_open(program, &SCREENS, &desc)};
    if (!loop.host) {
        return false;
    }
    shell_handle(loop.host, (request){REQUEST_PLAY_LEVEL, .number = SWARM_LEVEL});
    const int first_timed = plan_presses(&loop) + wanted->frames / CARD_SHARE - wanted->frames;
    while (loop.frames_played < first_timed) {
        draw(&loop.base, wanted); // into the canvas alone, which then has the glyphs that a player's would
    }
    const bool ok = timing_run(&loop.base, display, program, wanted);
    route_free(&loop.presses);
    shell_close(loop.host);
    return ok;
}

bool bench_hunt(app *program, const bench_request *wanted) {
    if (!bench_make_temporary_folder(&program->storage.user, &program->problems)) {
        return false;
    }
    program->launch.pack = "av";
    program->settings.quality = CHOSEN_HIGH;
    graphics display;
    bool ok = timing_open(&display, program, wanted);
    if (ok) {
        ok = run(program, &display, wanted);
        graphics_close(&display);
    }
    bench_remove_temporary_folder(program->storage.user.text);
    return ok;
}
