// What a script can ask of the player's powers, and change in them.
#include "game/maze/mechanics/script/rules_api.h"

#include <string.h>

typedef struct {
    const char *name;
    size_t offset;
    int least, most;
} power_setting;

#define AT(field) offsetof(powers_state, field)

static const power_setting SETTINGS[] = {
    {"slam", AT(now.slam), 0, 1},
    {"dashes", AT(now.dashes), 0, POWERS_MOST_DASHES},
    {"charges", AT(charges), 0, POWERS_MOST_DASHES},
    {"dash_steps", AT(now.dash_steps), 1, POWERS_MOST_DASH_STEPS},
    {"recharge_ticks", AT(now.recharge_ticks), 1, POWERS_MOST_RECHARGE_TICKS},
    {"through_walls", AT(now.through_walls), 0, 1},
};

// NULL, with a fault, unless the first argument names one.
static const power_setting *read_setting(script_request *asked) {
    for (const power_setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        if (strcmp(asked->arguments[0].text, setting->name) == 0) {
            return setting;
        }
    }
    SCRIPT_REFUSE(asked, "powers.unknown", asked->arguments[0].text);
    return NULL;
}

static int *value_of(const script_request *asked, const power_setting *setting) {
    return (int *)((char *)&state_of(asked)->motion.powers + setting->offset);
}

bool game_power(script_request *asked) {
    const power_setting *setting = read_setting(asked);
    return setting && answer(asked, script_integer(*value_of(asked, setting)));
}

bool game_set_power(script_request *asked) {
    if (!maze_level_uses(context_of(asked)->level, MECHANIC_POWERS)) {
        return SCRIPT_REFUSE(asked, "powers.missing");
    }
    const power_setting *setting = read_setting(asked);
    if (!setting || !check_range(asked, 1, setting->least, setting->most)) {
        return false;
    }
    powers_state *powers = &state_of(asked)->motion.powers;
    const int dashes = powers->now.dashes;
    *value_of(asked, setting) = asked->arguments[1].integer;
    powers->charges = min_int(powers->charges + max_int(powers->now.dashes - dashes, 0), powers->now.dashes);
    return true;
}

bool game_is_dashing(script_request *asked) {
    return answer(asked, script_boolean(state_of(asked)->motion.powers.steps_left > 0));
}
