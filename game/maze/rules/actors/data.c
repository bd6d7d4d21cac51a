#include "game/maze/rules/actors/data.h"

#include "engine/base/utf8.h"

#include <string.h>

int actor_defs_find(const actor_defs *defs, const char *name) {
    for (int def = 0; def < defs->count && name[0]; def++) {
        if (strcmp(defs->items[def].name, name) == 0) {
            return def;
        }
    }
    return NO_DEFINITION;
}

static int count_before(const actor_defs *defs, mechanic_id kind, int end) {
    int count = 0;
    for (int def = 0; def < end; def++) {
        count += defs->items[def].kind == kind;
    }
    return count;
}

int actor_defs_count_of_kind(const actor_defs *defs, mechanic_id kind) {
    return count_before(defs, kind, defs->count);
}

int actor_defs_record_of(const actor_defs *defs, int def) {
    return count_before(defs, defs->items[def].kind, def);
}

static bool def_is_valid(const actor_defs *defs, int index, const grid *floor) {
    const actor_def *def = &defs->items[index];
    return (unsigned)def->kind < MECHANIC_COUNT && def->step_ticks >= ACTOR_LEAST_STEP_TICKS &&
           def->step_ticks <= ACTOR_MOST_TICKS && def->name[ACTOR_NAME_SIZE - 1] == 0 &&
           (def->placed || (def->name[0] && actor_defs_find(defs, def->name) == index)) &&
           (!def->placed || grid_has(floor, def->at));
}

bool actor_defs_are_valid(const actor_defs *defs, const grid *floor) {
    bool valid = defs->count >= 0 && defs->count <= ACTORS_MOST;
    for (int def = 0; def < defs->count && valid; def++) {
        valid = def_is_valid(defs, def, floor);
    }
    return valid;
}

void actor_defs_write(buffer *out, const actor_defs *defs) {
    wire_put_number(out, (uint64_t)defs->count);
    for (const actor_def *def = defs->items; def < defs->items + defs->count; def++) {
        wire_put_number(out, def->kind);
        wire_put_number(out, (uint64_t)def->step_ticks);
        wire_put_text(out, def->name);
        wire_put_number(out, def->placed);
        if (def->placed) {
            wire_put_number(out, (uint64_t)def->at.x);
            wire_put_number(out, (uint64_t)def->at.y);
        }
    }
}

void actor_defs_read(wire_reader *in, actor_defs *defs) {
    defs->count = wire_get_int(in, ACTORS_MOST);
    for (actor_def *def = defs->items; def < defs->items + defs->count; def++) {
        def->kind = (mechanic_id)wire_get_int(in, MECHANIC_COUNT - 1);
        def->step_ticks = wire_get_int(in, ACTOR_MOST_TICKS);
        const char *name = wire_get_text(in);
        in->failed |= strlen(name) >= sizeof def->name;
        utf8_copy(def->name, sizeof def->name, name);
        def->placed = wire_get_int(in, 1);
        if (def->placed) {
            def->at.x = wire_get_int(in, GRID_MAX_SIDE);
            def->at.y = wire_get_int(in, GRID_MAX_SIDE);
        }
    }
}
