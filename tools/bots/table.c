#include "tools/bots/table.h"

#include "engine/base/json.h"
#include "engine/base/phrase.h"

enum { FORMAT = 1, WHOLE = 1000000 };

// One life, from the first level on, as the first tries predict it. Both are in parts of WHOLE.
typedef struct {
    int64_t finishes, levels_won;
} one_life;

static one_life life_of(const result_table *table, int skill) {
    one_life life = {WHOLE};
    for (int i = 0; i < table->count; i++) {
        const trial_tally *tally = &table->rows[i].trial.bots[skill];
        life.finishes = life.finishes * tally->first_wins / tally->runs;
        life.levels_won += life.finishes;
    }
    return life;
}

numeral table_tenths(int64_t numerator, int64_t denominator) {
    return denominator == 0 ? (numeral){"-"}
                            : numeral_fixed((numerator * 10 + denominator / 2) / denominator, 1);
}

static void write_row(buffer *out, const table_row *row, int number) {
    buffer_printf(out, "%3d %5s", number, table_tenths(trial_difficulty(&row->trial), 100).text);
    for (const trial_tally *tally = row->trial.bots; tally < row->trial.bots + SKILL_COUNT; tally++) {
        buffer_printf(out, " | %4d%% %5s %6s %5s", (tally->first_wins * 100 + tally->runs / 2) / tally->runs,
                      table_tenths(tally->tries, tally->runs).text,
                      table_tenths(tally->ticks, (int64_t)tally->wins * TICKS_PER_SECOND).text,
                      table_tenths(tally->undos, tally->runs).text);
    }
    buffer_printf(out, " | %s", row->name);
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        const trial_tally *tally = &row->trial.bots[skill];
        if (tally->wins < tally->runs) {
            buffer_printf(out, " (%s gave up %d of %d)", BOT_SKILLS[skill].name, tally->runs - tally->wins,
                          tally->runs);
        }
    }
    buffer_append_text(out, "\n");
}

void table_write_text(buffer *out, const result_table *table) {
    buffer_printf(out, "%9s", "");
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        buffer_printf(out, " | %-24s", BOT_SKILLS[skill].name);
    }
    buffer_append_text(out, " |\n  # diff.");
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        buffer_append_text(out, " | first tries time/s undos");
    }
    buffer_append_text(out, " | level\n");
    for (int i = 0; i < table->count; i++) {
        write_row(out, &table->rows[i], i + 1);
    }
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        const one_life life = life_of(table, skill);
        buffer_printf(out, "On one life, %s wins %s levels in a row, and all of them %s%% of the time.\n",
                      BOT_SKILLS[skill].name, table_tenths(life.levels_won, WHOLE).text,
                      table_tenths(life.finishes * 100, WHOLE).text);
    }
    if (table->slowest_deal_micros > 0) {
        buffer_printf(out, "The slowest deal took %s ms.\n",
                      table_tenths(table->slowest_deal_micros, 1000).text);
    }
}

static void write_tally(json_writer *json, const char *name, const trial_tally *tally) {
    json_open_object(json, name);
    json_ratio(json, "first_try", tally->first_wins, tally->runs);
    json_ratio(json, "won", tally->wins, tally->runs);
    json_ratio(json, "tries", tally->tries, tally->runs);
    if (tally->wins > 0) {
        json_ratio(json, "seconds", tally->ticks, (int64_t)tally->wins * TICKS_PER_SECOND);
    } else {
        json_null(json, "seconds");
    }
    json_ratio(json, "undos", tally->undos, tally->runs);
    json_close_object(json);
}

void table_write_json(buffer *out, const result_table *table) {
    json_writer json = {.out = out};
    json_open_object(&json, NULL);
    json_int(&json, "format", FORMAT);
    json_open_array(&json, "levels");
    for (const table_row *row = table->rows; row < table->rows + table->count; row++) {
        json_open_object(&json, NULL);
        json_text(&json, "name", row->name);
        json_ratio(&json, "difficulty", trial_difficulty(&row->trial), 100);
        for (int skill = 0; skill < SKILL_COUNT; skill++) {
            write_tally(&json, BOT_SKILLS[skill].name, &row->trial.bots[skill]);
        }
        json_close_object(&json);
    }
    json_close_array(&json);
    json_open_object(&json, "one_life");
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        const one_life life = life_of(table, skill);
        json_open_object(&json, BOT_SKILLS[skill].name);
        json_ratio(&json, "levels_won", life.levels_won, WHOLE);
        json_ratio(&json, "finishes", life.finishes, WHOLE);
        json_close_object(&json);
    }
    json_close_object(&json);
    json_close_object(&json);
    buffer_append_text(out, "\n");
}
