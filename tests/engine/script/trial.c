#include "tests/engine/script/trial.h"

#include <stdio.h>
#include <string.h>

static bool add(script_request *asked) {
    asked->results[0] = script_integer(asked->arguments[0].integer + asked->arguments[1].integer);
    return true;
}

static bool echo(script_request *asked) {
    asked->results[0] = asked->arguments[0];
    asked->results[1] = asked->arguments[1];
    return true;
}

static bool refuse(script_request *asked) {
    return SCRIPT_REFUSE(asked, "lua.own_error", "refused");
}

static bool again(script_request *asked) {
    trial_run(asked->context, asked->arguments[0].integer, NULL);
    return true;
}

static int *variable(script_request *asked) {
    trial *self = asked->context;
    int i = 0;
    while (i < TRIAL_NAMES_MOST - 1 && self->state[i].name[0] &&
           strcmp(self->state[i].name, asked->arguments[0].text) != 0) {
        i++;
    }
    snprintf(self->state[i].name, sizeof self->state[i].name, "%s", asked->arguments[0].text);
    return &self->state[i].value;
}

static bool get(script_request *asked) {
    asked->results[0] = script_integer(*variable(asked));
    return true;
}

static bool set(script_request *asked) {
    *variable(asked) = asked->arguments[1].integer;
    return true;
}

static void print(void *context, diag_place place, const char *text) {
    (void)place;
    trial *self = context;
    const size_t used = strlen(self->printed);
    snprintf(self->printed + used, sizeof self->printed - used, "%s%s", used ? "|" : "", text);
    for (char *tab; (tab = strchr(self->printed, '\t'));) {
        *tab = ' ';
    }
}

static const script_function FUNCTIONS[] = {
    {"add", "ii", add}, {"echo", "t|b", echo}, {"refuse", "", refuse}, {"again", "|i", again}};
static const char *const HOOKS[] = {"go", "on_step"};
static const script_store STORES[] = {{"state", get, set}};

const script_host TRIAL_HOST = {"game",          FUNCTIONS,        HOOKS, STORES, COUNT_OF(FUNCTIONS),
                                COUNT_OF(HOOKS), COUNT_OF(STORES), print};

bool trial_load(trial *self, const char *source) {
    const script_file file = {"rules.lua", {(const uint8_t *)source, strlen(source)}};
    self->loaded = script_load(&TRIAL_HOST, &file, 1, self, &self->fault);
    return self->loaded != NULL;
}

bool trial_run(trial *self, int x, script_value *result) {
    return script_run(self->loaded, &(script_call){self, {script_integer(x)}}, result, &self->fault);
}

static bool try_once(trial *self, const char *source) {
    const bool succeeded = trial_load(self, source) && trial_run(self, 0, NULL);
    script_free(self->loaded);
    return succeeded;
}

void expect_output(const char *source, const char *printed) {
    trial tried = {0};
    if (!try_once(&tried, source)) {
        fail_msg("%s\n%s", source, script_fault_line(&tried.fault, test_phrases(LANG_ENGLISH)).text);
    }
    if (strcmp(tried.printed, printed) != 0) {
        fail_msg("%s\nprinted \"%s\", not \"%s\"", source, tried.printed, printed);
    }
}

script_fault expect_fault(const char *source, int line, const char *key) {
    trial tried = {0};
    if (try_once(&tried, source)) {
        fail_msg("%.200s\nhas no fault", source);
    }
    const phrase message = script_fault_line(&tried.fault, test_phrases(LANG_ENGLISH));
    if (tried.fault.line != line || strcmp(tried.fault.key, key) != 0) {
        fail_msg("%.200s\ngave \"%s\", not %s on line %d", source, message.text, key, line);
    }
    assert_string_equal(tried.fault.file, "rules.lua");
    assert_null(strstr(message.text, key)); // it has a phrase
    return tried.fault;
}

static const char *as_hook(const char *body) {
    static char source[2000];
    snprintf(source, sizeof source, "function go() %s\nend", body);
    return source;
}

void expect_hook_output(const char *body, const char *printed) {
    expect_output(as_hook(body), printed);
}

script_fault expect_hook_fault(const char *body, int line, const char *key) {
    return expect_fault(as_hook(body), line, key);
}

void expect_values(const char *const cases[][2], int count) {
    for (int i = 0; i < count; i++) {
        char body[1000];
        snprintf(body, sizeof body, "print(%s)", cases[i][0]);
        expect_hook_output(body, cases[i][1]);
    }
}
