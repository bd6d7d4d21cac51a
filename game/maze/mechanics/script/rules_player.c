// What a script can ask of the player, and do to them.
#include "game/maze/mechanics/script/rules_api.h"

#include <string.h>

enum { MOVE_STEPS = 200 }; // other mechanics hear of it

static bool answer_of_run(script_request *asked, script_value value) {
    state_of(asked)->script_notes.reads |= SCRIPT_READ_RUN;
    return answer(asked, value);
}

bool game_player(script_request *asked) {
    return answer_cell(asked, state_of(asked)->player);
}

bool game_has_key(script_request *asked) {
    return answer(asked, script_boolean(state_of(asked)->has_key));
}

bool game_has_shield(script_request *asked) {
    return answer_of_run(asked, script_boolean(state_of(asked)->shield));
}

bool game_coins(script_request *asked) {
    return answer_of_run(asked, script_integer(state_of(asked)->wallet));
}

bool game_score(script_request *asked) {
    return answer_of_run(asked, script_integer(state_of(asked)->score));
}

bool game_move_player(script_request *asked) {
    const cell to = cell_argument(asked, 0);
    asked->steps = MOVE_STEPS;
    return check_on_board(asked, to) &&
           answer(asked, script_boolean(mechanic_move_player(context_of(asked), to))) && finish_action(asked);
}

bool game_push_player(script_request *asked) {
    direction way = DIRECTION_COUNT;
    if (turn_of(asked)->running != HOOK_ON_STEP) {
        return SCRIPT_REFUSE(asked, "script.push_outside_step");
    }
    if (!read_direction(asked, 0, &way)) {
        return false;
    }
    if (way != DIRECTION_COUNT) {
        mechanic_push_player(context_of(asked), way);
    }
    return true;
}

bool game_catch_player(script_request *asked) {
    mechanic_catch_player(context_of(asked));
    state_of(asked)->script_notes.said_why_lost =
        turn_of(asked)->has_said && maze_lost_to(state_of(asked), MECHANIC_SCRIPT);
    return true;
}

bool game_add_coins(script_request *asked) {
    mechanic_add_coins(context_of(asked), asked->arguments[0].integer);
    return true;
}

bool game_add_score(script_request *asked) {
    mechanic_add_score(context_of(asked), asked->arguments[0].integer);
    return true;
}

static bool check_scored(script_request *asked) {
    return maze_level_is_scored(context_of(asked)->level) || SCRIPT_REFUSE(asked, "score.missing");
}

bool game_multiplier(script_request *asked) {
    return check_scored(asked) && answer(asked, script_integer(state_of(asked)->motion.score.multiplier));
}

bool game_set_multiplier(script_request *asked) {
    if (!check_scored(asked) || !check_range(asked, 0, 1, SCORE_MOST_MULTIPLIER)) {
        return false;
    }
    state_of(asked)->motion.score.multiplier = asked->arguments[0].integer;
    return true;
}

bool game_give(script_request *asked) {
    mechanic_context *context = context_of(asked);
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        if (strcmp(asked->arguments[0].text, MAZE_ITEMS[item].id) != 0) {
            continue;
        }
        // Delays add up, and the countdown must not overflow.
        if (MAZE_ITEMS[item].effect != EFFECT_DELAY_WALLS || context->state->shift_in < LEVEL_MAX_TICKS) {
            mechanic_give(context, MAZE_ITEMS[item].effect, context->level->amounts[item]);
        }
        return true;
    }
    return SCRIPT_REFUSE(asked, "script.unknown_item", asked->arguments[0].text);
}
