// The game's own start, up to the first finished frame. Whoever starts this times the line that it prints.
#include "game/screens/screens.h"
#include "game/shell/window/player_window.h"
#include "tools/bench/bench.h"

#include <stdio.h>

bool bench_launch(app *program, const char *user_folder) {
    program->storage.user = path_of(user_folder);
    player_window play;
    if (!player_window_open(&play, program, &SCREENS, &(player_window_desc){0})) {
        return false;
    }
    player_window_frame(&play);
    renderer_finish();
    puts("{\"first_frame\": true}");
    fflush(stdout);
    player_window_close(&play);
    return true;
}
