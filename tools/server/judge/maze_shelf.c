#include "tools/server/judge/maze_shelf.h"

#include "engine/os/days.h"
#include "engine/os/path.h"
#include "game/maze/level/endless.h"
#include "game/maze/rules/codec.h"
#include "tools/server/judge/daily.h"

#include <limits.h>
#include <string.h>

static const char DAILY_PACK[] = "sonsuz";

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

static void append_level(buffer *out, const maze_level *level) {
    buffer course = {0};
    maze_course_write(&course, (maze_course){level, 1});
    const byte_span bytes = split_course(buffer_span(&course)).levels;
    buffer_append(out, bytes.data, bytes.size);
    out->failed |= course.failed;
    buffer_free(&course);
}

void maze_shelf_open(maze_shelf *shelf) {
    *shelf = (maze_shelf){0};
    pthread_mutex_init(&shelf->lock, NULL);
}

void maze_shelf_close(maze_shelf *shelf) {
    for (shelved_maze *one = shelf->first; one; one = one->next) {
        for (int language = 0; language < LANG_COUNT; language++) {
            maze_pack_free(&one->packs[language]);
        }
        buffer_free(&one->levels);
    }
    for (int i = 0; i < SHELF_KEPT_DAILIES; i++) {
        buffer_free(&shelf->dealt[i].levels);
    }
    arena_free(&shelf->memory);
    pthread_mutex_destroy(&shelf->lock);
}

static board describe_board(const shelved_maze *one, const char *id, int index) {
    static const board_kind KINDS[] = {
        [PACK_RUN] = BOARD_RUN, [PACK_CAMPAIGN] = BOARD_LEVEL, [PACK_ENDLESS] = BOARD_ENDLESS};
    const maze_pack *pack = one->packs;
    board made = {.kind = KINDS[pack->mode], .game = "maze"};
    for (int language = 0; language < LANG_COUNT; language++) {
        made.pack[language] = one->packs[language].name;
        made.level[language] = made.kind == BOARD_LEVEL ? one->packs[language].scenery[index].name : NULL;
    }
    if (made.kind == BOARD_LEVEL) {
        buffer level = {0};
        append_level(&level, &pack->levels[index]);
        made.number = index + 1;
        board_name_level(&made, id, pack->files[index], buffer_span(&level));
        buffer_free(&level);
    } else {
        board_name(&made, id, NULL, buffer_span(&one->levels));
    }
    return made;
}

// Problems are told once, in the language of `problems`.
static bool load(shelved_maze *one, const char *path, const lang_set *languages, diag_list *problems) {
    const maze_pack_desc desc = {path, .without_pictures = true};
    maze_pack checked;
    bool loaded = maze_pack_load_as(&checked, &desc, problems);
    maze_pack_free(&checked);
    for (int language = 0; loaded && language < LANG_COUNT; language++) {
        diag_list unheard = {.phrases = &languages->books[language]};
        loaded = maze_pack_load_as(&one->packs[language], &desc, &unheard) ||
                 DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        diag_free(&unheard);
    }
    return loaded;
}

bool maze_shelf_add(maze_shelf *shelf, const char *path, const lang_set *languages, buffer *boards,
                    diag_list *problems) {
    shelved_maze *one = ARENA_NEW(&shelf->memory, shelved_maze, 1);
    if (!one) {
        return DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    }
    shelved_maze **last = &shelf->first;
    while (*last) {
        last = &(*last)->next;
    }
    *last = one;
    if (!load(one, path, languages, problems)) {
        return false;
    }
    const maze_pack *pack = one->packs;
    for (int i = 0; i < pack->count; i++) {
        append_level(&one->levels, &pack->levels[i]);
    }
    const os_path id = path_name(path);
    const int count = pack->mode == PACK_CAMPAIGN ? pack->count : 1;
    one->boards = ARENA_NEW(&shelf->memory, board, count);
    for (int i = 0; one->boards && i < count; i++) {
        one->boards[i] = describe_board(one, id.text, i);
        buffer_append(boards, &one->boards[i], sizeof(board));
    }
    if (pack->mode == PACK_ENDLESS && strcmp(id.text, DAILY_PACK) == 0) {
        shelf->daily_recipes = one;
        shelf->daily = (board){.kind = BOARD_DAILY, .game = "maze"};
        for (int language = 0; language < LANG_COUNT; language++) {
            shelf->daily.pack[language] = phrase_text(&languages->books[language], "modes.daily");
        }
    }
    return (one->boards && !one->levels.failed) || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

board maze_shelf_daily_board(const maze_shelf *shelf, int day) {
    board made = shelf->daily;
    made.day = day;
    board_name(&made, DAILY_BOARD, day_text(day).text, (byte_span){0});
    return made;
}

static bool begins_with(byte_span whole, const buffer *part) {
    return !part->failed && part->size > 0 && part->size <= whole.size &&
           memcmp(whole.data, part->data, part->size) == 0;
}

static bool is_all_of(byte_span whole, const buffer *part) {
    return part->size == whole.size && begins_with(whole, part);
}

static bool is_daily(maze_shelf *shelf, int day, course_bytes course) {
    buffer *levels = &shelf->dealt[day % SHELF_KEPT_DAILIES].levels;
    int *kept_day = &shelf->dealt[day % SHELF_KEPT_DAILIES].day;
    pthread_mutex_lock(&shelf->lock);
    if (*kept_day != day || levels->failed) {
        buffer_free(levels);
        for (int i = 0; i < DAILY_LEVELS; i++) {
            const dealt_level dealt = daily_deal(shelf->daily_recipes->packs, day, i);
            append_level(levels, &dealt.level);
        }
        *kept_day = day;
    }
    const bool same = is_all_of(course.levels, levels);
    pthread_mutex_unlock(&shelf->lock);
    return same;
}

static bool is_endless(const maze_pack *recipes, const replay *run, course_bytes course) {
    buffer levels = {0};
    bool same = course.count - UNCLEARED_LEVELS == run->result.level;
    for (int depth = 0; same && depth < course.count; depth++) {
        const dealt_level dealt = endless_deal(recipes, run->seed, depth);
        append_level(&levels, &dealt.level);
        same = begins_with(course.levels, &levels);
    }
    same = same && is_all_of(course.levels, &levels);
    buffer_free(&levels);
    return same;
}

bool maze_shelf_find(maze_shelf *shelf, const replay *run, maze_origin *out, diag_list *problems) {
    const course_bytes course = split_course(run->course);
    for (const shelved_maze *one = shelf->first; one; one = one->next) {
        if (one->packs->mode != PACK_ENDLESS && course.count == one->packs->count &&
            is_all_of(course.levels, &one->levels)) {
            *out = (maze_origin){one};
            return true;
        }
    }
    const int day = daily_day_of_seed(run->seed);
    if (shelf->daily_recipes && day && course.count == DAILY_LEVELS && is_daily(shelf, day, course)) {
        *out = (maze_origin){shelf->daily_recipes, day};
        return true;
    }
    if (run->result.cleared > JUDGE_MOST_ENDLESS_LEVELS ||
        course.count > JUDGE_MOST_ENDLESS_LEVELS + UNCLEARED_LEVELS) {
        return DIAG_FAIL(problems, NOWHERE, "refusal.too_deep", NUMERAL(JUDGE_MOST_ENDLESS_LEVELS));
    }
    for (const shelved_maze *one = shelf->first; one; one = one->next) {
        if (one->packs->mode == PACK_ENDLESS && is_endless(one->packs, run, course)) {
            *out = (maze_origin){one};
            return true;
        }
    }
    return DIAG_FAIL(problems, NOWHERE, "refusal.foreign_levels");
}
