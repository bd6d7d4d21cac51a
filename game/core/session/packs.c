#include "game/core/session/packs.h"

#include "engine/os/files/folders.h"

os_path game_shipped_pack(const char *folder) {
    return path_join(path_join(folders_data("labirent").text, "levels").text, folder);
}

const char *game_shipped_pack_at(const game_packs *packs, int index) {
    const char *const folders[] = {packs->default_pack, packs->campaign_pack, packs->endless_pack,
                                   packs->score_pack};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (folders[i] && index-- == 0) {
            return folders[i];
        }
    }
    return NULL;
}
