#include "engine/base/ini/key.h"

#include "engine/base/ini/key_text.h"
#include "engine/base/ini/spelling.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

typedef struct {
    const key_desc *key;
    const char *name, *text; // as the file has them
    char *field;
    diag_place place;
    diag_list *problems;
} assignment;

static bool refuse(const assignment *job, const char *phrase_key) {
    const key_desc *key = job->key;
    return DIAG_FAIL(job->problems, job->place, phrase_key, job->name, job->text,
                     key->least ? key->least : "", key->most ? key->most : "");
}

static int64_t limit_of(const char *text) {
    int64_t millionths = 0;
    value_ratio(text, &millionths);
    return millionths;
}

static bool is_in_range(const key_desc *key, int64_t millionths) {
    return millionths >= limit_of(key->least) && millionths <= limit_of(key->most);
}

static bool parse_plain(const key_desc *key, const char *text, int64_t *millionths) {
    switch (key->type) {
    case KEY_SECONDS:
        return value_seconds(text, millionths);
    case KEY_RATIO:
        return value_ratio(text, millionths);
    default:
        return value_whole(text, millionths);
    }
}

static bool parse_grouped(const key_desc *key, const char *text, int64_t *millionths) {
    char ungrouped[VALUE_MAX_TEXT];
    return value_ungroup(text, ungrouped) && parse_plain(key, ungrouped, millionths);
}

// The separator of 1,500 marks decimals if the key can take the result, and otherwise thousands.
bool key_read_number(const key_desc *key, const char *text, int64_t *millionths) {
    const bool plain = parse_plain(key, text, millionths);
    int64_t grouped = 0;
    if (!(plain && is_in_range(key, *millionths)) && parse_grouped(key, text, &grouped) &&
        is_in_range(key, grouped)) {
        *millionths = grouped;
        return true;
    }
    return plain;
}

// Never with exactly three decimals, which would be ambiguous again.
static numeral spell_number(int64_t millionths) {
    const bool has_three = millionths % 1000 == 0 && millionths % 10000 != 0;
    return has_three ? numeral_fixed(millionths / 100, 4) : numeral_trimmed(millionths, 6);
}

static void warn_if_ambiguous(const assignment *job, int64_t taken) {
    const key_desc *key = job->key;
    int64_t decimal = 0;
    int64_t grouped = 0;
    if (!parse_grouped(key, job->text, &grouped) || !is_in_range(key, grouped)) {
        return;
    }
    const bool has_decimal = parse_plain(key, job->text, &decimal) ||
                             (value_ratio(job->text, &decimal) && decimal % VALUE_ONE == 0);
    if (has_decimal && is_in_range(key, decimal)) {
        DIAG_WARN(job->problems, job->place, "key.ambiguous_number", job->name, job->text,
                  spell_number(decimal).text, spell_number(grouped).text, spell_number(taken).text);
    }
}

static bool parse_number(const assignment *job, int64_t *millionths) {
    if (key_read_number(job->key, job->text, millionths)) {
        warn_if_ambiguous(job, *millionths);
        return true;
    }
    switch (job->key->type) {
    case KEY_SECONDS:
        return refuse(job, "key.not_seconds");
    case KEY_RATIO:
        return refuse(job, "key.not_ratio");
    default:
        return refuse(job, job->key->may_be_off ? "key.not_whole_or_off" : "key.not_whole");
    }
}

static bool check_range(const assignment *job, int64_t millionths) {
    const key_desc *key = job->key;
    if (millionths < limit_of(key->least)) {
        return refuse(job, key->below_least ? key->below_least : "key.range");
    }
    return millionths <= limit_of(key->most) ||
           refuse(job, key->type == KEY_FORMAT ? "key.newer_format" : "key.range");
}

static int64_t in_stored_units(const assignment *job, int64_t millionths) {
    const key_type type = job->key->type;
    const int64_t scale = type == KEY_SECONDS ? TICKS_PER_SECOND : type == KEY_RATIO ? 100 : 1;
    const int64_t units = (millionths * scale + (millionths < 0 ? -VALUE_ONE : VALUE_ONE) / 2) / VALUE_ONE;
    // Nobody can tell a time from the nearest tick, unless it vanishes.
    if (units * VALUE_ONE != millionths * scale && (type == KEY_RATIO || units == 0)) {
        DIAG_WARN(job->problems, job->place, "key.rounded", job->name, job->text,
                  numeral_fixed(units, 2).text);
    }
    return units;
}

static bool store_number(const assignment *job) {
    bool on = true;
    int64_t number = KEY_OFF;
    if (!job->key->may_be_off || !value_switch(job->text, &on) || on) {
        if (!parse_number(job, &number) || !check_range(job, number)) {
            return false;
        }
        number = in_stored_units(job, number);
    }
    if (job->key->type == KEY_LARGE) {
        *(int64_t *)job->field = number;
    } else {
        *(int *)job->field = (int)number;
    }
    return true;
}

static bool store_switch(const assignment *job) {
    bool on = job->text[0] == '1';
    if (strcmp(job->text, "0") != 0 && strcmp(job->text, "1") != 0 && !value_switch(job->text, &on)) {
        return refuse(job, "key.not_switch");
    }
    *(bool *)job->field = on;
    return true;
}

static bool store_choice(const assignment *job) {
    const char *const *choices = job->key->choices;
    for (int i = 0; choices[i]; i++) {
        if (text_same(spelling_british(job->text).text, choices[i])) {
            *(int *)job->field = i;
            return true;
        }
    }
    buffer list = {0};
    for (int i = 0; choices[i]; i++) {
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", choices[i]);
    }
    DIAG_FAIL(job->problems, job->place, "key.not_choice", job->name, job->text, buffer_text(&list));
    buffer_free(&list);
    return false;
}

static bool store_colour(const assignment *job) {
    const key_desc *key = job->key;
    uint32_t *rgb = (uint32_t *)job->field;
    return value_colour(job->text, rgb) || value_colour_name(job->text, rgb) ||
           refuse(job, key->not_colour ? key->not_colour : "key.not_colour");
}

static bool store_text(const assignment *job) {
    int64_t length = 0;
    for (const char *cursor = job->text; utf8_next(&cursor);) {
        length++;
    }
    if (job->key->most && length * VALUE_ONE > limit_of(job->key->most)) {
        return DIAG_FAIL(job->problems, job->place, "key.too_long", job->name, NUMERAL(length),
                         job->key->most);
    }
    *(const char **)job->field = length > 0 ? job->text : NULL;
    return true;
}

static bool says_none(const char *text) {
    bool on = true;
    return !text[0] || (value_switch(text, &on) && !on);
}

static bool store_file(const assignment *job) {
    *(const char **)job->field = says_none(job->text) ? NULL : job->text;
    return true;
}

static bool store_figure(const assignment *job) {
    key_figure figure = {0};
    if (strchr(job->text, '.')) {
        figure.file = job->text;
    } else if (!says_none(job->text)) {
        const emoji_count found = value_emoji(job->text, &figure.emoji);
        if (found != EMOJI_ONE) {
            return refuse(job, found == EMOJI_SEVERAL ? "key.emoji_sequence" : "key.not_figure");
        }
        key_check_emoji(figure.emoji, job->place, job->problems);
    }
    *(key_figure *)job->field = figure;
    return true;
}

static bool store_cell(const assignment *job) {
    if (job->key->may_be_off && says_none(job->text)) {
        *(value_pair *)job->field = (value_pair){KEY_CELL_OFF, KEY_CELL_OFF};
        return true;
    }
    return value_cell(job->text, (value_pair *)job->field) || refuse(job, "key.not_cell");
}

static bool store_token(const assignment *job) {
    if (!job->text[0]) {
        return refuse(job, "key.no_value");
    }
    switch (job->key->type) {
    case KEY_SWITCH:
        return store_switch(job);
    case KEY_CHOICE:
        return store_choice(job);
    case KEY_COLOUR:
        return store_colour(job);
    case KEY_CELL:
        return store_cell(job);
    default:
        return store_number(job);
    }
}

bool key_store(const key_desc *key, const ini_entry *entry, void *values, diag_place place,
               diag_list *problems) {
    assignment job = {key, entry->key, entry->value, (char *)values + key->offset, place, problems};
    if (key->type == KEY_TEXT || key->type == KEY_LOCAL_TEXT) {
        if (key_is_prose(key)) {
            key_check_prose(entry, place, problems);
        }
        return store_text(&job);
    }
    if (key->type == KEY_FILE || key->type == KEY_FIGURE) {
        return key->type == KEY_FILE ? store_file(&job) : store_figure(&job);
    }
    if (key->type == KEY_PATH) { // it may be longer than any other token
        return value_cells(entry->value, (value_path *)job.field) ||
               DIAG_FAIL(problems, place, "key.not_path", job.name, job.text, NUMERAL(VALUE_PATH_MOST));
    }
    // Only text can hold ; or a later #, so here they begin a comment even with no blank beside them.
    const char *start = text_skip_blanks(entry->value);
    const size_t length = text_trimmed_length(start, *start ? 1 + strcspn(start + 1, ";#") : 0);
    char token[VALUE_MAX_TEXT];
    const bool whole = length < sizeof token;
    utf8_copy(token, whole ? length + 1 : sizeof token, start);
    value_make_plain(token);
    job.text = token;
    return whole ? store_token(&job) : refuse(&job, "key.value_too_long");
}
