// Checks of what a script passes, beyond the types that the sandbox has checked.
#include "game/maze/mechanics/script/rules_api.h"

#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

bool check_on_board(script_request *asked, cell at) {
    const grid *walls = &state_of(asked)->walls.now;
    if (grid_inside(walls, at)) {
        return true;
    }
    char place[32];
    snprintf(place, sizeof place, "%d,%d", at.x, at.y);
    return SCRIPT_REFUSE(asked, "script.off_board", place, NUMERAL(walls->width - 1),
                         NUMERAL(walls->height - 1));
}

bool check_range(script_request *asked, int index, int least, int most) {
    const int value = asked->arguments[index].integer;
    return (value >= least && value <= most) ||
           SCRIPT_REFUSE(asked, "script.out_of_range", NUMERAL(value), NUMERAL(least), NUMERAL(most));
}

bool check_name(script_request *asked, const char *name) {
    if (!text_is_utf8(name)) {
        return SCRIPT_REFUSE(asked, "script.name_not_text");
    }
    return strlen(name) < SCRIPT_NAME_SIZE ||
           SCRIPT_REFUSE(asked, "script.long_name", name, NUMERAL(SCRIPT_NAME_SIZE - 1));
}

bool read_direction(script_request *asked, int first, direction *way) {
    const cell change = cell_argument(asked, first);
    for (*way = 0; *way <= DIRECTION_COUNT; (*way)++) {
        if (cell_equal(change, direction_offset(*way))) {
            return true;
        }
    }
    return SCRIPT_REFUSE(asked, "script.not_direction", NUMERAL(change.x), NUMERAL(change.y));
}
