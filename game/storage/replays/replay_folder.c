#include "game/storage/replays/replay_folder.h"

#include "engine/base/text.h"
#include "engine/os/time/clock.h"
#include "game/core/replay/seed_code.h"
#include "game/core/replay/verify.h"

#include <stdio.h>
#include <string.h>

os_path replay_folder_path(const char *folder, const replay *run) {
    char name[96];
    snprintf(name, sizeof name, "%s_%s" REPLAY_EXTENSION, clock_file_stamp(run->made_at).text,
             replay_seed_code(run).text);
    return path_join(folder, name);
}

bool replay_has_same_start(const replay *later, const replay *earlier) {
    // An endless run's levels grow in number as it goes.
    return later->made_at == earlier->made_at && later->seed == earlier->seed &&
           (later->result.level > earlier->result.level ||
            replay_course_id(later) == replay_course_id(earlier));
}

bool replay_is_later_part(const replay *later, const replay *earlier) {
    replay part = *earlier;
    if (replay_has_same_start(later, earlier)) {
        part.course = later->course;
    }
    return replay_continues(later, &part);
}

static bool is_same_run(const replay *later, const replay *earlier) {
    return later->made_at == earlier->made_at && replay_is_later_part(later, earlier);
}

// Looks among the files that are named for the same second and seed. Returns the one that already holds the
// run, if any, and adds the paths of those that it outdates to `outdated`, each with its zero byte.
static os_path find_parts(const char *stem, const replay *run, buffer *outdated) {
    arena memory = {0};
    diag_list ignored = {0};
    replay_file other = {0};
    const os_path folder = path_folder(stem);
    const os_path name = path_name(stem);
    const folder_listing listing = replay_folder_list(folder.text, &memory);
    os_path holder = {""};
    for (int i = 0; i < listing.count; i++) {
        if (!text_starts_with(listing.names[i], name.text)) {
            continue;
        }
        const os_path path = path_join(folder.text, listing.names[i]);
        if (!replay_file_read(&other, path.text, &ignored)) {
            continue;
        }
        if (is_same_run(&other.run, run)) {
            holder = path;
        } else if (is_same_run(run, &other.run)) {
            buffer_append(outdated, path.text, strlen(path.text) + 1);
        }
    }
    replay_file_free(&other);
    diag_free(&ignored);
    arena_free(&memory);
    return holder;
}

os_path replay_folder_add(const char *folder, const replay *run, byte_span bytes, diag_list *problems) {
    const os_path stem = path_without_ending(replay_folder_path(folder, run).text);
    buffer outdated = {0};
    os_path path = find_parts(stem.text, run, &outdated);
    if (!path.text[0]) {
        path = file_unused_name(stem.text, REPLAY_EXTENSION);
        if (!folder_make(folder, problems) || !file_write(path.text, bytes, FILE_DURABLE, problems)) {
            path = path_of("");
        }
    }
    for (size_t at = 0; path.text[0] && at < outdated.size; at += strlen(buffer_text(&outdated) + at) + 1) {
        file_remove(buffer_text(&outdated) + at, problems);
    }
    buffer_free(&outdated);
    return path;
}

bool replay_is_named(const char *path) {
    return PATH_ENDS_IN(path, REPLAY_EXTENSION);
}

folder_listing replay_folder_list(const char *folder, arena *memory) {
    diag_list ignored = {0};
    folder_listing all;
    folder_list(folder, memory, &all, &ignored);
    diag_free(&ignored);
    folder_listing replays = {ARENA_NEW(memory, const char *, all.count)};
    for (int i = all.count - 1; i >= 0 && replays.names; i--) {
        if (all.names[i][0] != '.' && replay_is_named(all.names[i])) {
            replays.names[replays.count++] = all.names[i];
        }
    }
    return replays;
}

bool replay_is_of(const replay *run, run_identity identity) {
    return run->seed == identity.seed && replay_course_id(run) == identity.course_id;
}

// Of two runs that got as far, a win is better for being shorter and a loss for being longer.
static bool is_better(run_summary a, run_summary b) {
    if (a.cleared != b.cleared) {
        return a.cleared > b.cleared;
    }
    return a.outcome == RUN_WON ? a.ticks < b.ticks : a.ticks > b.ticks;
}

static bool names_seed(const char *file_name, uint32_t seed) {
    for (int generation = GENERATION_A; generation <= GENERATION_LATEST; generation++) {
        if (strstr(file_name, seed_code_of(seed, generation).text)) {
            return true;
        }
    }
    return false;
}

bool replay_folder_find_best(const char *folder, run_identity identity, replay_file *best) {
    arena memory = {0};
    diag_list ignored = {0};
    const folder_listing listing = replay_folder_list(folder, &memory);
    for (int i = 0; i < listing.count; i++) {
        replay_file found = {0};
        if (names_seed(listing.names[i], identity.seed) &&
            replay_file_read(&found, path_join(folder, listing.names[i]).text, &ignored) &&
            replay_is_of(&found.run, identity) && !replay_is_steered(&found.run) &&
            (replay_file_is_empty(best) || is_better(found.run.result, best->run.result)) &&
            replay_file_verify(&found, NULL, &ignored)) {
            const replay_file beaten = *best;
            *best = found;
            found = beaten;
        }
        replay_file_free(&found);
    }
    diag_free(&ignored);
    arena_free(&memory);
    return !replay_file_is_empty(best);
}
