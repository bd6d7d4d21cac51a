#include "game/maze/session/dealer.h"

#include "engine/os/time/days.h"

bool maze_dealer_open(maze_dealer *dealer, maze_pack *recipes, int day, maze_pack *dealt,
                      diag_list *problems) {
    *dealer = (maze_dealer){*recipes, day};
    *dealt = (maze_pack){recipes->name, recipes->author, recipes->mode};
    const int room = day ? DAILY_LEVELS : PACK_MAX_LEVELS;
    if (day) {
        dealt->name = arena_copy_text(&dealt->memory,
                                      PHRASE(problems->phrases, "modes.daily_of", day_text(day).text).text);
    }
    dealt->levels = ARENA_NEW(&dealt->memory, maze_level, room);
    dealt->scenery = ARENA_NEW(&dealt->memory, maze_scenery, room);
    dealt->places = ARENA_NEW(&dealt->memory, maze_places, room);
    if (!dealt->name || !dealt->levels || !dealt->scenery || !dealt->places) {
        maze_pack_free(dealt);
        maze_dealer_close(dealer);
        return DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    }
    return true;
}

void maze_dealer_close(maze_dealer *dealer) {
    maze_pack_free(&dealer->recipes);
}

void maze_dealer_deal(maze_dealer *dealer, maze_pack *dealt, uint32_t seed, int current) {
    const maze_pack *recipes = &dealer->recipes;
    const int wanted = dealer->day ? DAILY_LEVELS : min_int(current + 2, PACK_MAX_LEVELS);
    for (int index = seed == dealer->seed ? dealt->count : 0; index < wanted; index++) {
        const dealt_level next =
            dealer->day ? daily_deal(recipes, dealer->day, index) : endless_deal(recipes, seed, index);
        dealt->levels[index] = next.level;
        dealt->scenery[index] = recipes->scenery[next.recipe];
        dealt->scenery[index].endless = !dealer->day;
        dealt->places[index] = recipes->places[next.recipe];
    }
    dealer->seed = seed;
    dealt->count = wanted;
}
