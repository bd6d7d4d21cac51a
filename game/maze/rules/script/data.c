#include "game/maze/rules/script/data.h"

#include "engine/base/hash.h"

#include <string.h>

// The index at which the name is in the list, or would go.
static int index_of(const script_variable *items, int count, const char *name) {
    int low = 0;
    for (int high = count; low < high;) {
        const int middle = (low + high) / 2;
        if (strcmp(items[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_at(const script_variable *items, int count, int index, const char *name) {
    return index < count && strcmp(items[index].name, name) == 0;
}

int variables_get(const script_variable *items, int count, const char *name) {
    const int index = index_of(items, count, name);
    return is_at(items, count, index, name) ? items[index].value : 0;
}

// NULL if the name is new and the list is full.
static script_variable *find_or_add(variable_list list, const char *name) {
    const int index = index_of(list.items, *list.count, name);
    script_variable *slot = list.items + index;
    if (is_at(list.items, *list.count, index, name)) {
        return slot;
    }
    if (*list.count == list.most) {
        return NULL;
    }
    memmove(slot + 1, slot, (size_t)((*list.count)++ - index) * sizeof *slot);
    *slot = (script_variable){0};
    memcpy(slot->name, name, strlen(name));
    return slot;
}

static void drop(variable_list list, const char *name) {
    const int index = index_of(list.items, *list.count, name);
    if (is_at(list.items, *list.count, index, name)) {
        script_variable *slot = list.items + index;
        memmove(slot, slot + 1, (size_t)(--*list.count - index) * sizeof *slot);
        list.items[*list.count] = (script_variable){0};
    }
}

bool variables_set(variable_list list, const char *name, int value) {
    if (value == 0) {
        drop(list, name);
        return true;
    }
    script_variable *slot = find_or_add(list, name);
    if (slot) {
        slot->value = value;
    }
    return slot != NULL;
}

bool variables_add(variable_list list, const char *name) {
    return find_or_add(list, name) != NULL;
}

int script_load_at(script_load_count load, int tick) {
    return max_int(load.steps - min_int(tick - load.tick, TICKS_PER_SECOND) * SCRIPT_TICK_STEPS, 0);
}

uint64_t variables_hash(const script_variable *items, int count, uint64_t hash) {
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash_text(hash, items[i].name), (uint64_t)items[i].value);
    }
    return hash;
}

uint64_t script_memory_hash(const script_memory *memory, uint64_t hash) {
    hash = hash_number(hash_number(hash, memory->draws), (uint64_t)memory->timer_count);
    for (int i = 0; i < memory->timer_count; i++) {
        hash = hash_number(hash_text(hash, memory->timers[i].name), (uint64_t)memory->timers[i].left);
    }
    hash = memory->vote_options > 0 ? hash_number(hash, (uint64_t)memory->vote_options) : hash;
    return variables_hash(memory->variables.items, memory->variables.count, hash);
}

void script_memory_report(const script_memory *memory, const script_notes *notes, json_writer *json) {
    const script_variable *set = memory->variables.items, *set_end = set + memory->variables.count;
    const script_variable *zero = notes->zeros, *zero_end = zero + notes->zero_count;
    while (set < set_end || zero < zero_end) {
        const int order = set == set_end ? 1 : zero == zero_end ? -1 : strcmp(set->name, zero->name);
        const script_variable *next = order <= 0 ? set : zero;
        json_int(json, next->name, next->value);
        set += order <= 0;
        zero += order >= 0;
    }
}

static const char *in_language(const char *text, const char *turkish, const phrasebook *phrases) {
    return turkish[0] && strcmp(phrases->language, "tr") == 0 ? turkish : text;
}

const char *script_message_text(const script_message *message, const phrasebook *phrases) {
    return in_language(message->text, message->turkish, phrases);
}

const char *script_label_text(const script_label *label, const phrasebook *phrases) {
    return in_language(label->text, label->turkish, phrases);
}
