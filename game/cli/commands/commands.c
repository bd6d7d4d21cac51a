#include "game/cli/commands/commands.h"

#include "engine/base/utf8.h"
#include "engine/gfx/backdrop/shader_policy.h"
#include "engine/os/files/file.h"
#include "engine/os/process/process.h"
#include "game/core/session/games.h"

#include <stdio.h>
#include <string.h>

// As --help lists them: for players, then for makers of levels, then for scripts.
static const command *const COMMANDS[] = {&PLAY_COMMAND, &WATCH_COMMAND, &RENDER_COMMAND, &VERIFY_COMMAND,
                                          &EDIT_COMMAND, &NEW_COMMAND,   &CHECK_COMMAND,  &SOLVE_COMMAND,
                                          &PACK_COMMAND, &SIM_COMMAND,   &SHOT_COMMAND};
static const option_set ALWAYS_TAKEN = TAKES(LANG) | TAKES(USER_DIR) | TAKES(HELP);

static bool in_set(option_set set, int id) {
    return set >> id & 1U;
}

// printf's widths count bytes, and Turkish letters have two.
static void print_entry(const char *term, const char *meaning) {
    enum { TERM_COLUMNS = 24 };
    int length = 0;
    for (const char *cursor = term; utf8_next(&cursor);) {
        length++;
    }
    printf("  %s%*s%s\n", term, max_int(2, TERM_COLUMNS - length), "", meaning);
}

static phrase option_term(const phrasebook *phrases, int id, bool in_full) {
    const option_info option = option_describe((option_id)id);
    const bool both = in_full && option.short_name;
    phrase term;
    snprintf(term.text, sizeof term.text, "%s%s%s%s%s", option.short_name ? option.short_name : option.name,
             both ? ", " : "", both ? option.name : "", option.value ? " " : "",
             option.value ? phrase_text(phrases, option.value) : "");
    return term;
}

static void print_help(const phrasebook *phrases, const command *about) {
    printf("%s labirent %s%s", phrase_text(phrases, "help.usage"), about->name, about->name[0] ? " " : "");
    if (about->operand) {
        printf("%s ", phrase_text(phrases, about->operand));
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (in_set(about->needs, id)) {
            printf("%s ", option_term(phrases, id, false).text);
        }
    }
    printf("%s\n\n%s\n", phrase_text(phrases, "help.any_options"), phrase_text(phrases, about->summary));
    if (about->details) {
        putchar('\n');
        for (int i = 0; about == &SIM_COMMAND && games_at(i); i++) {
            puts(phrase_text(phrases, games_at(i)->wording->sim_commands));
        }
        puts(phrase_text(phrases, about->details));
    }
    printf("\n%s\n", phrase_text(phrases, "help.options"));
    const phrase games = games_names(about->needs_packs ? GAMES_WITH_PACKS : ALL_GAMES);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (in_set(about->takes | about->needs | ALWAYS_TAKEN, id) && option_describe((option_id)id).name) {
            print_entry(option_term(phrases, id, true).text,
                        PHRASE(phrases, option_describe((option_id)id).help, games.text).text);
        }
    }
    if (about == &PLAY_COMMAND) {
        printf("\n%s\n", phrase_text(phrases, "help.commands"));
        for (int i = 1; i < COUNT_OF(COMMANDS); i++) {
            print_entry(COMMANDS[i]->name, phrase_text(phrases, COMMANDS[i]->summary));
        }
    }
}

static const command *find_command(const options *given, diag_list *problems) {
    if (given->word_count == 0) {
        return &PLAY_COMMAND;
    }
    for (int i = 1; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(given->words[0], COMMANDS[i]->name) == 0) {
            return COMMANDS[i];
        }
    }
    DIAG_FAIL(problems, NOWHERE, "usage.unknown_command", given->words[0]);
    return NULL;
}

static bool suits(const command *chosen, const options *given, diag_list *problems) {
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (given->given[id] && !in_set(chosen->takes | chosen->needs | ALWAYS_TAKEN, id)) {
            return DIAG_FAIL(problems, NOWHERE, "usage.foreign_option", option_describe((option_id)id).name);
        }
        if (!given->given[id] && in_set(chosen->needs, id) && !given->given[OPTION_LIST]) {
            return DIAG_FAIL(problems, NOWHERE, "usage.missing",
                             option_term(problems->phrases, id, false).text);
        }
    }
    const int words = chosen->operand ? 2 : 1;
    if (given->word_count > words) {
        return DIAG_FAIL(problems, NOWHERE, "usage.extra_word", given->words[words]);
    }
    return !chosen->operand || given->word_count == words ||
           DIAG_FAIL(problems, NOWHERE, "usage.missing", phrase_text(problems->phrases, chosen->operand));
}

const game_kind *commands_game(const app *program) {
    const game_kind *game = NULL;
    if (program->launch.pack && !program->launch.game) {
        diag_list ignored = {.phrases = app_phrases(program)}; // opening the pack reports them
        game = games_for_pack(app_pack_path(program).text, &ignored);
        diag_free(&ignored);
    }
    return game ? game : app_game(program);
}

bool commands_load_named_settings(app *program, const options *given) {
    const bool named = given->given[OPTION_USER_DIR] != NULL;
    program->storage.read_only = true;
    if (named) {
        app_load_settings(program);
    }
    return named;
}

static bool suits_game(const command *chosen, const game_kind *game, const options *given,
                       diag_list *problems) {
    if (game_is_scene(game) && chosen->needs_packs) {
        return DIAG_FAIL(problems, NOWHERE, "usage.not_for_game", chosen->name, game->name);
    }
    const option_set packs = game_is_scene(game) ? TAKES(LEVEL) | TAKES(RECORD) : 0;
    const option_set unfit = packs | (game->packs && game->packs->endless_pack ? 0 : TAKES(DAILY));
    for (int id = 0; id < OPTION_COUNT; id++) {
        const game_kind *owner = option_game((option_id)id);
        if (given->given[id] && owner && owner != game) {
            return DIAG_FAIL(problems, NOWHERE, owner->preferences->option_misused,
                             option_describe((option_id)id).name);
        }
        if (given->given[id] && in_set(unfit, id)) {
            return DIAG_FAIL(problems, NOWHERE, "usage.not_for_game", option_describe((option_id)id).name,
                             game->name);
        }
    }
    return true;
}

static exit_status run(app *program, char *const *arguments) {
    if (arguments[0] && strcmp(arguments[0], SHADER_TRIAL_ARGUMENT) == 0) {
        commands_try_shader(program);
        return EXIT_FINE;
    }
    program->executable = process_own_path();
    options *given = &(options){0};
    const bool parsed = options_parse(given, arguments, &program->problems);
    const command *chosen = parsed ? find_command(given, &program->problems) : NULL;
    if (chosen && given->given[OPTION_HELP]) {
        print_help(app_phrases(program), chosen);
        return EXIT_FINE;
    }
    if (chosen && in_set(chosen->takes, OPTION_ART)) {
        given->launch.art = given->given[OPTION_ART] = given->given[OPTION_LEVEL];
        given->launch.pack = given->given[OPTION_LEVEL] = NULL;
    }
    program->launch = given->launch;
    if (given->given[OPTION_USER_DIR]) {
        program->storage.user = path_of(given->given[OPTION_USER_DIR]);
    }
    if (!chosen || !suits(chosen, given, &program->problems) ||
        !suits_game(chosen, commands_game(program), given, &program->problems)) {
        const char *name = chosen ? chosen->name : "";
        DIAG_FAIL(&program->problems, NOWHERE, "usage.see_help", name, name[0] ? " " : "");
        return EXIT_WRONG_USAGE;
    }
    if (given->given[OPTION_VERSION]) {
        printf("labirent %s\n", LABIRENT_VERSION);
        return EXIT_FINE;
    }
    const char *art = given->given[OPTION_ART];
    if (art && file_is_absent(storage_named_pack(&program->storage, art).text)) {
        DIAG_FAIL(&program->problems, IN_FILE(art), "file.missing");
        return EXIT_BAD_INPUT;
    }
    if (given->given[OPTION_GAME] && given->given[OPTION_LEVEL] &&
        !games_suits_pack(app_game(program), app_pack_path(program).text, &program->problems)) {
        return EXIT_BAD_INPUT;
    }
    return chosen->run(program, given);
}

exit_status commands_run(char *const *arguments) {
    lang_id language = LANG_TURKISH;
    options_find_language(arguments, &language);
    app *program = app_create(language);
    if (!program) {
        return EXIT_BAD_INPUT;
    }
    exit_status status = run(program, arguments);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_FINE) {
        DIAG_FAIL(&program->problems, NOWHERE, "usage.output_lost");
        status = EXIT_BAD_INPUT;
    }
    app_destroy(program);
    return status;
}
