#include "game/core/session/games.h"

#include <stdio.h>
#include <string.h>

const game_kind *games_at(int index) {
    return GAME_LIST[index].game;
}

int games_index(const game_kind *game) {
    int index = 0;
    while (games_at(index) != game) {
        index++;
    }
    return index;
}

const game_kind *games_find(const char *name) {
    int index = 0;
    while (name && games_at(index) && !value_is_word(name, games_at(index)->name)) {
        index++;
    }
    return games_at(index);
}

const ruleset *games_ruleset(const char *name) {
    const game_kind *game = games_find(name);
    return game ? game->rules : NULL;
}

const game_editor *games_editor(const game_kind *game) {
    return GAME_LIST[games_index(game)].editor;
}

// Looks for a level that can only belong to a game other than `named`, which may be NULL.
static const game_kind *recognise(const asset_pack *pack, const game_kind *named, const pack_file **level) {
    const game_kind *game = NULL;
    for (int i = 0; (game = games_at(i)) != NULL; i++) {
        const bool may_know = game != named && game->packs && game->packs->find_own_level;
        *level = may_know ? game->packs->find_own_level(pack) : NULL;
        if (*level) {
            return game;
        }
    }
    return NULL;
}

static const game_kind *game_of(const asset_pack *pack, diag_list *problems) {
    const char *name = pack->header.game;
    const game_kind *named = name ? games_find(name) : NULL;
    const pack_file *level = NULL;
    const game_kind *recognised = recognise(pack, named, &level);
    if (!name) {
        return recognised ? recognised : games_at(0);
    }
    if (named && recognised) {
        DIAG_FAIL(problems, pack->game_place, "pack.wrong_game", level->name, recognised->name, named->name);
        return NULL;
    }
    if (named && !game_is_scene(named)) {
        return named;
    }
    // The first game's levels have no game key, so in one of those it is a stray key, which only warns.
    const bool is_stray = !recognised && pack->game_place.file != pack->manifest.path;
    const char *cause = named ? "check.scene" : "check.unknown_game";
    if (is_stray) {
        DIAG_WARN(problems, pack->game_place, cause, name, games_names(GAMES_WITH_PACKS).text);
        return games_at(0);
    }
    DIAG_FAIL(problems, pack->game_place, cause, name, games_names(GAMES_WITH_PACKS).text);
    return NULL;
}

const game_kind *games_for_pack(const char *path, diag_list *problems) {
    arena memory = {0};
    diag_list ignored = {.phrases = problems->phrases};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){path}, &memory, &ignored);
    const game_kind *game = game_of(&pack, problems);
    diag_free(&ignored);
    arena_free(&memory);
    return game;
}

const char *games_guess_for_level(const ini_file *level) {
    for (int i = 0; games_at(i); i++) {
        const game_packs *packs = games_at(i)->packs;
        if (packs && packs->resembles_own_level && packs->resembles_own_level(level)) {
            return games_at(i)->name;
        }
    }
    return NULL;
}

bool games_suits_pack(const game_kind *game, const char *path, diag_list *problems) {
    diag_list ignored = {.phrases = problems->phrases}; // opening the pack reports them
    const game_kind *own = games_for_pack(path, &ignored);
    diag_free(&ignored);
    // The first game is only a guess for a pack that names none.
    return !own || own == game || own == games_at(0) ||
           DIAG_FAIL(problems, IN_FILE(path), "pack.other_game", own->name, game->name);
}

game_session *games_open_pack(const pack_request *request, diag_list *problems) {
    const game_kind *game = games_for_pack(request->path, problems);
    return game ? game->simulation->open(request, problems) : NULL;
}

phrase games_names(games_filter filter) {
    phrase names = {""};
    const game_kind *game = NULL;
    for (int i = 0; (game = games_at(i)) != NULL; i++) {
        const size_t used = strlen(names.text);
        if (filter == ALL_GAMES || !game_is_scene(game)) {
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used > 0 ? ", " : "", game->name);
        }
    }
    return names;
}
