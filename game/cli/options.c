#include "game/cli/options.h"

#include "engine/base/text.h"
#include "engine/os/arguments.h"
#include "engine/os/time/days.h"
#include "game/chat/source.h"
#include "game/core/replay/seed_code.h"
#include "game/core/session/games.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SECONDS = 24 * 60 * 60, FASTEST_RATE = 500 };

static const option_info OPTIONS[OPTION_COUNT] = {
    [OPTION_GAME] = {"--game", NULL, "value.game", "option.game"},
    [OPTION_LEVEL] = {"--level", NULL, "value.path", "option.level"},
    [OPTION_ART] = {"--level", NULL, "value.path", "option.art"},
    [OPTION_SEED] = {"--seed", NULL, "value.number", "option.seed"},
    [OPTION_DAILY] = {"--daily", NULL, "value.date", "option.daily"},
    [OPTION_SCREEN] = {"--screen", NULL, "value.name", "option.screen"},
    [OPTION_AT] = {"--at", NULL, "value.seconds", "option.at"},
    [OPTION_SIZE] = {"--size", NULL, "value.size", "option.size"},
    [OPTION_QUALITY] = {"--quality", NULL, "value.quality", "option.quality"},
    [OPTION_FPS] = {"--fps", NULL, "value.number", "option.fps"},
    [OPTION_FROM] = {"--from", NULL, "value.seconds", "option.from"},
    [OPTION_TO] = {"--to", NULL, "value.seconds", "option.to"},
    [OPTION_LAST] = {"--last", NULL, "value.seconds", "option.last"},
    [OPTION_BEST] = {"--best", NULL, "value.seconds", "option.best"},
    [OPTION_GAME_MUSIC_ONLY] = {"--game-music-only", NULL, NULL, "option.game_music_only"},
    [OPTION_FULLSCREEN] = {"--fullscreen", NULL, NULL, "option.fullscreen"},
    [OPTION_STATUS] = {"--status", NULL, "value.file", "option.status"},
    [OPTION_CHAT] = {"--chat", NULL, "value.source", "option.chat"},
    [OPTION_NO_AUDIO] = {"--no-audio", NULL, NULL, "option.no_audio"},
    [OPTION_NO_GAMEPAD] = {"--no-gamepad", NULL, NULL, "option.no_gamepad"},
    [OPTION_OUTPUT] = {"--output", "-o", "value.file", "option.output"},
    [OPTION_RECORD] = {"--record", NULL, "value.file", "option.record"},
    [OPTION_JSON] = {"--json", NULL, NULL, "option.json"},
    [OPTION_LIST] = {"--list", NULL, NULL, "option.list"},
    [OPTION_TILED] = {"--tiled", NULL, NULL, "option.tiled"},
    [OPTION_USER_DIR] = {"--user-dir", NULL, "value.folder", "option.user_dir"},
    [OPTION_LANG] = {"--lang", NULL, "value.language", "option.lang"},
    [OPTION_VERSION] = {"--version", NULL, NULL, "option.version"},
    [OPTION_HELP] = {"--help", "-h", NULL, "option.help"},
};

const game_kind *option_game(option_id id) {
    const int index = ((int)id - OPTION_OF_GAMES) / GAME_MOST_OPTIONS;
    return id >= OPTION_OF_GAMES && index < games_index(NULL) ? games_at(index) : NULL;
}

static int place_in_game(option_id id) {
    return ((int)id - OPTION_OF_GAMES) % GAME_MOST_OPTIONS;
}

static const game_option *game_option_at(option_id id) {
    const game_kind *game = option_game(id);
    return game && place_in_game(id) < game->preferences->option_count
               ? &game->preferences->options[place_in_game(id)]
               : NULL;
}

option_info option_describe(option_id id) {
    const game_option *own = game_option_at(id);
    return own ? (option_info){own->name, NULL, own->value, own->help} : OPTIONS[id];
}

// A decimal number, with a point or a comma, in millionths.
static bool read_micros(const char *text, uint32_t most, int64_t *micros) {
    uint32_t whole = 0;
    const bool is_fraction = (*text == '.' || *text == ',') && text[1]; // as .6
    if (!is_fraction && !text_take_number(&text, most, &whole)) {
        return false;
    }
    *micros = (int64_t)whole * MICROS_IN_ONE;
    if (*text == '.' || *text == ',') {
        for (int64_t place = MICROS_IN_ONE / 10; *++text >= '0' && *text <= '9'; place /= 10) {
            *micros += (*text - '0') * place;
        }
    }
    return !*text && *micros <= (int64_t)most * MICROS_IN_ONE;
}

static bool read_seconds(const char *text, int64_t *micros, diag_list *problems) {
    return !text || read_micros(text, LONGEST_SECONDS, micros) ||
           DIAG_FAIL(problems, NOWHERE, "usage.bad_seconds", text, NUMERAL(LONGEST_SECONDS));
}

// Which part of a replay becomes the video.
static bool read_stretch(options *out, diag_list *problems) {
    const char *from = out->given[OPTION_FROM], *to = out->given[OPTION_TO];
    const char *last = out->given[OPTION_LAST], *best = out->given[OPTION_BEST];
    if ((last != NULL) + (best != NULL) + (from || to) > 1) {
        return DIAG_FAIL(problems, NOWHERE, "usage.two_stretches");
    }
    if (!read_seconds(from, &out->from_micros, problems) || !read_seconds(to, &out->to_micros, problems) ||
        !read_seconds(last ? last : best, &out->length_micros, problems)) {
        return false;
    }
    if ((last || best) && out->length_micros == 0) {
        return DIAG_FAIL(problems, NOWHERE, "usage.no_length",
                         OPTIONS[last ? OPTION_LAST : OPTION_BEST].name);
    }
    return !from || !to || out->from_micros < out->to_micros ||
           DIAG_FAIL(problems, NOWHERE, "usage.to_before_from", to, from);
}

static bool read_rate(const char *text, video_rate *rate) {
    int64_t micros = 0;
    if (!read_micros(text, FASTEST_RATE, &micros) || micros < MICROS_IN_ONE) {
        return false;
    }
    // 23.976, 29.97 and 59.94 are short for television's rates, which editors expect exactly.
    const int thousandths = (int)((micros + 500) / 1000);
    const int whole = (thousandths + 999) / 1000;
    const bool television = whole % 6 == 0 && whole >= 24 && abs(thousandths - whole * 1000000 / 1001) <= 5;
    *rate = television ? (video_rate){whole * 1000, 1001} : (video_rate){thousandths, 1000};
    return true;
}

static bool read_seed(const char *text, run_desc *run, diag_list *problems) {
    static const char *const FAULTS[] = {[SEED_CODE_MALFORMED] = "usage.bad_seed",
                                         [SEED_CODE_MISTYPED] = "seed.mistyped",
                                         [SEED_CODE_NEWER] = "seed.newer"};
    const seed_code_verdict verdict = text_read_number(text, UINT32_MAX, &run->seed)
                                          ? SEED_CODE_GOOD
                                          : seed_code_read(text, &run->seed, &run->rules.generation);
    return verdict == SEED_CODE_GOOD ||
           DIAG_FAIL(problems, NOWHERE, FAULTS[verdict], text, NUMERAL(UINT32_MAX));
}

static bool read_quality(const char *text, quality_choice *quality, diag_list *problems) {
    *quality = strcmp(text, "low") == 0 ? CHOSEN_LOW : CHOSEN_HIGH;
    return *quality == CHOSEN_LOW || strcmp(text, "high") == 0 ||
           DIAG_FAIL(problems, NOWHERE, "usage.bad_quality", text);
}

static bool read_game_options(options *out, diag_list *problems) {
    for (option_id id = OPTION_OF_GAMES; option_game(id); id++) {
        const game_option *option = game_option_at(id);
        if (out->given[id] && option->check && !option->check(out->given[id], problems)) {
            return false;
        }
        game_options *own = &out->launch.options[games_index(option_game(id))];
        own->given[place_in_game(id)] = out->given[id];
        own->has_moment = out->given[OPTION_AT] != NULL;
    }
    return true;
}

static bool read_values(options *out, diag_list *problems) {
    const char *const *given = out->given;
    lang_id language = LANG_TURKISH;
    if (given[OPTION_SEED] && !read_seed(given[OPTION_SEED], &out->launch.seeded, problems)) {
        return false;
    }
    if (given[OPTION_DAILY] && strcmp(given[OPTION_DAILY], "today") == 0) {
        out->launch.day = day_today();
    } else if (given[OPTION_DAILY] && !day_read(given[OPTION_DAILY], &out->launch.day)) {
        return DIAG_FAIL(problems, NOWHERE, "usage.bad_date", given[OPTION_DAILY]);
    }
    if (given[OPTION_DAILY] && given[OPTION_SEED]) {
        return DIAG_FAIL(problems, NOWHERE, "usage.daily_seed");
    }
    if (given[OPTION_SIZE] && !text_read_size(given[OPTION_SIZE], &out->width, &out->height)) {
        return DIAG_FAIL(problems, NOWHERE, "usage.bad_size", given[OPTION_SIZE], NUMERAL(TEXT_LARGEST_SIDE));
    }
    if (given[OPTION_QUALITY] && !read_quality(given[OPTION_QUALITY], &out->launch.quality, problems)) {
        return false;
    }
    int64_t at_micros = 0;
    if (!read_seconds(given[OPTION_AT], &at_micros, problems) || !read_stretch(out, problems)) {
        return false;
    }
    out->at_ticks = ticks_of_micros(at_micros);
    if (given[OPTION_FPS] && !read_rate(given[OPTION_FPS], &out->rate)) {
        return DIAG_FAIL(problems, NOWHERE, "usage.bad_fps", given[OPTION_FPS], NUMERAL(FASTEST_RATE));
    }
    if (given[OPTION_LANG] && !lang_from_code(given[OPTION_LANG], &language)) {
        return DIAG_FAIL(problems, NOWHERE, "usage.bad_language", given[OPTION_LANG]);
    }
    if (given[OPTION_CHAT] && !chat_source_read(given[OPTION_CHAT], &(chat_source){0})) {
        return DIAG_FAIL(problems, NOWHERE, "usage.bad_chat", given[OPTION_CHAT]);
    }
    out->launch.chat = given[OPTION_CHAT];
    out->launch.has_seed = given[OPTION_SEED] != NULL;
    out->launch.keeps_language = given[OPTION_LANG] != NULL;
    out->launch.pack = given[OPTION_LEVEL];
    out->launch.game = given[OPTION_GAME] ? games_find(given[OPTION_GAME]) : NULL;
    return games_find(given[OPTION_GAME]) ||
           DIAG_FAIL(problems, NOWHERE, "usage.bad_game", given[OPTION_GAME], games_names(ALL_GAMES).text);
}

bool options_find_language(char *const *arguments, lang_id *out) {
    const argument_option language = {OPTIONS[OPTION_LANG].name, .takes_value = true};
    argument_reader reader = {arguments, &language, 1};
    bool found = false;
    for (argument next; arguments_next(&reader, &next); reader.only_words = false) {
        found = next.option == 0 ? lang_from_code(next.value, out) : found;
    }
    return found;
}

bool options_parse(options *out, char *const *arguments, diag_list *problems) {
    *out = (options){0};
    argument_option known[OPTION_COUNT];
    int ids[OPTION_COUNT], count = 0;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const option_info option = option_describe((option_id)id);
        if (option.name) {
            known[count] = (argument_option){option.name, option.short_name, option.value != NULL};
            ids[count++] = id;
        }
    }
    argument_reader reader = {arguments, known, count};
    for (argument next; arguments_next(&reader, &next);) {
        if (next.kind == ARGUMENT_UNKNOWN || next.kind == ARGUMENT_UNWANTED_VALUE) {
            return DIAG_FAIL(problems, NOWHERE, "usage.unknown_option", next.text);
        }
        if (next.kind == ARGUMENT_MISSING_VALUE) {
            return DIAG_FAIL(problems, NOWHERE, "usage.missing_value", known[next.option].name);
        }
        if (next.kind == ARGUMENT_OPTION) {
            out->given[ids[next.option]] = known[next.option].takes_value ? next.value : next.text;
        } else if (next.kind == ARGUMENT_WORD && out->word_count < MOST_WORDS) {
            out->words[out->word_count++] = next.text;
        }
    }
    return read_values(out, problems) && read_game_options(out, problems);
}
