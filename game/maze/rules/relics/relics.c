#include "game/maze/rules/relics/relics.h"

#include "game/maze/rules/level.h"

#include <string.h>

bool relic_id_is_allowed(const char *id) {
    return id[0] && strlen(id) < RELIC_ID_SIZE && !strpbrk(id, " \t");
}

int relic_find(const relic_params *relics, const char *id) {
    for (int relic = 0; relic < relics->count; relic++) {
        if (relics->ids[relic][0] == id[0] && strcmp(relics->ids[relic], id) == 0) {
            return relic;
        }
    }
    return NO_RELIC;
}

bool relic_is_held(const held_relics *held, int relic) {
    return relic != NO_RELIC && memchr(held->items, relic, (size_t)held->count) != NULL;
}

static bool price_is_valid(int price) {
    return price >= PRICE_NOT_SOLD && price <= LEVEL_MAX_AMOUNT;
}

bool relic_params_are_valid(const relic_params *relics) {
    bool valid =
        relics->count == 0 || (relics->count > 0 && relics->count <= RELICS_MOST && relics->rest_every >= 1 &&
                               price_is_valid(relics->relic_price) && price_is_valid(relics->redraw_price));
    for (int relic = 0; relic < relics->count && valid; relic++) {
        const char *id = relics->ids[relic];
        valid = id[RELIC_ID_SIZE - 1] == 0 && relic_id_is_allowed(id) && relic_find(relics, id) == relic;
    }
    return valid;
}

void relic_params_write(buffer *out, const relic_params *relics) {
    wire_put_number(out, (uint64_t)relics->count);
    for (int relic = 0; relic < relics->count; relic++) {
        wire_put_text(out, relics->ids[relic]);
    }
    if (relics->count > 0) {
        wire_put_number(out, (uint64_t)relics->rest_every);
        wire_put_number(out, (uint64_t)relics->relic_price + 1);
        wire_put_number(out, (uint64_t)relics->redraw_price + 1);
    }
}

void relic_params_read(wire_reader *in, relic_params *relics) {
    relics->count = wire_get_int(in, RELICS_MOST);
    for (int relic = 0; relic < relics->count; relic++) {
        const char *id = wire_get_text(in);
        in->failed |= strlen(id) >= RELIC_ID_SIZE;
        memcpy(relics->ids[relic], id, in->failed ? 0 : strlen(id));
    }
    if (relics->count > 0) {
        relics->rest_every = wire_get_int(in, LEVEL_MAX_AMOUNT);
        relics->relic_price = wire_get_int(in, LEVEL_MAX_AMOUNT + 1) - 1;
        relics->redraw_price = wire_get_int(in, LEVEL_MAX_AMOUNT + 1) - 1;
    }
}
