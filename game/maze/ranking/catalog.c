#include "game/maze/ranking/catalog.h"

#include "engine/base/hash.h"
#include "engine/os/files/path.h"
#include "game/maze/level/endless/endless.h"
#include "game/maze/level/needs.h"
#include "game/maze/rules/codec.h"
#include "game/maze/ruleset/ruleset.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char DAILY_PACK[] = "sonsuz";
// The first release had other recipes in that pack, and its scores are stored under their key.
static const int64_t DAILY_PACK_FIRST_KEY = INT64_C(0x4bd14d3cee705a9c);

typedef enum { KIND_RUN, KIND_SCORE, KIND_DAILY, KIND_ENDLESS, KIND_LEVEL, KIND_COUNT } kind_id;

// In the order in which boards are listed.
static const board_kind KINDS[KIND_COUNT] = {
    [KIND_RUN] = {"run", "ticks", "maze_board.run"},
    [KIND_SCORE] = {"score", "points", "maze_board.score", "maze_board.points"},
    [KIND_DAILY] = {"daily", "ticks", "maze_board.daily", .daily = true},
    [KIND_ENDLESS] = {"endless", "levels", "maze_board.endless", "maze_board.levels"},
    [KIND_LEVEL] = {"level", "ticks", "maze_board.level", .numbered = true},
};

enum { LAST_DAY = 2932896 }; // 9999-12-31

// An endless run also holds the level that is being played, and one that is dealt ahead of it.
enum { UNCLEARED_LEVELS = 2 };

typedef struct {
    int count;
    byte_span levels;
} course_bytes;

static course_bytes split_course(byte_span course) {
    wire_reader in = {course};
    const int count = wire_get_int(&in, PACK_MAX_LEVELS);
    wire_get_int(&in, INT_MAX); // the first level
    wire_get_int(&in, INT_MAX); // the wallet
    return (course_bytes){in.failed ? 0 : count, in.rest};
}

void *maze_catalog_open(const lang_set *languages) {
    maze_catalog *catalog = calloc(1, sizeof *catalog);
    if (catalog) {
        catalog->languages = languages;
        pthread_mutex_init(&catalog->lock, NULL);
    }
    return catalog;
}

void maze_catalog_close(void *own) {
    maze_catalog *catalog = own;
    for (maze_catalog_pack *one = catalog->first; one; one = one->next) {
        for (int language = 0; language < LANG_COUNT; language++) {
            maze_pack_free(&one->packs[language]);
        }
        for (int i = 0; i < MAZE_RULES_VERSION; i++) {
            buffer_free(&one->levels[i]);
        }
    }
    for (int i = 0; i < MAZE_CACHED_DAILIES; i++) {
        buffer_free(&catalog->dealt[i].levels);
    }
    arena_free(&catalog->memory);
    pthread_mutex_destroy(&catalog->lock);
    free(catalog);
}

static board describe_board(const maze_catalog_pack *one, const char *id, int index) {
    static const kind_id KIND_OF_MODE[] = {[PACK_RUN] = KIND_RUN,
                                           [PACK_CAMPAIGN] = KIND_LEVEL,
                                           [PACK_ENDLESS] = KIND_ENDLESS,
                                           [PACK_SCORE] = KIND_SCORE};
    const maze_pack *pack = one->packs;
    board made = {&KINDS[KIND_OF_MODE[pack->mode]], .rules = &MAZE_RULESET, .needs = maze_pack_needs(pack)};
    for (int language = 0; language < LANG_COUNT; language++) {
        made.pack[language] = one->packs[language].name;
        made.level[language] =
            maze_catalog_ranks_levels(pack) ? one->packs[language].scenery[index].name : NULL;
    }
    if (maze_catalog_ranks_levels(pack)) {
        buffer level = {0};
        maze_level_write(&level, &pack->levels[index], 1, NULL);
        made.later_keys_id = maze_level_hash(&pack->levels[index]);
        made.number = index + 1;
        // A level keeps its earlier boards when a later one needs more.
        made.needs.generation = maze_level_is_new(&pack->levels[index]) ? GENERATION_B : GENERATION_A;
        board_name_level(&made, id, pack->files[index], buffer_span(&level));
        buffer_free(&level);
    } else {
        made.later_keys_id = hash_bytes(HASH_START, buffer_span(&one->levels[MAZE_RULES_VERSION - 1]));
        board_name(&made, id, NULL, buffer_span(&one->levels[0]));
    }
    return made;
}

// Problems are told once, in the language of `problems`.
static bool load(maze_catalog_pack *one, const char *path, const lang_set *languages, diag_list *problems) {
    const maze_pack_desc desc = {path, .without_pictures = true};
    maze_pack checked;
    bool loaded = maze_pack_load_as(&checked, &desc, problems);
    maze_pack_free(&checked);
    for (int language = 0; loaded && language < LANG_COUNT; language++) {
        diag_list ignored = {.phrases = &languages->books[language]};
        loaded = maze_pack_load_as(&one->packs[language], &desc, &ignored) ||
                 DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        diag_free(&ignored);
    }
    return loaded;
}

bool maze_catalog_add(void *own, const char *path, diag_list *problems) {
    maze_catalog *catalog = own;
    const lang_set *languages = catalog->languages;
    maze_catalog_pack *one = ARENA_NEW(&catalog->memory, maze_catalog_pack, 1);
    if (!one) {
        return DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    }
    maze_catalog_pack **last = &catalog->first;
    while (*last) {
        last = &(*last)->next;
    }
    *last = one;
    if (!load(one, path, languages, problems)) {
        return false;
    }
    const maze_pack *pack = one->packs;
    bool whole = true;
    for (int version = 1; version <= MAZE_RULES_VERSION; version++) {
        for (int i = 0; i < pack->count; i++) {
            maze_level_write(&one->levels[version - 1], &pack->levels[i], version,
                             i > 0 ? pack->levels[i - 1].program : NULL);
        }
        whole &= !one->levels[version - 1].failed;
    }
    const os_path id = board_pack_id(path);
    one->board_count = maze_catalog_ranks_levels(pack) ? pack->count : 1;
    one->boards = ARENA_NEW(&catalog->memory, board, one->board_count);
    for (int i = 0; one->boards && i < one->board_count; i++) {
        one->boards[i] = describe_board(one, id.text, i);
    }
    if (one->boards && pack->mode == PACK_ENDLESS && strcmp(id.text, DAILY_PACK) == 0) {
        catalog->daily_recipes = one;
        one->boards->needs.generation = GENERATION_A;
        one->boards->first_release_key = DAILY_PACK_FIRST_KEY;
        catalog->daily = (board){&KINDS[KIND_DAILY], .rules = &MAZE_RULESET, .needs = one->boards->needs};
        for (int language = 0; language < LANG_COUNT; language++) {
            catalog->daily.pack[language] = phrase_text(&languages->books[language], "modes.daily");
        }
    }
    return (one->boards && whole) || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

void maze_catalog_list_boards(const void *own, buffer *boards) {
    const maze_catalog *catalog = own;
    for (const board_kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++) {
        if (catalog->daily.kind == kind) {
            buffer_append(boards, &catalog->daily, sizeof(board));
        }
        for (const maze_catalog_pack *one = catalog->first; one; one = one->next) {
            if (one->boards->kind == kind) {
                buffer_append(boards, one->boards, (size_t)one->board_count * sizeof(board));
            }
        }
    }
}

// A seed is the day times an odd factor. Each of Newton's steps doubles the right bits of its inverse.
int daily_day_of_seed(uint32_t seed) {
    const uint32_t factor = daily_seed(1);
    uint32_t inverse = factor;
    while (inverse * factor != 1) {
        inverse *= 2 - factor * inverse;
    }
    const uint32_t day = seed * inverse;
    return day <= LAST_DAY ? (int)day : 0;
}

static bool begins_with(byte_span whole, const buffer *part) {
    return !part->failed && part->size > 0 && part->size <= whole.size &&
           memcmp(whole.data, part->data, part->size) == 0;
}

static bool is_all_of(byte_span whole, const buffer *part) {
    return part->size == whole.size && begins_with(whole, part);
}

static bool is_daily(maze_catalog *catalog, int day, course_bytes course) {
    buffer *levels = &catalog->dealt[day % MAZE_CACHED_DAILIES].levels;
    int *kept_day = &catalog->dealt[day % MAZE_CACHED_DAILIES].day;
    pthread_mutex_lock(&catalog->lock);
    if (*kept_day != day || levels->failed) {
        buffer_free(levels);
        const script_program *before = NULL;
        for (int i = 0; i < DAILY_LEVELS; i++) {
            const dealt_level dealt = daily_deal(catalog->daily_recipes->packs, day, i);
            maze_level_write(levels, &dealt.level, MAZE_RULES_VERSION, before);
            before = dealt.level.program;
        }
        *kept_day = day;
    }
    const bool same = is_all_of(course.levels, levels);
    pthread_mutex_unlock(&catalog->lock);
    return same;
}

static bool is_endless(const maze_pack *recipes, const replay *run, course_bytes course) {
    buffer levels = {0};
    const script_program *before = NULL;
    bool same = course.count - UNCLEARED_LEVELS == run->result.level;
    for (int depth = 0; same && depth < course.count; depth++) {
        const dealt_level dealt = endless_deal(recipes, run->seed, depth);
        maze_level_write(&levels, &dealt.level, MAZE_RULES_VERSION, before);
        before = dealt.level.program;
        same = begins_with(course.levels, &levels);
    }
    same = same && is_all_of(course.levels, &levels);
    buffer_free(&levels);
    return same;
}

// A campaign may have gained levels at its end since the run was played.
static bool is_of_pack(const maze_catalog_pack *one, const replay *run, course_bytes course) {
    const buffer *own = &one->levels[run->rules_version - 1];
    if (one->packs->mode == PACK_CAMPAIGN && course.count > 0 && course.count < one->packs->count) {
        return course.levels.size <= own->size &&
               memcmp(course.levels.data, own->data, course.levels.size) == 0;
    }
    return one->packs->mode != PACK_ENDLESS && course.count == one->packs->count &&
           is_all_of(course.levels, own);
}

bool maze_catalog_find(maze_catalog *catalog, const replay *run, maze_origin *out, diag_list *problems) {
    const course_bytes course = split_course(run->course);
    for (const maze_catalog_pack *one = catalog->first; one; one = one->next) {
        if (is_of_pack(one, run, course)) {
            *out = (maze_origin){one};
            return true;
        }
    }
    const int day = daily_day_of_seed(run->seed);
    if (catalog->daily_recipes && day && course.count == DAILY_LEVELS && is_daily(catalog, day, course)) {
        *out = (maze_origin){catalog->daily_recipes, day};
        return true;
    }
    if (run->result.cleared > MAZE_MOST_ENDLESS_LEVELS ||
        course.count > MAZE_MOST_ENDLESS_LEVELS + UNCLEARED_LEVELS) {
        return DIAG_FAIL(problems, NOWHERE, "refusal.too_deep", NUMERAL(MAZE_MOST_ENDLESS_LEVELS));
    }
    for (const maze_catalog_pack *one = catalog->first; one; one = one->next) {
        if (one->packs->mode == PACK_ENDLESS && is_endless(one->packs, run, course)) {
            *out = (maze_origin){one};
            return true;
        }
    }
    return DIAG_FAIL(problems, NOWHERE, "refusal.foreign_levels");
}
