#include "tools/server/options.h"

#include "engine/os/arguments.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char **text; // one of these three is set
    int *number;
    bool *flag;
} option;

bool read_whole_number(const char *text, int64_t most, int64_t *out) {
    const size_t length = strlen(text);
    *out = length > 0 && length <= 18 && strspn(text, "0123456789") == length ? strtoll(text, NULL, 10) : -1;
    return *out >= 0 && *out <= most;
}

static bool store(const option *known, const char *value, diag_list *problems) {
    int64_t number = 0;
    if (known->flag) {
        *known->flag = true;
    } else if (known->text) {
        *known->text = value;
    } else if (read_whole_number(value, INT32_MAX, &number)) {
        *known->number = (int)number;
    } else {
        return DIAG_FAIL(problems, NOWHERE, "server.bad_number", known->name, value);
    }
    return true;
}

static bool read_words(char *const *words, const option *options, int count, diag_list *problems) {
    argument_option known[ARGUMENTS_MOST_OPTIONS];
    for (int i = 0; i < count; i++) {
        known[i] = (argument_option){options[i].name, .takes_value = !options[i].flag};
    }
    argument_reader reader = {words, known, count};
    bool read = true;
    for (argument next; read && arguments_next(&reader, &next);) {
        if (next.kind == ARGUMENT_OPTION) {
            read = store(&options[next.option], next.value, problems);
        } else if (next.kind == ARGUMENT_MISSING_VALUE) {
            read = DIAG_FAIL(problems, NOWHERE, "usage.missing_value", known[next.option].name);
        } else if (next.kind == ARGUMENT_UNWANTED_VALUE) {
            read = DIAG_FAIL(problems, NOWHERE, "server.takes_no_value", known[next.option].name);
        } else {
            read = DIAG_FAIL(problems, NOWHERE, "usage.unknown_option", next.text);
        }
    }
    return read;
}

bool server_options_read(char *const *words, const lang_set *languages, server_options *out,
                         diag_list *problems) {
    *out = (server_options){.listen = "127.0.0.1:8080",
                            .database = "labirent.db",
                            .address_limit = 1200,
                            .token_limit = 120,
                            .signup_limit = 100,
                            .remove_player = -1};
    const char *language = "tr";
    const option options[] = {
        {"--listen", &out->listen},
        {"--db", &out->database},
        {"--proxy-header", &out->proxy_header},
        {"--address-limit", .number = &out->address_limit},
        {"--token-limit", .number = &out->token_limit},
        {"--signup-limit", .number = &out->signup_limit},
        {"--accept-machine-runs", .flag = &out->accept_machine_runs},
        {"--remove-player", .number = &out->remove_player},
        {"--lang", &language},
        {"--help", .flag = &out->help},
        {"--version", .flag = &out->version},
    };
    diag_list ignored = {0}; // the first reading only finds the language
    read_words(words, options, COUNT_OF(options), &ignored);
    diag_free(&ignored);
    const bool known = lang_from_code(language, &out->language);
    problems->phrases = &languages->books[out->language];
    return read_words(words, options, COUNT_OF(options), problems) &&
           (strcmp(out->database, ":memory:") != 0 || DIAG_FAIL(problems, NOWHERE, "server.needs_file")) &&
           (known || DIAG_FAIL(problems, NOWHERE, "usage.bad_language", language));
}
