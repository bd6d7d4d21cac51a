// Writes the maze's levels into a replay, and opens a session on the levels that a replay holds.
#include "game/maze/session/session.h"

#include "game/core/session/replay_title.h"
#include "game/maze/rules/codec.h"

#include <string.h>

void maze_record(const game_session *session, replay *run, buffer *course, buffer *scenery) {
    const maze_session *maze = maze_session_of_const(session);
    maze_course played = maze->state.course;
    played.levels = maze->pack.levels;
    played.rules_version = run->rules_version;
    maze_course_write(course, played);
    maze_scenery_write(scenery, maze->pack.scenery, maze->pack.count);
    run->final_hash = maze_state_hash(&maze->state);
}

static bool load_if_same(maze_pack *pack, const char *path, maze_course course, const phrasebook *phrases) {
    diag_list ignored = {.phrases = phrases};
    bool same = maze_pack_load(pack, path, &ignored);
    if (same && pack->mode == PACK_CAMPAIGN) { // which may have gained levels at its end
        pack->count = min_int(pack->count, course.count);
    }
    same = same && pack->count == course.count;
    diag_free(&ignored);
    for (int i = 0; same && i < course.count; i++) {
        pack->levels[i] = maze_level_under_rules(&pack->levels[i], course.rules_version);
        same = maze_level_hash(&pack->levels[i]) == maze_level_hash(&course.levels[i]);
    }
    if (!same) {
        maze_pack_free(pack);
    }
    return same;
}

static bool load_recipes(maze_pack *recipes, const phrasebook *phrases) {
    diag_list ignored = {.phrases = phrases};
    const os_path path = game_shipped_pack(MAZE_GAME.packs->endless_pack);
    const bool loaded =
        maze_pack_load_as(recipes, &(maze_pack_desc){path.text, .without_pictures = true}, &ignored);
    diag_free(&ignored);
    return loaded;
}

static void rename_levels(maze_pack *pack, const maze_scenery *recorded, const maze_scenery *wanted) {
    const char *name = arena_copy_text(&pack->memory, wanted->name);
    const char *hint = wanted->hint ? arena_copy_text(&pack->memory, wanted->hint) : NULL;
    for (maze_scenery *level = pack->scenery; name && level < pack->scenery + pack->count; level++) {
        if (strcmp(level->name, recorded->name) == 0) {
            level->name = name;
            level->hint = hint;
        }
    }
}

static void rename_relics(maze_pack *pack, const maze_pack *wanted) {
    const relic_looks *looks = wanted->scenery->relics;
    const bool are_same = looks && memcmp(pack->levels->relics.ids, wanted->levels->relics.ids,
                                          sizeof pack->levels->relics.ids) == 0;
    relic_looks *copy = are_same ? ARENA_NEW(&pack->memory, relic_looks, 1) : NULL;
    if (!copy) {
        return;
    }
    *copy = *looks;
    for (relic_look *look = copy->items; look < copy->items + copy->count; look++) {
        look->name = arena_copy_text(&pack->memory, look->name);
        look->description = arena_copy_text(&pack->memory, look->description);
        if (!look->name || !look->description) {
            return;
        }
    }
    for (maze_scenery *level = pack->scenery; level < pack->scenery + pack->count; level++) {
        level->relics = copy;
    }
}

// Dealt levels are in no pack, so each takes its name and hint in the viewer's language from its recipe.
static void translate_dealt_levels(maze_pack *pack, const phrasebook *phrases) {
    maze_pack wanted, recorded;
    if (!load_recipes(&wanted, phrases)) {
        return;
    }
    for (const phrasebook *book = phrases->books; book < phrases->books + phrases->book_count; book++) {
        if (book != phrases && load_recipes(&recorded, book)) {
            for (int i = 0; i < min_int(recorded.count, wanted.count); i++) {
                rename_levels(pack, &recorded.scenery[i], &wanted.scenery[i]);
            }
            maze_pack_free(&recorded);
        }
    }
    rename_relics(pack, &wanted);
    maze_pack_free(&wanted);
}

static const shader_text *copy_shader(const shader_text *source, arena *memory) {
    shader_text *copy = source ? ARENA_NEW(memory, shader_text, 1) : NULL;
    if (copy) {
        *copy = (shader_text){arena_copy_text(memory, source->path), arena_copy_text(memory, source->text),
                              source->id};
    }
    return copy && copy->path && copy->text ? copy : NULL;
}

// A replay keeps only a level's colours. No two recipes share theirs, so they tell which one dealt the level,
// and that gives the rest of its look.
static void take_looks_of_recipes(maze_pack *pack, const phrasebook *phrases) {
    maze_pack recipes;
    if (!load_recipes(&recipes, phrases)) {
        return;
    }
    for (int i = 0; i < recipes.count; i++) {
        const maze_theme *recipe = &recipes.scenery[i].theme;
        const shader_text *shader = NULL;
        for (maze_scenery *level = pack->scenery; level < pack->scenery + pack->count; level++) {
            if (memcmp(level->theme.colours, recipe->colours, sizeof recipe->colours) == 0) {
                shader = shader ? shader : copy_shader(recipe->background_shader, &pack->memory);
                level->theme.background_shader = shader;
                level->theme.wall_style = recipe->wall_style;
                level->theme.particles = recipe->particles;
                level->theme.music.tune = recipe->music.tune;
            }
        }
    }
    maze_pack_free(&recipes);
}

// The replay has been verified, so only memory can run out.
static bool unpack(maze_pack *pack, const replay *source, maze_course course, const phrasebook *phrases) {
    const char *bytes = (const char *)source->scenery.data;
    const byte_span kept = {(const uint8_t *)arena_copy_span(&pack->memory, bytes, source->scenery.size),
                            source->scenery.size};
    pack->name = arena_copy_text(&pack->memory, replay_title(&MAZE_GAME, source, phrases).text);
    pack->count = course.count;
    pack->levels = ARENA_NEW(&pack->memory, maze_level, course.count);
    pack->scenery = kept.data ? maze_scenery_read(kept, course.count, &pack->memory) : NULL;
    if (!pack->name || !pack->levels || !pack->scenery) {
        return false;
    }
    memcpy(pack->levels, course.levels, (size_t)course.count * sizeof *course.levels);
    for (int i = 0; i < pack->count; i++) {
        pack->scenery[i].endless = pack->levels[i].depth == i + 1;
    }
    take_looks_of_recipes(pack, phrases);
    if (strcmp(pack->name, source->title) != 0) {
        translate_dealt_levels(pack, phrases);
    }
    return true;
}

bool maze_is_scored_replay(const replay *run) {
    arena memory = {0};
    maze_course course = {.rules_version = run->rules_version};
    const bool is_scored =
        maze_course_read(run->course, &memory, &course) && maze_level_is_scored(course.levels);
    arena_free(&memory);
    return is_scored;
}

game_session *maze_open_replay(const replay *source, const char *art_path, diag_list *problems) {
    maze_course course = {.rules_version = source->rules_version};
    maze_pack pack = {0}; // its memory holds the levels' scripts
    maze_pack with_art;
    bool loaded = maze_course_read(source->course, &pack.memory, &course);
    if (loaded && art_path && art_path[0] && load_if_same(&with_art, art_path, course, problems->phrases)) {
        maze_pack_free(&pack);
        pack = with_art;
    } else {
        loaded = loaded && unpack(&pack, source, course, problems->phrases);
    }
    if (!loaded) {
        maze_pack_free(&pack);
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    return maze_session_create(
        &pack, (run_desc){source->seed, course.first, course.wallet, replay_rules(source)}, problems);
}
