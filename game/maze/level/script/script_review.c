#include "game/maze/level/script/script_review.h"

#include "engine/base/text.h"
#include "engine/script/token.h"
#include "game/maze/mechanics/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR_MISS_MOST = 2, COMPARISONS_MOST = 200000 };

typedef struct {
    char text[48];
} short_name;

typedef struct {
    buffer mentions; // sorted: each use of a word that looks like a hook
    buffer assigned; // sorted: each `state.NAME` and `run.NAME` that is given a value
    int comparisons; // of names for a near miss, so far
    bool has_all_files;
    diag_list *problems;
} review;

// A place in a file, with the two tokens that led to it.
typedef struct {
    const program_file *file;
    script_token here, before[2];
    int line;
} source_walk;

static script_token next(script_token token) {
    return script_next_token(token.text + token.length);
}

static bool is(script_token token, const char *text) {
    return token.length == strlen(text) && memcmp(token.text, text, token.length) == 0;
}

static short_name name_of(script_token token) {
    short_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)token.length, token.text);
    return name;
}

static source_walk walk_of(const program_file *file) {
    const script_token none = {(const char *)file->text.data};
    return (source_walk){file, none, {none, none}, 1};
}

// Moves to the next word that is not the field of a table. False at the end of the file.
static bool next_word(source_walk *walk) {
    do {
        walk->before[1] = walk->before[0];
        walk->before[0] = walk->here;
        walk->here = next(walk->here);
        for (const char *at = walk->before[0].text; at < walk->here.text; at++) {
            walk->line += *at == '\n';
        }
    } while (walk->here.kind != TOKEN_END &&
             (walk->here.kind != TOKEN_WORD || is(walk->before[0], ".") || is(walk->before[0], ":")));
    return walk->here.kind != TOKEN_END;
}

static diag_place place_of(const source_walk *walk) {
    return (diag_place){walk->file->path, walk->line};
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const short_name *)a)->text, ((const short_name *)b)->text);
}

static size_t count_of(const buffer *names) {
    return names->size / sizeof(short_name);
}

static void sort_names(buffer *names) {
    if (names->size > 0) {
        qsort(names->data, count_of(names), sizeof(short_name), compare_names);
    }
}

static const short_name *find_name(const buffer *names, short_name name) {
    return names->size > 0 ? bsearch(&name, names->data, count_of(names), sizeof name, compare_names) : NULL;
}

static bool is_repeated(const buffer *names, short_name name) {
    const short_name *first = (const short_name *)names->data, *found = find_name(names, name);
    return found && ((found > first && compare_names(found - 1, found) == 0) ||
                     (found + 1 < first + count_of(names) && compare_names(found + 1, found) == 0));
}

// As on_step, onStep, OnStep and can_enter do.
static bool looks_like_hook(script_token word) {
    const char *text = word.text;
    const bool has_on = word.length > 3 && (text[0] == 'o' || text[0] == 'O') && text[1] == 'n';
    return is(word, "can_enter") || (has_on && (text[2] == '_' || (text[2] >= 'A' && text[2] <= 'Z')));
}

// Reads `state.NAME` or `run.NAME`. `rest` is the token after it.
static bool read_variable(script_token store, short_name *name, script_token *rest) {
    if ((!is(store, "state") && !is(store, "run")) || !is(next(store), ".")) {
        return false;
    }
    const script_token field = next(next(store));
    snprintf(name->text, sizeof name->text, "%.*s.%.*s", (int)store.length, store.text, (int)field.length,
             field.text);
    *rest = next(field);
    return true;
}

// Whether an = follows, perhaps after more names, as in `state.x, state.y = 1, 2`.
static bool leads_to_assignment(script_token token) {
    enum { LOOK_AHEAD = 32 };
    for (int i = 0; i < LOOK_AHEAD && (is(token, ",") || is(token, ".")); i++) {
        token = next(next(token));
    }
    return is(token, "[") || (is(token, "=") && token.text[1] != '=');
}

static void gather(review *job, const program_file *file) {
    for (source_walk walk = walk_of(file); next_word(&walk);) {
        short_name name = name_of(walk.here);
        script_token rest;
        if (looks_like_hook(walk.here)) {
            buffer_append(&job->mentions, &name, sizeof name);
        } else if (read_variable(walk.here, &name, &rest) && leads_to_assignment(rest)) {
            buffer_append(&job->assigned, &name, sizeof name);
        }
    }
}

// A name that nothing sets is 0, which hides a slip of the pen.
static void review_variable(review *job, const source_walk *walk) {
    short_name name;
    script_token rest;
    if (!job->has_all_files || !read_variable(walk->here, &name, &rest) || find_name(&job->assigned, name)) {
        return;
    }
    const short_name *names = (const short_name *)job->assigned.data;
    const int most = strlen(strchr(name.text, '.') + 1) > 4 ? NEAR_MISS_MOST : 1;
    for (size_t i = 0; i < count_of(&job->assigned) && job->comparisons < COMPARISONS_MOST; i++) {
        job->comparisons++;
        if (text_edit_distance(name.text, names[i].text) <= most) {
            DIAG_WARN(job->problems, place_of(walk), "script_review.never_set", name.text, names[i].text);
            return;
        }
    }
}

// The sandbox itself warns of a name that is nearly that of a missing hook.
static bool is_near_missing_hook(const review *job, const char *name) {
    bool found = false;
    for (int i = 0; i < SCRIPT_HOOK_COUNT; i++) {
        short_name hook;
        snprintf(hook.text, sizeof hook.text, "%s", MAZE_SCRIPT_HOST.hooks[i]);
        found |= script_is_near_hook(name, hook.text) && !find_name(&job->mentions, hook);
    }
    return found;
}

// `first_lines` has, for each hook, the line of this file that defined it.
static void review_definition(review *job, const source_walk *walk, int first_lines[SCRIPT_HOOK_COUNT]) {
    const short_name name = name_of(walk->here);
    const bool is_local = is(walk->before[1], "local");
    int hook = 0;
    while (hook < SCRIPT_HOOK_COUNT && !is(walk->here, MAZE_SCRIPT_HOST.hooks[hook])) {
        hook++;
    }
    if (hook == SCRIPT_HOOK_COUNT) {
        if (job->has_all_files && !is_repeated(&job->mentions, name) &&
            (is_local || !is_near_missing_hook(job, name.text))) {
            DIAG_WARN(job->problems, place_of(walk), "script_review.no_such_hook", name.text);
        }
    } else if (is_local) {
        DIAG_WARN(job->problems, place_of(walk), "script_review.local_hook", name.text);
    } else if (first_lines[hook] > 0) {
        DIAG_WARN(job->problems, place_of(walk), "script_review.hook_twice", name.text,
                  NUMERAL(first_lines[hook]));
    } else {
        first_lines[hook] = walk->line;
    }
}

static void warn_of_unknown_function(review *job, const source_walk *walk, const char *name) {
    const script_host *host = &MAZE_SCRIPT_HOST;
    const char *nearest = NULL;
    int least = NEAR_MISS_MOST + 1;
    for (int i = 0; i < host->function_count; i++) {
        const int distance = text_edit_distance(name, host->functions[i].name);
        nearest = distance < least ? host->functions[i].name : nearest;
        least = min_int(least, distance);
    }
    DIAG_WARN(job->problems, place_of(walk), nearest ? "lua.misspelt_function" : "lua.unknown_function",
              host->library, name, nearest);
}

static bool is_function(script_token word) {
    bool found = false;
    for (int i = 0; i < MAZE_SCRIPT_HOST.function_count && !found; i++) {
        found = is(word, MAZE_SCRIPT_HOST.functions[i].name);
    }
    return found;
}

// Reads `(x, y) == "#"`, and gives the quoted mark.
static script_token compared_mark(script_token token) {
    enum { LOOK_AHEAD = 40 };
    for (int i = 0, depth = 0; i < LOOK_AHEAD && (i == 0 || depth > 0); i++, token = next(token)) {
        depth += is(token, "(") - is(token, ")");
    }
    const bool compares = (is(token, "=") || is(token, "~")) && token.text[1] == '=';
    return compares ? next(next(token)) : (script_token){""};
}

static void review_call(review *job, const source_walk *walk) {
    const script_token sign = next(walk->here), word = next(sign);
    const short_name name = name_of(word);
    if (is(sign, ":")) {
        DIAG_WARN(job->problems, place_of(walk), "script_review.colon", name.text);
    } else if (!is(sign, ".")) {
        return;
    } else if (!is_function(word)) {
        warn_of_unknown_function(job, walk, name.text);
    } else if (is(word, "after") && job->has_all_files &&
               !find_name(&job->mentions, (short_name){"on_timer"})) {
        DIAG_WARN(job->problems, place_of(walk), "script_review.no_on_timer");
    } else if (is(word, "tile")) {
        const script_token mark = compared_mark(next(word));
        if (mark.kind == TOKEN_STRING && mark.length == 3 && strchr("#o", mark.text[1])) {
            DIAG_WARN(job->problems, place_of(walk),
                      mark.text[1] == '#' ? "script.wall_is_no_tile" : "script.coin_is_no_tile");
        }
    }
}

// As `state = {}` or `local state = {}` does at the start of a line. Further in, it may be a function's own.
static bool hides_store(const source_walk *walk) {
    const char *start = is(walk->before[0], "local") ? walk->before[0].text : walk->here.text;
    const script_token sign = next(walk->here);
    return (is(walk->here, "state") || is(walk->here, "run")) && is(sign, "=") && is(next(sign), "{") &&
           (start == (const char *)walk->file->text.data || start[-1] == '\n');
}

static void review_file(review *job, const program_file *file) {
    int first_lines[SCRIPT_HOOK_COUNT] = {0};
    for (source_walk walk = walk_of(file); job->problems->dropped == 0 && next_word(&walk);) {
        if (is(walk.here, MAZE_SCRIPT_HOST.library)) {
            review_call(job, &walk);
        } else if (is(walk.before[0], "function") && looks_like_hook(walk.here)) {
            review_definition(job, &walk, first_lines);
        } else if (hides_store(&walk)) {
            DIAG_WARN(job->problems, place_of(&walk), "lua.store_replaced", name_of(walk.here).text);
        } else {
            review_variable(job, &walk);
        }
    }
}

void script_review(const program_file *const *files, int count, bool are_all, diag_list *problems) {
    review job = {.has_all_files = are_all, .problems = problems};
    for (int i = 0; i < count; i++) {
        gather(&job, files[i]);
    }
    sort_names(&job.mentions);
    sort_names(&job.assigned);
    for (int i = 0; i < count && !job.mentions.failed && !job.assigned.failed; i++) {
        review_file(&job, files[i]);
    }
    buffer_free(&job.mentions);
    buffer_free(&job.assigned);
}
