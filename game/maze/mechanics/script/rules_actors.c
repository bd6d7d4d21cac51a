// What a script can ask of actors, and do to them. It knows an actor by its id. Acting on one that is gone
// does nothing, since a wall may crush it at any time.
#include "game/maze/mechanics/script/rules_api.h"

#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/actors/query.h"

#include <string.h>

enum { LOOK_STEPS = 10, PLAN_STEPS_A_CELL = 2 };

static int id_of(const script_request *asked) {
    return asked->arguments[0].integer;
}

// For what makes an actor choose its next step, which may search the whole board.
static bool finish_plan(script_request *asked) {
    const grid *walls = &state_of(asked)->walls.now;
    asked->steps = walls->width * walls->height * PLAN_STEPS_A_CELL;
    return finish_action(asked);
}

static bool answer_id(script_request *asked, int id) {
    return id == NO_ACTOR || answer(asked, script_integer(id));
}

// Reads the first argument as the name of an [actor] section. Nil gives NO_DEFINITION.
static bool read_definition(script_request *asked, int *def) {
    const char *name = asked->arguments[0].text;
    *def = is_given(asked, 0) ? actor_defs_find(&context_of(asked)->level->actors, name) : NO_DEFINITION;
    return *def != NO_DEFINITION || !is_given(asked, 0) || SCRIPT_REFUSE(asked, "script.unknown_actor", name);
}

// Counts the actors that have the name of a definition, or all, oldest first. It stops at the `most`th, whose
// id is then `last`.
static int count_actors(script_request *asked, int def, int most, int *last) {
    const maze_actors *all = &state_of(asked)->actors;
    const actor_def *defs = context_of(asked)->level->actors.items;
    int count = 0;
    asked->steps = LOOK_STEPS;
    for (const maze_actor *one = all->items; one < all->items + all->count; one++) {
        if ((def == NO_DEFINITION || strcmp(defs[one->def].name, defs[def].name) == 0) && ++count == most) {
            *last = one->id;
            break;
        }
    }
    return count;
}

bool game_count_actors(script_request *asked) {
    int def = NO_DEFINITION, last = NO_ACTOR;
    return read_definition(asked, &def) && answer(asked, script_integer(count_actors(asked, def, 0, &last)));
}

bool game_actor(script_request *asked) {
    int def = NO_DEFINITION, found = NO_ACTOR;
    if (!read_definition(asked, &def)) {
        return false;
    }
    count_actors(asked, def, is_given(asked, 1) ? asked->arguments[1].integer : 1, &found);
    return answer_id(asked, found);
}

bool game_actor_at(script_request *asked) {
    const maze_actor *one = actor_at(state_of(asked), cell_argument(asked, 0));
    asked->steps = LOOK_STEPS;
    return answer_id(asked, one ? one->id : NO_ACTOR);
}

bool game_actor_cell(script_request *asked) {
    const maze_actor *one = actor_find(state_of(asked), id_of(asked));
    return !one || answer_cell(asked, one->at);
}

bool game_actor_direction(script_request *asked) {
    const maze_actor *one = actor_find(state_of(asked), id_of(asked));
    return !one || answer_cell(asked, direction_offset(one->next));
}

bool game_actor_name(script_request *asked) {
    const maze_actor *one = actor_find(state_of(asked), id_of(asked));
    return !one || answer(asked, script_text(actor_def_of(state_of(asked), one)->name));
}

bool game_is_harmful(script_request *asked) {
    const maze_actor *one = actor_find(state_of(asked), id_of(asked));
    return answer(asked,
                  script_boolean(one && actor_is_deadly(state_of(asked), one) && !actor_is_harmless(one)));
}

bool game_is_locked_on(script_request *asked) {
    const maze_actor *one = actor_find(state_of(asked), id_of(asked));
    return answer(asked, script_boolean(one && one->locked_on));
}

bool game_steps_to(script_request *asked) {
    const cell from = cell_argument(asked, 0);
    if (!actor_can_stand(state_of(asked), from)) {
        return true;
    }
    board_query query;
    query_begin(&query, state_of(asked));
    const int steps = distances_at(query_to_player(&query), from, OUT_OF_REACH - 1);
    return (steps == OUT_OF_REACH || answer(asked, script_integer(steps))) && finish_plan(asked);
}

bool game_spawn(script_request *asked) {
    const cell at = cell_argument(asked, 1);
    int def = NO_DEFINITION;
    return read_definition(asked, &def) && check_on_board(asked, at) &&
           answer_id(asked, actor_spawn(context_of(asked), def, at)) && finish_plan(asked);
}

bool game_make_boss(script_request *asked) {
    maze_state *state = state_of(asked);
    script_notes *notes = &state->script_notes;
    const int before = bosses_health(state);
    if (!check_range(asked, 1, 1, BOSS_MOST_HEALTH)) {
        return false;
    }
    if (!actor_set_health(context_of(asked), id_of(asked), asked->arguments[1].integer)) {
        return true;
    }
    notes->boss_health = max_int(before > 0 ? notes->boss_health : 0, bosses_health(state));
    return read_message(asked, 2, &notes->boss);
}

bool game_health(script_request *asked) {
    return answer(asked, script_integer(actor_health(state_of(asked), id_of(asked))));
}

bool game_remove_actor(script_request *asked) {
    actor_remove(context_of(asked), id_of(asked));
    asked->steps = LOOK_STEPS;
    return true;
}

bool game_move_actor(script_request *asked) {
    const cell to = cell_argument(asked, 1);
    return check_on_board(asked, to) &&
           answer(asked, script_boolean(actor_move(context_of(asked), id_of(asked), to))) &&
           finish_plan(asked);
}

static bool check_steerable(script_request *asked) {
    const maze_actor *one = actor_find(state_of(asked), id_of(asked));
    const mechanic_id kind = one ? actor_def_of(state_of(asked), one)->kind : MECHANIC_CUSTOM_ACTOR;
    return kind == MECHANIC_CUSTOM_ACTOR || SCRIPT_REFUSE(asked, "script.not_custom", actor_kind_name(kind));
}

bool game_steer(script_request *asked) {
    direction way = NO_STEP;
    if (!check_steerable(asked) || !read_direction(asked, 1, &way)) {
        return false;
    }
    actor_steer(context_of(asked), id_of(asked), way);
    asked->steps = LOOK_STEPS;
    return true;
}

bool game_send(script_request *asked) {
    const cell goal = cell_argument(asked, 1);
    if (!check_steerable(asked) || !check_on_board(asked, goal)) {
        return false;
    }
    actor_send(context_of(asked), id_of(asked), goal);
    return finish_plan(asked);
}

static bool set_time(script_request *asked, int least, bool (*set)(mechanic_context *, int, int)) {
    if (!check_range(asked, 1, least, ACTOR_MOST_TICKS)) {
        return false;
    }
    set(context_of(asked), id_of(asked), asked->arguments[1].integer);
    asked->steps = LOOK_STEPS;
    return finish_action(asked);
}

bool game_set_pace(script_request *asked) {
    return set_time(asked, ACTOR_LEAST_STEP_TICKS, actor_set_step_ticks);
}

bool game_stun(script_request *asked) {
    return set_time(asked, 0, actor_stun);
}

bool game_disarm(script_request *asked) {
    return set_time(asked, 0, actor_make_harmless);
}
