// The exhaustive search on a model that is no maze: reach a number from 1 by adding 3 or doubling, modulo 60.
#include "tests/support/test.h"

#include "game/maze/solver/search.h"

enum { ADD_THREE, DOUBLE, MODULUS = 60 };

typedef struct {
    int number, actions;
} counter;

typedef struct {
    int goal;
    bool misleads; // the estimate points away from the goal
} puzzle;

static int list_actions(void *context, const void *state, int *actions) {
    (void)context;
    (void)state;
    actions[0] = ADD_THREE;
    actions[1] = DOUBLE;
    return 2;
}

static void apply(void *context, void *state, int action, work_budget *work) {
    (void)context;
    (void)work;
    counter *now = state;
    now->number = (action == DOUBLE ? now->number * 2 : now->number + 3) % MODULUS;
    now->actions++;
}

static uint64_t identity(void *context, const void *state) {
    (void)context;
    return (uint64_t)((const counter *)state)->number;
}

static model_outcome outcome(void *context, const void *state) {
    return ((const counter *)state)->number == ((const puzzle *)context)->goal ? OUTCOME_WON : OUTCOME_OPEN;
}

static int cost(void *context, const void *state) {
    (void)context;
    return ((const counter *)state)->actions;
}

static int estimate(void *context, const void *state, work_budget *work) {
    (void)work;
    const puzzle *asked = context;
    const int gap = asked->goal - ((const counter *)state)->number;
    return asked->misleads ? 10 * (MODULUS - max_int(gap, -gap)) : 0;
}

// `end` gets the state that the actions lead to.
static search_result solve(puzzle asked, int64_t budget, counter *end) {
    const counter start = {1};
    const search_model model = {&asked,   &start,  sizeof start, list_actions, apply,
                                identity, outcome, cost,         estimate};
    buffer actions = {0};
    const search_result result = search_run(&model, &(work_budget){.limit = budget}, &actions);
    *end = start;
    for (size_t i = 0; i < actions.size / sizeof(int); i++) {
        apply(NULL, end, ((const int *)actions.data)[i], NULL);
    }
    buffer_free(&actions);
    return result;
}

TEST(without_an_estimate_it_finds_the_fewest_actions) {
    counter end;
    assert_int_equal(solve((puzzle){19}, WORK_MILLION, &end), SEARCH_FOUND);
    assert_int_equal(end.number, 19);
    assert_int_equal(end.actions, 4);
}

// Neither action makes a multiple of 3 out of a number that is none.
TEST(a_misleading_estimate_changes_no_verdict) {
    for (int goal = 0; goal < MODULUS; goal++) {
        counter end;
        const search_result result = solve((puzzle){goal, true}, 100 * WORK_MILLION, &end);
        assert_int_equal(result, goal % 3 == 0 ? SEARCH_EXHAUSTED : SEARCH_FOUND);
        assert_int_equal(end.number, goal % 3 == 0 ? 1 : goal);
    }
}

TEST(a_spent_budget_is_no_proof) {
    counter end;
    assert_int_equal(solve((puzzle){3}, 5000, &end), SEARCH_GAVE_UP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_an_estimate_it_finds_the_fewest_actions),
        cmocka_unit_test(a_misleading_estimate_changes_no_verdict),
        cmocka_unit_test(a_spent_budget_is_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
