// labirent-bench: the measurements behind docs/performance.md.
#pragma once

#include "game/shell/graphics.h"

typedef struct {
    int width, height;
    int frames;
    int count;           // of sprites
    const char *picture; // where to save the last frame, or NULL
    bool by_pass;        // off screen, with timer queries
} bench_request;

// Each prints one line of JSON.
bool bench_maze(app *program, const bench_request *wanted);
bool bench_maze_low(app *program, const bench_request *wanted);
bool bench_maze_41(app *program, const bench_request *wanted);
bool bench_maze_127(app *program, const bench_request *wanted);
bool bench_play(app *program, const bench_request *wanted);
bool bench_hunt(app *program, const bench_request *wanted);
bool bench_tower_view(app *program, const bench_request *wanted);
bool bench_sprites(app *program, const bench_request *wanted);
bool bench_campfire(app *program, const bench_request *wanted);
bool bench_campfire_hour(app *program);
bool bench_soak(app *program, int frames);
bool bench_launch(app *program, const char *user_folder);
bool bench_chat(app *program);
bool bench_glow(app *program);
bool bench_light(app *program);

// These need no window.
bool bench_export(app *program, const bench_request *wanted);
bool bench_check(app *program);
bool bench_actors(app *program);
bool bench_tower(app *program);
bool bench_script(app *program);
bool bench_photo(app *program);
bool bench_library(app *program);

bool bench_make_temporary_folder(os_path *out, diag_list *problems);
void bench_remove_temporary_folder(const char *path); // with all that is in it
