#include "game/core/session/replay_title.h"

#include <string.h>

static phrase shipped_title(const char *folder, const phrasebook *phrases) {
    arena memory = {0};
    diag_list ignored = {.phrases = phrases};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){game_shipped_pack(folder).text}, &memory, &ignored);
    const phrase title = phrase_of(pack.header.name ? pack.header.name : folder);
    diag_free(&ignored);
    arena_free(&memory);
    return title;
}

static bool translate(const char *title, const game_kind *game, const phrasebook *from, const phrasebook *to,
                      phrase *out) {
    const char *last_blank = strrchr(title, ' ');
    const char *date = last_blank ? last_blank + 1 : title;
    if (strcmp(title, PHRASE(from, "modes.daily_of", date).text) == 0) {
        *out = PHRASE(to, "modes.daily_of", date);
        return true;
    }
    for (int i = 0; game_shipped_pack_at(game->packs, i); i++) {
        const char *folder = game_shipped_pack_at(game->packs, i);
        if (strcmp(title, shipped_title(folder, from).text) == 0) {
            *out = shipped_title(folder, to);
            return true;
        }
    }
    return false;
}

phrase replay_title(const game_kind *game, const replay *run, const phrasebook *phrases) {
    phrase title = phrase_of(run->title);
    for (int i = 0; game && !game_is_scene(game) && i < phrases->book_count; i++) {
        if (&phrases->books[i] != phrases &&
            translate(run->title, game, &phrases->books[i], phrases, &title)) {
            break;
        }
    }
    return title;
}
