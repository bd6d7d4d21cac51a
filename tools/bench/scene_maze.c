// The real game in mid-play, held in its dearest steady state: a warning, with 300 particles.
#include "engine/os/files/file.h"
#include "game/cli/commands/poses.h"
#include "game/maze/session/session.h"
#include "game/screens/screens.h"
#include "tools/bench/timing.h"

#include <stdio.h>

enum { PARTICLES = 300 };

typedef struct {
    scene base;
    shell *host;
    maze_state warned; // where the loop goes back to, just before the shift
} maze_scene_loop;

static void top_up_particles(maze_session *maze) {
    particles *sparks = &maze->view.effects.sparks;
    const float half = (float)maze->state.walls.now.width / 2;
    particles_burst(sparks, &(burst_desc){.count = PARTICLES - sparks->count,
                                          .at = {half, half},
                                          .scatter = half - 1,
                                          .speed = 1.5f,
                                          .size = 0.1f,
                                          .life = 1.5f,
                                          .drag = 1,
                                          .colour = theme_rgba(&maze->pack.scenery[0].theme, THEME_PLAYER)});
}

static void draw(scene *self, const bench_request *wanted) {
    maze_scene_loop *loop = (maze_scene_loop *)self;
    maze_session *maze = maze_session_of(shell_context(loop->host)->run->session);
    if (maze->state.shift_in <= 2 * TICKS_PER_SECOND / FRAME_RATE || maze->state.phase != MAZE_PLAYING) {
        maze->state = loop->warned;
    }
    maze_session_autoplay(maze);
    shell_advance(loop->host, 1.0 / FRAME_RATE);
    top_up_particles(maze);
    shell_draw(loop->host, wanted->width, wanted->height);
}

static bool run(app *program, const bench_request *wanted, const char *name, quality_choice quality) {
    graphics display;
    if (!timing_open(&display, program, wanted)) {
        return false;
    }
    program->settings.quality = (int)quality;
    maze_scene_loop loop = {
        {name, draw}, shell_open(program, &SCREENS, &(shell_desc){.frame = display.frame, .steady = true})};
    bool ok = loop.host != NULL;
    if (ok) {
        poses_show(loop.host, "warning");
        loop.warned = maze_session_of(shell_context(loop.host)->run->session)->state;
        ok = timing_run(&loop.base, &display, program, wanted);
    }
    shell_close(loop.host);
    graphics_close(&display);
    return ok;
}

bool bench_maze(app *program, const bench_request *wanted) {
    return run(program, wanted, "maze", CHOSEN_HIGH);
}

bool bench_maze_low(app *program, const bench_request *wanted) {
    return run(program, wanted, "maze-low", CHOSEN_LOW);
}

// A generated board that scrolls, seen from its middle.
static bool run_scrolling(app *program, const bench_request *wanted, const char *name, int side) {
    os_path folder;
    if (!bench_make_temporary_folder(&folder, &program->problems)) {
        return false;
    }
    const os_path level = path_join(folder.text, "a.ini");
    buffer text = {0};
    buffer_printf(&text, "[level]\nwidth = %d\nheight = %d\nstart = %d,%d\n", side, side, side / 2, side / 2);
    program->launch.pack = level.text;
    const bool ok = file_write(level.text, buffer_span(&text), FILE_QUICK, &program->problems) &&
                    run(program, wanted, name, CHOSEN_HIGH);
    program->launch.pack = NULL;
    buffer_free(&text);
    remove(level.text);
    remove(folder.text);
    return ok;
}

bool bench_maze_41(app *program, const bench_request *wanted) {
    return run_scrolling(program, wanted, "maze-41", 41);
}

bool bench_maze_127(app *program, const bench_request *wanted) {
    return run_scrolling(program, wanted, "maze-127", GRID_MAX_SIDE);
}
