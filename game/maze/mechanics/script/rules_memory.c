// `state` and `run`.
#include "game/maze/mechanics/script/rules_api.h"

enum { SET_STEPS = 10 }; // a new name moves the later ones

static bool get(script_request *asked, const script_variable *items, int count) {
    return answer(asked, script_integer(variables_get(items, count, asked->arguments[0].text)));
}

static bool set(script_request *asked, variable_list list, const char *store) {
    const char *name = asked->arguments[0].text;
    asked->steps = SET_STEPS;
    return check_name(asked, name) &&
           (variables_set(list, name, asked->arguments[1].integer) ||
            SCRIPT_REFUSE(asked, "script.too_many_variables", store, NUMERAL(list.most), name));
}

bool state_get(script_request *asked) {
    const level_variables *own = &state_of(asked)->script.variables;
    return get(asked, own->items, own->count);
}

bool state_set(script_request *asked) {
    level_variables *own = &state_of(asked)->script.variables;
    script_notes *notes = &state_of(asked)->script_notes;
    if (!set(asked, (variable_list){own->items, &own->count, LEVEL_VARIABLES_MOST}, "state")) {
        return false;
    }
    if (asked->arguments[1].integer == 0) {
        variables_add((variable_list){notes->zeros, &notes->zero_count, SCRIPT_ZEROS_MOST},
                      asked->arguments[0].text);
    }
    return true;
}

bool run_get(script_request *asked) {
    maze_state *state = state_of(asked);
    state->script_notes.reads |= SCRIPT_READ_RUN;
    return get(asked, state->run_variables.items, state->run_variables.count);
}

bool run_set(script_request *asked) {
    maze_state *state = state_of(asked);
    run_variables *own = &state->run_variables;
    const bool is_set = set(asked, (variable_list){own->items, &own->count, RUN_VARIABLES_MOST}, "run");
    // Whether there is room depends on the levels before.
    state->script_notes.reads |= is_set ? 0 : SCRIPT_READ_RUN;
    return is_set;
}
