#include "game/tower/level/tower_pack.h"

void tower_pack_free(tower_pack *pack) {
    arena_free(&pack->memory);
    *pack = (tower_pack){0};
}
