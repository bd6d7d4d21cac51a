#include "game/app/saves/replay_folder.h"

#include "engine/os/clock.h"
#include "game/replay/seed_code.h"

#include <stdio.h>
#include <string.h>

os_path replay_folder_add(const char *folder, const replay *run, byte_span bytes, diag_list *problems) {
    char stem[96];
    snprintf(stem, sizeof stem, "%s_%s", clock_file_stamp(run->made_at).text, seed_code_of(run->seed).text);
    const os_path path = file_unused_name(path_join(folder, stem).text, REPLAY_EXTENSION);
    const bool saved = folder_make(folder, problems) && file_write(path.text, bytes, FILE_DURABLE, problems);
    return saved ? path : path_of("");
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

bool replay_folder_find_best(const char *folder, run_identity identity, replay_file *best) {
    arena memory = {0};
    diag_list ignored = {0};
    const folder_listing listing = replay_folder_list(folder, &memory);
    const seed_code code = seed_code_of(identity.seed);
    for (int i = 0; i < listing.count; i++) {
        replay_file found = {0};
        if (strstr(listing.names[i], code.text) &&
            replay_file_read(&found, path_join(folder, listing.names[i]).text, &ignored) &&
            replay_is_of(&found.run, identity) &&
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
