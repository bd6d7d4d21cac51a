#include "game/app/game.h"

#include "game/app/maze_game.h"

#include <stdio.h>
#include <string.h>

static const game_kind *const GAMES[] = {&MAZE_GAME};

const game_kind *games_find(const char *name) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        if (!name || strcmp(name, GAMES[i]->name) == 0) {
            return GAMES[i];
        }
    }
    return NULL;
}

phrase games_names(void) {
    phrase names = {""};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const size_t used = strlen(names.text);
        snprintf(names.text + used, sizeof names.text - used, "%s%s", i > 0 ? ", " : "", GAMES[i]->name);
    }
    return names;
}
