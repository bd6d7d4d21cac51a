#include "game/tower/rules/action.h"

// From the lowest bit: the verb, the cell, then what else the verb takes.
enum { VERB_BITS = 4, SIDE_BITS = 6, KIND_BITS = 4, LEVEL_BITS = 9, AIM_BITS = 3 };

typedef struct {
    uint32_t number;
    int used;
} bit_field;

// What does not fit becomes the largest value that does, which the rules refuse as well.
static void put(bit_field *bits, int value, int width) {
    const int largest = (1 << width) - 1;
    bits->number |= (uint32_t)(value < 0 || value > largest ? largest : value) << bits->used;
    bits->used += width;
}

static int take(uint32_t *number, int width) {
    const int value = (int)(*number & ((1U << width) - 1));
    *number >>= width;
    return value;
}

static void put_cell(bit_field *bits, tower_cell cell) {
    put(bits, cell.x, SIDE_BITS);
    put(bits, cell.y, SIDE_BITS);
}

static tower_cell take_cell(uint32_t *number) {
    const int x = take(number, SIDE_BITS);
    return (tower_cell){x, take(number, SIDE_BITS)};
}

static bool has_cell(tower_verb verb) {
    return verb != TOWER_START_WAVE && verb != TOWER_LOCK;
}

uint32_t tower_action_pack(tower_action action) {
    bit_field bits = {0};
    put(&bits, (int)action.verb, VERB_BITS);
    if (has_cell(action.verb)) {
        put_cell(&bits, action.cell);
    }
    if (action.verb == TOWER_BUILD) {
        put(&bits, action.kind, KIND_BITS);
        put(&bits, action.level, LEVEL_BITS);
    } else if (action.verb == TOWER_MOVE) {
        put_cell(&bits, action.to);
    } else if (action.verb == TOWER_AIM) {
        put(&bits, (int)action.aim, AIM_BITS);
    } else if (action.verb == TOWER_LOCK) {
        put(&bits, action.locked, 1);
    }
    return bits.number;
}

bool tower_action_unpack(uint32_t number, tower_action *out) {
    const int verb = take(&number, VERB_BITS);
    if (verb >= TOWER_VERB_COUNT) {
        return false;
    }
    *out = (tower_action){(tower_verb)verb};
    if (has_cell(out->verb)) {
        out->cell = take_cell(&number);
    }
    if (verb == TOWER_BUILD) {
        out->kind = take(&number, KIND_BITS);
        out->level = take(&number, LEVEL_BITS);
    } else if (verb == TOWER_MOVE) {
        out->to = take_cell(&number);
    } else if (verb == TOWER_AIM) {
        out->aim = (tower_aim)take(&number, AIM_BITS);
    } else if (verb == TOWER_LOCK) {
        out->locked = take(&number, 1);
    }
    return number == 0;
}

static const struct {
    const char *name, *phrase;
} REFUSALS[TOWER_REFUSAL_COUNT] = {
    [TOWER_ALLOWED] = {"allowed", ""},
    [REFUSED_RUN_OVER] = {"run_over", "tower_refused.run_over"},
    [REFUSED_WAVE_RUNNING] = {"wave_running", "tower_refused.wave_running"},
    [REFUSED_NO_SUCH_KIND] = {"no_such_kind", "tower_refused.no_such_kind"},
    [REFUSED_NOT_GROUND] = {"not_ground", "tower_refused.not_ground"},
    [REFUSED_NO_TOWER] = {"no_tower", "tower_refused.no_tower"},
    [REFUSED_SAME_CELL] = {"same_cell", "tower_refused.same_cell"},
    [REFUSED_MISMATCH] = {"mismatch", "tower_refused.mismatch"},
    [REFUSED_TOP_LEVEL] = {"top_level", "tower_refused.top_level"},
    [REFUSED_TOO_MANY_TOWERS] = {"too_many_towers", "tower_refused.too_many_towers"},
    [REFUSED_NO_GOLD] = {"no_gold", "tower_refused.no_gold"},
    [REFUSED_LOCKED] = {"locked", "tower_refused.locked"},
    [REFUSED_RUN_BEGUN] = {"run_begun", "tower_refused.run_begun"},
};

const char *tower_refusal_name(tower_refusal reason) {
    return REFUSALS[reason].name;
}

const char *tower_refusal_phrase(tower_refusal reason) {
    return REFUSALS[reason].phrase;
}
