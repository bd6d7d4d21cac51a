#include "engine/os/arguments.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_LONG_CODE = 256 }; // above every short option's letter

// Has getopt_long read the first of `rest`, and returns its code for the option, even one whose value is
// wrong. It starts afresh each time, so that it keeps no state between arguments.
static int read_option(const argument_reader *reader) {
    struct option names[ARGUMENTS_MOST_OPTIONS + 1] = {{0}};
    char letters[2 * ARGUMENTS_MOST_OPTIONS + 1] = "";
    char *letter = letters;
    for (int i = 0; i < min_int(reader->option_count, ARGUMENTS_MOST_OPTIONS); i++) {
        const argument_option *option = &reader->options[i];
        names[i] =
            (struct option){option->name + strlen("--"),
                            option->takes_value ? required_argument : no_argument, NULL, FIRST_LONG_CODE + i};
        if (option->short_name) {
            *letter++ = option->short_name[1];
        }
        if (option->short_name && option->takes_value) {
            *letter++ = ':';
        }
    }
    char program[] = "";
    char *const arguments[] = {program, reader->rest[0], reader->rest[1], NULL};
    optind = opterr = optopt = 0;
    optarg = NULL;
    const int code = getopt_long(reader->rest[1] ? 3 : 2, arguments, letters, names, NULL);
    return code == '?' ? optopt : code;
}

// getopt_long also takes "--js" for "--json", and "-ofile" for "-o file". Returns -1 for those.
static int find_spelled_in_full(const argument_reader *reader, int code, const char *text) {
    for (int i = 0; i < reader->option_count; i++) {
        const argument_option *option = &reader->options[i];
        if (code == FIRST_LONG_CODE + i ? strcspn(text, "=") == strlen(option->name)
                                        : option->short_name && strcmp(text, option->short_name) == 0) {
            return i;
        }
    }
    return -1;
}

static argument take_option(argument_reader *reader) {
    const char *text = reader->rest[0];
    const int index = find_spelled_in_full(reader, read_option(reader), text);
    if (index < 0) {
        return (argument){ARGUMENT_UNKNOWN, text, -1, ""};
    }
    if (!reader->options[index].takes_value) {
        return (argument){strchr(text, '=') ? ARGUMENT_UNWANTED_VALUE : ARGUMENT_OPTION, text, index, ""};
    }
    const char *value = optarg ? optarg : "";
    reader->rest += optarg && !strchr(text, '='); // the value was the next argument
    return (argument){value[0] ? ARGUMENT_OPTION : ARGUMENT_MISSING_VALUE, text, index, value};
}

bool arguments_next(argument_reader *reader, argument *out) {
    const char *text = reader->rest[0];
    if (!text) {
        return false;
    }
    if (reader->only_words || text[0] != '-' || !text[1]) {
        *out = (argument){ARGUMENT_WORD, text, -1, ""};
    } else if (strcmp(text, "--") == 0) {
        *out = (argument){ARGUMENT_SEPARATOR, text, -1, ""};
        reader->only_words = true;
    } else {
        *out = take_option(reader);
    }
    reader->rest++;
    return true;
}
