#include "tools/bots/hunt_table.h"

#include "tools/bots/hunt_bot.h"
#include "tools/bots/table.h"

#include <stdlib.h>

enum { NOVICE, AVERAGE, EXPERT };

static const struct {
    const char *name;
    int skill;
    hunt_tactic tactic;
} BOTS[] = {
    {"novice", NOVICE, TACTIC_LURE},     {"average", AVERAGE, TACTIC_LURE}, {"expert", EXPERT, TACTIC_LURE},
    {"idle", AVERAGE, TACTIC_IDLE},      {"flees", AVERAGE, TACTIC_FLEE},   {"spams", AVERAGE, TACTIC_SPAM},
    {"circles", AVERAGE, TACTIC_CIRCLE}, {"camps", AVERAGE, TACTIC_CAMP},   {"dashes", AVERAGE, TACTIC_DASH},
    {"dies", AVERAGE, TACTIC_DIE},
};

static void write_json(json_writer *json, int bot, const hunt_tally *tally) {
    json_open_object(json, BOTS[bot].name);
    json_int(json, "score", tally->score / tally->games);
    json_ratio(json, "crushes", tally->crushes, tally->games);
    json_ratio(json, "crushed", tally->crushed, tally->games);
    json_ratio(json, "seconds", tally->ticks, (int64_t)tally->games * TICKS_PER_SECOND);
    json_ratio(json, "deaths", tally->deaths, tally->games);
    if (BOTS[bot].tactic == TACTIC_LURE) {
        json_ratio(json, "no_escape", tally->unfair_deaths, max_int(tally->deaths, 1));
    }
    json_close_object(json);
}

static void write_row(buffer *out, int bot, const hunt_tally *tally) {
    buffer_printf(
        out, "  %-8s %7s %10s %8s %7s %11s\n", BOTS[bot].name, NUMERAL(tally->score / tally->games),
        table_tenths(tally->ticks, (int64_t)tally->crushes * TICKS_PER_SECOND).text,
        table_tenths(tally->crushed, tally->crushes).text, table_tenths(tally->deaths, tally->games).text,
        table_tenths(100LL * tally->unfair_deaths, BOTS[bot].tactic == TACTIC_LURE ? tally->deaths : 0).text);
}

static void play_board(const maze_level *level, int games, hunt_scratch *scratch, json_writer *json,
                       buffer *out) {
    for (int bot = 0; bot < COUNT_OF(BOTS); bot++) {
        hunt_tally tally = {0};
        int seed = 1;
        do {
            hunt_bot_play(&(hunt_game){level, &BOT_SKILLS[BOTS[bot].skill], BOTS[bot].tactic, (uint32_t)seed},
                          scratch, &tally);
        } while (seed++ < games);
        if (json) {
            write_json(json, bot, &tally);
        } else {
            write_row(out, bot, &tally);
        }
    }
}

static void write_as_json(const maze_pack *pack, int games, hunt_scratch *scratch, buffer *out) {
    json_writer json = {out};
    json_open_object(&json, NULL);
    json_int(&json, "format", 1);
    json_int(&json, "runs", games);
    json_open_array(&json, "boards");
    for (int i = 0; i < pack->count; i++) {
        json_open_object(&json, NULL);
        json_text(&json, "name", pack->scenery[i].name);
        play_board(&pack->levels[i], games, scratch, &json, out);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
    buffer_append_text(out, "\n");
}

bool hunt_table_write(const maze_pack *pack, int games, bool as_json, buffer *out) {
    hunt_scratch *scratch = hunt_scratch_create();
    if (!scratch) {
        return false;
    }
    if (as_json) {
        write_as_json(pack, games, scratch, out);
    }
    for (int i = 0; i < pack->count && !as_json; i++) {
        buffer_printf(out, "%s\n  bot        score  s a crush  at once  deaths  no escape %%\n",
                      pack->scenery[i].name);
        play_board(&pack->levels[i], games, scratch, NULL, out);
    }
    free(scratch);
    return !out->failed;
}
