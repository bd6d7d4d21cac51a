#include "game/core/session/packs.h"

#include "engine/os/folders.h"

os_path game_shipped_pack(const char *folder) {
    return path_join(path_join(folders_data("labirent").text, "levels").text, folder);
}
