#include "tools/bots/tower_bots.h"

#include "engine/base/json.h"
#include "engine/os/files/folders.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/autopilot.h"

#include <stdlib.h>

enum { MOST_WAVES = 300, MOST_POLICIES = 3 + TOWER_MAX_KINDS };

typedef struct {
    os_path name;
    tower_handicap handicap;
    int least, median, most; // of the waves in which its runs ended
} policy;

typedef struct {
    int runs;
    int *last_waves;
    tower_state *state;
} trial_scratch;

static int list_policies(const tower_course *course, const tower_scenery *scenery, policy *out) {
    int count = 0;
    out[count++] = (policy){path_of("mix")};
    out[count++] = (policy){path_of("no_merging"), {.never_merges = true}};
    out[count++] = (policy){path_of("random_placement"), {.places_blindly = true}};
    for (int i = 0; i < course->kind_count; i++) {
        out[count++] =
            (policy){path_with_suffix("only_", scenery->kinds[i].id), {.banned_kinds = ~(1U << i)}};
    }
    return count;
}

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void try_policy(policy *bot, const tower_course *course, const trial_scratch *scratch) {
    for (int run = 0; run < scratch->runs; run++) {
        tower_start(scratch->state, course, (uint32_t)run + 1);
        tower_autoplay(scratch->state, &bot->handicap, course->balance.first_wave + MOST_WAVES - 1);
        scratch->last_waves[run] = scratch->state->wave.number;
    }
    qsort(scratch->last_waves, (size_t)scratch->runs, sizeof *scratch->last_waves, by_value);
    bot->least = scratch->last_waves[0];
    bot->median = scratch->last_waves[scratch->runs / 2];
    bot->most = scratch->last_waves[scratch->runs - 1];
}

static void write_json(const char *name, const policy *bots, int count, json_writer *json) {
    json_open_object(json, NULL);
    json_text(json, "name", name);
    for (const policy *bot = bots; bot < bots + count; bot++) {
        json_open_object(json, bot->name.text);
        json_int(json, "median", bot->median);
        json_int(json, "least", bot->least);
        json_int(json, "most", bot->most);
        json_close_object(json);
    }
    json_close_object(json);
}

static void write_text(const char *name, const policy *bots, int count, buffer *out) {
    buffer_printf(out, "%s\n  %-25s %6s %5s %5s  %s\n", name, "last wave of", "median", "least", "most",
                  "mix leads by");
    for (const policy *bot = bots; bot < bots + count; bot++) {
        buffer_printf(out, "  %-25s %6d %5d %5d", bot->name.text, bot->median, bot->least, bot->most);
        if (bot > bots) {
            buffer_printf(out, "  %11d%%", 100 * (bots->median - bot->median) / bot->median);
        }
        buffer_append_text(out, "\n");
    }
}

static void try_maps(const tower_pack *pack, const trial_scratch *scratch, json_writer *json, buffer *out) {
    for (int i = 0; i < pack->count; i++) {
        policy bots[MOST_POLICIES];
        const int count = list_policies(&pack->courses[i], &pack->scenery[i], bots);
        for (int j = 0; j < count; j++) {
            try_policy(&bots[j], &pack->courses[i], scratch);
        }
        if (json) {
            write_json(pack->scenery[i].name, bots, count, json);
        } else {
            write_text(pack->scenery[i].name, bots, count, out);
        }
    }
}

static void try_maps_as_json(const tower_pack *pack, const trial_scratch *scratch, buffer *out) {
    json_writer json = {out};
    json_open_object(&json, NULL);
    json_int(&json, "format", 1);
    json_int(&json, "runs", scratch->runs);
    json_open_array(&json, "maps");
    try_maps(pack, scratch, &json, out);
    json_close_array(&json);
    json_close_object(&json);
    buffer_append_text(out, "\n");
}

bool tower_bots_play(const char *path, int runs, bool as_json, buffer *out, diag_list *problems) {
    const os_path lender = path_join(folders_data("labirent").text, "levels/kule");
    tower_pack pack;
    if (!tower_pack_load(&pack, &(tower_pack_desc){path, lender.text}, problems)) {
        return false;
    }
    const trial_scratch scratch = {runs, ARENA_NEW(&pack.memory, int, runs),
                                   ARENA_NEW(&pack.memory, tower_state, 1)};
    const bool has_memory = scratch.last_waves && scratch.state;
    if (has_memory && as_json) {
        try_maps_as_json(&pack, &scratch, out);
    } else if (has_memory) {
        try_maps(&pack, &scratch, NULL, out);
    }
    tower_pack_free(&pack);
    return (has_memory && !out->failed) || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}
