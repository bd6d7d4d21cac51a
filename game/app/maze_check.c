#include "game/app/maze_game.h"

bool maze_check(const char *path, game_findings out, diag_list *problems) {
    (void)out;
    maze_pack pack;
    const bool loaded = maze_pack_load(&pack, path, problems);
    maze_pack_free(&pack);
    return loaded;
}

bool maze_solve(game_session *session, diag_list *problems) {
    (void)session;
    (void)problems;
    return false;
}
