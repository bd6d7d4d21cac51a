#include "game/app/game.h"

#include "engine/base/text.h"
#include "game/app/campfire/campfire_game.h"
#include "game/app/maze/maze_game.h"
#include "game/app/tower/tower_game.h"

#include <stdio.h>
#include <string.h>

static const game_kind *const GAMES[] = {&MAZE_GAME, &TOWER_GAME, &CAMPFIRE_GAME};

const game_kind *games_find(const char *name) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        if (!name || text_same(name, GAMES[i]->name)) {
            return GAMES[i];
        }
    }
    return NULL;
}

const game_kind *games_at(int index) {
    return index < COUNT_OF(GAMES) ? GAMES[index] : NULL;
}

static const game_kind *claimant_of(const char *path) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        if (GAMES[i]->claims && GAMES[i]->claims(path)) {
            return GAMES[i];
        }
    }
    return GAMES[0];
}

const game_kind *games_for_pack(const char *path, diag_list *problems) {
    arena memory = {0};
    diag_list ignored = {.phrases = problems->phrases};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){path}, &memory, &ignored);
    const game_kind *game = pack.header.game ? games_find(pack.header.game) : claimant_of(path);
    if (!game || game_is_scene(game)) {
        const ini_entry *entry = ini_find(&pack.manifest, "pack", "game");
        DIAG_FAIL(problems, ini_place(&pack.manifest, entry ? entry->line : 0),
                  game ? "check.scene" : "check.unknown_game", pack.header.game,
                  games_names(GAMES_WITH_PACKS).text);
        game = NULL;
    }
    diag_free(&ignored);
    arena_free(&memory);
    return game;
}

game_session *games_open_pack(const pack_request *request, diag_list *problems) {
    const game_kind *game = games_for_pack(request->path, problems);
    return game ? game->open(request, problems) : NULL;
}

phrase games_names(games_filter filter) {
    phrase names = {""};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const size_t used = strlen(names.text);
        if (filter == ALL_GAMES || !game_is_scene(GAMES[i])) {
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used > 0 ? ", " : "",
                     GAMES[i]->name);
        }
    }
    return names;
}
