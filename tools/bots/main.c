#include "engine/os/arguments.h"
#include "game/lang/lang.h"
#include "game/maze/level/endless/endless.h"
#include "game/maze/solver/autopilot/hunt.h"
#include "game/tower/level/tower_pack.h"
#include "tools/bots/hunt_table.h"
#include "tools/bots/relic_trials.h"
#include "tools/bots/table.h"
#include "tools/bots/tower_bots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char USAGE[] =
    "usage: labirent-bots PACK [--runs N] [--json] [--depths N | --daily | --relics]\n"
    "Three bots play each level of a pack, or one level file. docs/bots.md explains the figures.\n"
    "In a score pack with hunters, ten bots play each board: three by luring, and seven in other ways.\n"
    "In a tower pack, the autopilot plays each map, whole and with one skill taken away at a time.\n"
    "  --runs N    runs for each bot and level, 1 to 10000; 40 by default\n"
    "  --json      print one JSON object\n"
    "  --depths N  play the first N levels, up to 1000, of endless runs dealt from the pack\n"
    "  --daily     play the levels of daily runs dealt from the pack\n"
    "  --relics    play whole endless runs, and measure each relic and each pair; it prints no JSON\n";

enum { USUAL_RUNS = 40, MOST_RUNS = 10000, FIRST_DAY = 20454 }; // 2026-01-01
enum { EXIT_BAD_PACK = 1, EXIT_USAGE = 2 };

typedef struct {
    const char *path;
    int runs, depths;
    bool json, daily, relics;
} bot_options;

static bool read_count(const char *text, int most, int *out) {
    const bool digits = strlen(text) <= 5 && text[strspn(text, "0123456789")] == 0;
    *out = digits ? (int)strtol(text, NULL, 10) : 0;
    return *out >= 1 && *out <= most;
}

// `words` ends with NULL.
static bool read_options(char *const *words, bot_options *out) {
    *out = (bot_options){.runs = USUAL_RUNS};
    enum { RUNS, DEPTHS, JSON, DAILY, RELICS };
    static const argument_option OPTIONS[] = {[RUNS] = {"--runs", .takes_value = true},
                                              [DEPTHS] = {"--depths", .takes_value = true},
                                              [JSON] = {"--json"},
                                              [DAILY] = {"--daily"},
                                              [RELICS] = {"--relics"}};
    argument_reader reader = {words, OPTIONS, COUNT_OF(OPTIONS)};
    bool ok = true;
    for (argument next; ok && arguments_next(&reader, &next);) {
        if (next.kind != ARGUMENT_OPTION || strchr(next.text, '=')) {
            ok = !out->path && next.text[0] != '-';
            out->path = next.text;
        } else if (next.option == RUNS) {
            ok = read_count(next.value, MOST_RUNS, &out->runs);
        } else if (next.option == DEPTHS) {
            ok = read_count(next.value, PACK_MAX_LEVELS, &out->depths);
        } else if (next.option == RELICS) {
            out->relics = true;
        } else {
            *(next.option == JSON ? &out->json : &out->daily) = true;
        }
    }
    return ok && out->path && !(out->daily && out->depths > 0) &&
           !(out->relics && (out->daily || out->depths > 0 || out->json));
}

static void try_level(const bot_options *options, const maze_level *level, trial_context *context,
                      table_row *row) {
    cost_map_build(&context->map, level);
    for (int run = 0; run < options->runs; run++) {
        trial_run(&row->trial, context, run);
    }
}

// Each run has a seed or a date of its own. Returns the processor time of the slowest deal.
static int64_t try_dealt(const bot_options *options, const maze_pack *pack, int index, trial_context *context,
                         table_row *row) {
    clock_t slowest = 0;
    for (int run = 0; run < options->runs; run++) {
        const clock_t began = clock();
        const dealt_level dealt = options->daily ? daily_deal(pack, FIRST_DAY + run, index)
                                                 : endless_deal(pack, (uint32_t)run, index);
        const clock_t taken = clock() - began;
        slowest = taken > slowest ? taken : slowest;
        const char *name = pack->scenery[dealt.recipe].name;
        row->name = run == 0 || row->name == name ? name : "various";
        cost_map_build(&context->map, &dealt.level);
        trial_run(&row->trial, context, run * PACK_MAX_LEVELS + index);
    }
    return (int64_t)slowest * 1000000 / CLOCKS_PER_SEC;
}

static bool try_pack(const bot_options *options, const maze_pack *pack, trial_context *context, buffer *out) {
    if (hunt_pilot_suits(pack->levels)) {
        return hunt_table_write(pack, options->runs, options->json, out);
    }
    const int dealt = options->daily ? DAILY_LEVELS : options->depths;
    const int count = dealt > 0 ? dealt : pack->count;
    table_row *rows = calloc((size_t)count, sizeof *rows);
    if (!rows) {
        return false;
    }
    result_table table = {rows, count};
    for (int i = 0; i < count; i++) {
        if (dealt > 0) {
            const int64_t micros = try_dealt(options, pack, i, context, &rows[i]);
            table.slowest_deal_micros =
                micros > table.slowest_deal_micros ? micros : table.slowest_deal_micros;
        } else {
            rows[i].name = pack->scenery[i].name;
            try_level(options, &pack->levels[i], context, &rows[i]);
        }
    }
    (options->json ? table_write_json : table_write_text)(out, &table);
    free(rows);
    return !out->failed;
}

static bool play_towers(const bot_options *options, diag_list *problems) {
    buffer out = {0};
    const bool played = tower_bots_play(options->path, options->runs, options->json, &out, problems);
    fputs(played ? buffer_text(&out) : "", stdout);
    buffer_free(&out);
    return played;
}

static bool play(const bot_options *options, diag_list *problems) {
    if (options->depths == 0 && !options->daily && tower_pack_is_meant(options->path)) {
        return play_towers(options, problems);
    }
    maze_pack pack;
    if (!maze_pack_load(&pack, options->path, problems)) {
        return false;
    }
    buffer out = {0};
    trial_context context = {plan_scratch_create()};
    const bool played = options->relics ? relic_trials_play(&pack, options->runs, &out)
                                        : context.scratch && try_pack(options, &pack, &context, &out);
    fputs(played ? buffer_text(&out) : "", stdout);
    plan_scratch_destroy(context.scratch);
    buffer_free(&out);
    maze_pack_free(&pack);
    return played || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

int main(int argc, char **argv) {
    bot_options options;
    const bool wants_help = argc == 2 && strcmp(argv[1], "--help") == 0;
    if (wants_help || argc < 1 || !read_options(argv + 1, &options)) {
        fputs(USAGE, wants_help ? stdout : stderr);
        return wants_help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    lang_set languages = {0};
    diag_list problems = {0};
    bool ok = lang_load(&languages, &problems);
    if (ok) {
        problems.phrases = &languages.books[LANG_ENGLISH];
        ok = play(&options, &problems);
    }
    for (int i = 0; i < problems.count; i++) {
        fprintf(stderr, "%s\n", diag_line(&problems, &problems.items[i]).text);
    }
    diag_free(&problems);
    lang_free(&languages);
    return ok ? EXIT_SUCCESS : EXIT_BAD_PACK;
}
