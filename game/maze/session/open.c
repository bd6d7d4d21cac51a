// Opens a session on a pack, and tells the shared layers what kind of pack it is.
#include "game/maze/session/session.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "game/maze/level/needs.h"
#include "game/maze/rules/codec.h"
#include "game/maze/session/medals.h"
#include "game/maze/solver/model/reads.h"

#include <stdlib.h>

static uint64_t hash_picture(uint64_t hash, const image *picture) {
    return hash_number(hash, picture ? picture->id : 0);
}

static uint64_t hash_looks(const maze_pack *pack) {
    buffer bytes = {0};
    maze_scenery_write(&bytes, pack->scenery, pack->count);
    uint64_t hash = hash_bytes(HASH_START, buffer_span(&bytes));
    buffer_free(&bytes);
    for (const maze_scenery *one = pack->scenery; one < pack->scenery + pack->count; one++) {
        const maze_theme *theme = &one->theme;
        hash = hash_picture(hash_picture(hash_picture(hash, theme->background), theme->wall_picture),
                            theme->floor_picture);
        hash = hash_number(hash, theme->background_shader ? theme->background_shader->id : 0);
        hash = hash_number(hash, theme->music.track ? theme->music.track->id : 0);
        hash = hash_number(
            hash_number(hash_number(hash, (uint64_t)theme->wall_style), (uint64_t)theme->particles),
            theme->music.tune);
        hash = hash_text(hash_text(hash, one->intro ? one->intro : ""), one->outro ? one->outro : "");
        for (int item = 0; item < one->item_count; item++) {
            hash = hash_picture(hash, one->items[item].figure.picture);
        }
        for (int which = 0; which < FIGURE_COUNT; which++) {
            hash = hash_picture(hash, one->theme.figures[which].picture);
        }
        for (int tile = 0; tile < one->theme.tile_count; tile++) {
            hash = hash_picture(hash, one->theme.tiles[tile].figure.picture);
        }
        for (int def = 0; def < one->theme.actor_count; def++) {
            hash = hash_picture(hash, one->theme.actors[def].figure.picture);
        }
    }
    return hash;
}

static play_style style_of(const maze_pack *pack, int day) {
    if (pack->count > 0 &&
        maze_level_is_scored(pack->levels)) { // a replay keeps its levels, but not the mode
        return (play_style){RECORD_SCORE, .single_level = true};
    }
    if (pack->mode == PACK_ENDLESS) {
        return (play_style){day ? RECORD_TIME : RECORD_DEPTH, .dealt = true};
    }
    return pack->mode == PACK_CAMPAIGN
               ? (play_style){RECORD_AWARDS, .unlocks_levels = true, .all_open = pack->all_open}
               : (play_style){RECORD_TIME};
}

static bool ignores_seed(const maze_pack *pack) {
    bool is_random = pack->mode == PACK_ENDLESS;
    for (const maze_level *level = pack->levels; level < pack->levels + pack->count; level++) {
        const bool leaves_to_chance =
            level_has_random_board(level) || program_mentions(level->program, "random");
        is_random |= (leaves_to_chance && !level->seed_fixed) || level->relics.count > 0;
    }
    return !is_random;
}

static void set_pack(maze_session *maze, const maze_pack *pack) {
    maze->pack = *pack;
    const bool lone = pack->count == 1 && pack->files &&
                      text_same(path_name(pack->files[0]).text, path_with_suffix(pack->name, ".ini").text);
    maze->base.title =
        lone ? pack->scenery[0].name : pack->name; // a level's own name says more than its file's
    maze->base.author = pack->author;
    maze->base.description = pack->description;
    maze->base.look_id = hash_looks(pack);
    maze->base.style = style_of(pack, maze->base.day);
    maze->base.ignores_seed = maze->dealer.recipes.count == 0 && ignores_seed(pack);
    maze->base.level_count = pack->count;
    maze_medal_ticks(pack, false, maze->base.medal_ticks);
    const bool was_current = session_has_current_rules(&maze->base);
    maze->base.needs = maze_pack_needs(maze->dealer.recipes.count > 0 ? &maze->dealer.recipes : pack);
    // A level that gains a key of later rules while it is being played should show what the key does.
    if (was_current && !session_has_current_rules(&maze->base)) {
        session_take_current_rules(&maze->base);
    }
    maze->state.course = maze->ghost.state.course = maze_session_course(maze);
}

static game_session *create(maze_pack *pack, maze_dealer *dealer, run_desc first_run, diag_list *problems) {
    maze_session *maze = calloc(1, sizeof *maze);
    if (!maze) {
        maze_pack_free(pack);
        maze_dealer_close(dealer);
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    maze->base.kind = &MAZE_GAME;
    maze->base.day = dealer->day;
    maze->dealer = *dealer;
    set_pack(maze, pack);
    maze_session_start(&maze->base, first_run);
    if (dealer->day) { // its levels have now been dealt
        maze_medal_ticks(&maze->pack, true, maze->base.medal_ticks);
    }
    maze->base.cues = (audio_cues){0};
    return &maze->base;
}

game_session *maze_session_create(maze_pack *pack, run_desc first_run, diag_list *problems) {
    return create(pack, &(maze_dealer){0}, first_run, problems);
}

game_session *maze_open(const pack_request *request, diag_list *problems) {
    maze_pack pack;
    if (!maze_pack_load_as(
            &pack, &(maze_pack_desc){.path = request->path, .without_pictures = request->only_to_list},
            problems)) {
        return NULL;
    }
    if (request->warn_unwinnable) {
        maze_warn_of_obstacles(&pack, problems);
    }
    if (request->day && pack.mode != PACK_ENDLESS) {
        maze_pack_free(&pack);
        DIAG_FAIL(problems, IN_FILE(request->path), "maze.not_endless");
        return NULL;
    }
    if (pack.mode != PACK_ENDLESS || request->only_to_list) {
        return maze_session_create(&pack, (run_desc){0}, problems);
    }
    maze_dealer dealer;
    maze_pack dealt;
    return maze_dealer_open(&dealer, &pack, request->day, &dealt, problems)
               ? create(&dealt, &dealer, (run_desc){0}, problems)
               : NULL;
}

void maze_close(game_session *session) {
    maze_session *maze = maze_session_of(session);
    maze_pack_free(&maze->pack);
    maze_dealer_close(&maze->dealer);
    buffer_free(&maze->earlier_levels);
    maze_ghost_free(&maze->ghost);
    input_log_free(&session->log);
    free(maze);
}

void maze_exchange(game_session *session, game_session *other) {
    const maze_pack own = maze_session_of(session)->pack;
    set_pack(maze_session_of(session), &maze_session_of(other)->pack);
    set_pack(maze_session_of(other), &own);
}
