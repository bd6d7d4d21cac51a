// The tower defense's commands in `sim`.
#include "game/tower/session/session.h"

#include "engine/base/text.h"
#include "game/tower/rules/autopilot.h"

#include <stdio.h>
#include <string.h>

enum {

    LINE_WORDS = 5,
    WORD_BYTES = 64,
    LARGEST_NUMBER = 9999
};

typedef struct {
    tower_session *tower;
    char words[LINE_WORDS][WORD_BYTES];
    int count;
    diag_list *problems;
} sim_line;

// Each of these returns false for words that do not fit its verb.
typedef bool (*sim_verb)(const sim_line *line);

static bool read_number(const sim_line *line, int index, int *out) {
    uint32_t number = 0;
    const bool read = text_read_number(line->words[index], LARGEST_NUMBER, &number);
    *out = (int)number;
    return read;
}

static bool read_cell(const sim_line *line, int index, tower_cell *out) {
    return read_number(line, index, &out->x) && read_number(line, index + 1, &out->y);
}

static bool act(const sim_line *line, tower_action action) {
    const tower_refusal refusal = tower_session_act(line->tower, action);
    if (refusal != TOWER_ALLOWED) {
        DIAG_FAIL(line->problems, NOWHERE, "tower_sim.refused", tower_refusal_name(refusal),
                  phrase_text(line->problems->phrases, tower_refusal_phrase(refusal)));
    }
    return true;
}

static void refuse_kind(const sim_line *line) {
    const tower_scenery *scenery = tower_session_scenery(line->tower);
    phrase kinds = {""};
    for (int kind = 0; kind < line->tower->course.kind_count; kind++) {
        const size_t used = strlen(kinds.text);
        snprintf(kinds.text + used, sizeof kinds.text - used, "%s%s", kind > 0 ? ", " : "",
                 scenery->kinds[kind].id);
    }
    DIAG_FAIL(line->problems, NOWHERE, "tower_sim.bad_kind", line->words[0], kinds.text);
}

static bool run_build(const sim_line *line) {
    tower_action action = {TOWER_BUILD, .level = 1};
    if (!read_cell(line, 1, &action.cell) || (line->count > 3 && !read_number(line, 3, &action.level))) {
        return false;
    }
    for (; action.kind < line->tower->course.kind_count; action.kind++) {
        if (strcmp(line->words[0], tower_session_scenery(line->tower)->kinds[action.kind].id) == 0) {
            return act(line, action);
        }
    }
    refuse_kind(line);
    return true;
}

static bool run_move(const sim_line *line) {
    tower_action action = {TOWER_MOVE};
    return read_cell(line, 0, &action.cell) && read_cell(line, 2, &action.to) && act(line, action);
}

static bool run_sell(const sim_line *line) {
    tower_action action = {TOWER_SELL};
    return read_cell(line, 0, &action.cell) && act(line, action);
}

static bool run_aim(const sim_line *line) {
    tower_action action = {TOWER_AIM};
    while (action.aim < AIM_COUNT && strcmp(line->words[2], TOWER_AIM_NAMES[action.aim]) != 0) {
        action.aim++;
    }
    return action.aim < AIM_COUNT && read_cell(line, 0, &action.cell) && act(line, action);
}

static bool run_lock(const sim_line *line) {
    const bool locked = strcmp(line->words[0], "on") == 0;
    return (locked || strcmp(line->words[0], "off") == 0) &&
           act(line, (tower_action){TOWER_LOCK, .locked = locked});
}

static bool run_start(const sim_line *line) {
    return act(line, (tower_action){TOWER_START_WAVE});
}

static void advance(tower_session *tower, int ticks) {
    for (int i = 0; i < ticks && tower->state.phase == TOWER_FIGHTING; i++) {
        tower_session_tick(tower);
    }
}

static bool run_wait(const sim_line *line) {
    advance(line->tower, sim_read_wait(line->words[0], line->problems));
    return true;
}

static bool run_finish(const sim_line *line) {
    advance(line->tower, SIM_LONGEST_WAIT);
    return true;
}

static bool run_auto(const sim_line *line) {
    for (tower_action action; tower_autopilot(&line->tower->state, NULL, &action);) {
        tower_session_act(line->tower, action);
    }
    return run_finish(line);
}

static const struct {
    const char *name, *operands;
    int least, most;
    sim_verb run;
} VERBS[] = {
    {"build", " KIND X Y [LEVEL]", 3, 4, run_build},
    {"move", " X Y X Y", 4, 4, run_move},
    {"sell", " X Y", 2, 2, run_sell},
    {"aim", " X Y first|last|strongest|weakest|nearest", 3, 3, run_aim},
    {"lock", " on|off", 1, 1, run_lock},
    {"start", "", 0, 0, run_start},
    {"wait", " N", 1, 1, run_wait},
    {"finish", "", 0, 0, run_finish},
    {"auto", "", 0, 0, run_auto},
};

static void split(sim_line *line, const char *text) {
    for (; *text && line->count < LINE_WORDS; text += strspn(text, " \t")) {
        const size_t length = strcspn(text, " \t");
        snprintf(line->words[line->count++], WORD_BYTES, "%.*s", (int)length, text);
        text += length;
    }
}

game_request tower_session_run_sim_command(game_session *session, const char *verb, const char *rest,
                                           diag_list *problems) {
    sim_line line = {tower_session_of(session), .problems = problems};
    split(&line, rest);
    if (strcmp(verb, "continue") == 0 && line.count == 0) {
        return line.tower->state.phase == TOWER_LOST ? GAME_REQUEST_NEW_RUN : GAME_REQUEST_NOTHING;
    }
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (strcmp(verb, VERBS[i].name) == 0) {
            if (line.count < VERBS[i].least || line.count > VERBS[i].most || !VERBS[i].run(&line)) {
                DIAG_FAIL(problems, NOWHERE, "tower_sim.bad_words", verb, VERBS[i].operands);
            }
            return GAME_REQUEST_NOTHING;
        }
    }
    DIAG_FAIL(problems, NOWHERE, "tower_sim.bad_command", verb, rest[0] ? " " : "", rest);
    return GAME_REQUEST_NOTHING;
}
