// Bindings as the lines of a settings file.

#include "engine/platform/bindings.h"

#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

static const char *const SECTIONS[BINDING_DEVICES] = {[DEVICE_KEYBOARD] = "keyboard", [DEVICE_PAD] = "pad"};
static const char UNBOUND[] = "none";

const char *action_name(input_action action) {
    static const char *const NAMES[] = {"up",     "down", "left",    "right",      "confirm",
                                        "cancel", "menu", "special", "fullscreen", "screenshot",
                                        "retry",  "clip", "slam",    "dash"};
    _Static_assert(COUNT_OF(NAMES) == ACTION_COUNT, "every action has a name");
    return NAMES[action];
}

void bindings_write(const input_bindings *bindings, buffer *out) {
    for (input_device device = 0; (int)device < BINDING_DEVICES; device++) {
        buffer_printf(out, "%s[%s]\n", out->size > 0 ? "\n" : "", SECTIONS[device]);
        for (input_action action = 0; action < ACTION_COUNT; action++) {
            const char *first = control_name(device, bindings->controls[device][action][0]);
            const char *second = control_name(device, bindings->controls[device][action][1]);
            buffer_printf(out, "%s = %s%s%s\n", action_name(action), first ? first : UNBOUND,
                          second ? ", " : "", second ? second : "");
        }
    }
}

typedef struct {
    input_device device;
    input_bindings *bindings;
    bool given[ACTION_COUNT];
    diag_list *problems;
} section_reader;

static input_action action_named(const char *name, diag_place place, diag_list *problems) {
    input_action nearest = 0;
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        if (strcmp(name, action_name(action)) == 0) {
            return action;
        }
        if (text_edit_distance(name, action_name(action)) < text_edit_distance(name, action_name(nearest))) {
            nearest = action;
        }
    }
    DIAG_FAIL(problems, place, "bindings.unknown_action", name, action_name(nearest));
    return ACTION_COUNT;
}

static bool add_control(section_reader *reader, input_action action, const char *name, diag_place place) {
    const input_control control = control_named(reader->device, name);
    const input_action holder =
        bindings_rival_of(reader->bindings, (binding_place){reader->device, action}, control);
    input_control *slots = reader->bindings->controls[reader->device][action];
    if (control == CONTROL_NONE) {
        const char *key = reader->device == DEVICE_PAD ? "bindings.unknown_button" : "bindings.unknown_key";
        return DIAG_FAIL(reader->problems, place, key, name, control_nearest_name(reader->device, name));
    }
    if (holder != ACTION_COUNT) {
        return DIAG_FAIL(reader->problems, place, "bindings.taken", name, action_name(holder));
    }
    if (slots[1]) {
        return DIAG_FAIL(reader->problems, place, "bindings.too_many", action_name(action));
    }
    slots[slots[0] != CONTROL_NONE] = control;
    return true;
}

static void read_entry(section_reader *reader, const ini_entry *entry, diag_place place) {
    static const char SEPARATORS[] = ", \t";
    const input_action action = action_named(entry->key, place, reader->problems);
    if (action == ACTION_COUNT) {
        return;
    }
    bool is_valid = true;
    const char *rest = text_same(entry->value, UNBOUND) ? "" : entry->value;
    while (*(rest += strspn(rest, SEPARATORS))) {
        const size_t length = strcspn(rest, SEPARATORS);
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)length, rest);
        is_valid &= add_control(reader, action, name, place);
        rest += length;
    }
    const bool bound = reader->bindings->controls[reader->device][action][0] != CONTROL_NONE;
    if (is_valid && !bound && action_is_needed(action)) {
        is_valid = DIAG_FAIL(reader->problems, place, "bindings.needed", action_name(action));
    }
    reader->given[action] = is_valid || bound;
}

// An action that was left out gets those of its defaults that are still free.
static bool fill_in(section_reader *reader, diag_place place) {
    const input_bindings defaults = bindings_default();
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        input_control *slots = reader->bindings->controls[reader->device][action];
        for (int slot = 0; slot < BINDING_SLOTS && !reader->given[action]; slot++) {
            const input_control control = defaults.controls[reader->device][action][slot];
            if (bindings_rival_of(reader->bindings, (binding_place){reader->device, action}, control) ==
                ACTION_COUNT) {
                slots[slots[0] != CONTROL_NONE] = control;
            }
        }
        if (!slots[0] && action_is_needed(action)) {
            return DIAG_FAIL(reader->problems, place, "bindings.needed", action_name(action));
        }
    }
    for (input_action power = ACTION_SLAM; power <= ACTION_DASH; power++) {
        if (!reader->given[power]) {
            bindings_share_with_power(reader->bindings, reader->device, power);
        }
    }
    return true;
}

static void read_device(const ini_file *file, section_reader *reader) {
    int header_line = 0;
    for (const ini_section *section = file->sections; section && section < file->sections + file->count;
         section++) {
        for (int i = 0; i < section->count && strcmp(section->name, SECTIONS[reader->device]) == 0; i++) {
            header_line = section->line;
            read_entry(reader, &section->entries[i], ini_place(file, section->entries[i].line));
        }
    }
    if (!fill_in(reader, ini_place(file, header_line))) {
        const input_bindings defaults = bindings_default();
        memcpy(reader->bindings->controls[reader->device], defaults.controls[reader->device],
               sizeof defaults.controls[0]);
    }
}

bool bindings_read(const ini_file *file, input_bindings *out, diag_list *problems) {
    const int errors_before = problems->errors;
    *out = (input_bindings){0};
    for (input_device device = 0; (int)device < BINDING_DEVICES; device++) {
        read_device(file, &(section_reader){.device = device, .bindings = out, .problems = problems});
    }
    return problems->errors == errors_before;
}
