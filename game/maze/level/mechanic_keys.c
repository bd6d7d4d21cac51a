#include "game/maze/level/mechanic_keys.h"

#include "game/maze/level/level_map.h"

#include <string.h>

#define AT(field) offsetof(mechanic_draft, field)

static const char *const EFFECTS[] = {[PLATE_TRIGGER] = "trigger", [PLATE_HOLD] = "hold", NULL};

// The defaults are part of the format, as those of level_keys.c are.
static const key_desc FRAME_KEYS[] = {
    [FRAME_KEY_SECONDS] = {"frame", "seconds", KEY_SECONDS, AT(ticks), "frame_key.seconds", NULL, "0.5",
                           "3600", .below_least = "level_error.flashing"},
};

static const key_desc SWEEP_KEYS[] = {
    [SWEEP_KEY_DIRECTION] = {"sweep", "direction", KEY_CHOICE, AT(way), "sweep_key.direction", "right",
                             .choices = DIRECTION_NAMES},
    [SWEEP_KEY_SPEED] = {"sweep", "speed", KEY_RATIO, AT(speed), "sweep_key.speed", "4", "0.25", "40"},
};

static const key_desc CLOCK_KEYS[] = {
    [CLOCK_KEY_MOVES] = {"step_clock", "moves", KEY_INTEGER, AT(moves), "step_clock_key.moves", "3", "1",
                         "3600"},
    [CLOCK_KEY_WARNING] = {"step_clock", "warning_moves", KEY_INTEGER, AT(warning_moves),
                           "step_clock_key.warning_moves", "2", "1", "3600"},
    [CLOCK_KEY_WAITING] = {"step_clock", "waiting", KEY_SWITCH, AT(waiting), "step_clock_key.waiting", "on"},
};

static const key_desc PLATE_KEYS[] = {
    [PLATE_KEY_CELL] = {"plate", "cell", KEY_CELL, AT(cell), "plate_key.cell"},
    [PLATE_KEY_EFFECT] = {"plate", "effect", KEY_CHOICE, AT(effect), "plate_key.effect", "trigger",
                          .choices = EFFECTS},
    [PLATE_KEY_SECONDS] = {"plate", "seconds", KEY_SECONDS, AT(ticks), "plate_key.seconds", NULL, "0.1",
                           "3600"},
    [PLATE_KEY_USES] = {"plate", "uses", KEY_INTEGER, AT(uses), "plate_key.uses", "off", "1", "99",
                        .may_be_off = true},
};

static const key_desc BELT_KEYS[] = {
    [BELT_KEY_LINE] = {"conveyor", "line", KEY_INTEGER, AT(line), "conveyor_key.line", NULL, "0", "126"},
    [BELT_KEY_DIRECTION] = {"conveyor", "direction", KEY_CHOICE, AT(way), "conveyor_key.direction", "right",
                            .choices = DIRECTION_NAMES},
    [BELT_KEY_PERIOD] = {"conveyor", "period", KEY_SECONDS, AT(ticks), "conveyor_key.period", "1", "0.5",
                         "3600", .below_least = "level_error.flashing"},
    [BELT_KEY_FIRST] = {"conveyor", "first", KEY_INTEGER, AT(first), "conveyor_key.first", "1", "0", "126"},
    [BELT_KEY_LAST] = {"conveyor", "last", KEY_INTEGER, AT(last), "conveyor_key.last", NULL, "0", "126"},
};

static const key_desc RING_KEYS[] = {
    [RING_KEY_SHIFTS] = {"ring", "shifts", KEY_INTEGER, AT(shifts), "ring_key.shifts", "1", "1", "99"},
    [RING_KEY_RADIUS] = {"ring", "least_radius", KEY_INTEGER, AT(least_radius), "ring_key.least_radius", "2",
                         "1", "126"},
};

const mechanic_section MECHANIC_SECTIONS[MECHANIC_COUNT] = {
    [MECHANIC_FRAMES] = {"frame", {FRAME_KEYS, COUNT_OF(FRAME_KEYS)}, FRAMES_MOST, .has_rows = true},
    [MECHANIC_SWEEP] = {"sweep", {SWEEP_KEYS, COUNT_OF(SWEEP_KEYS)}, 1},
    [MECHANIC_STEP_CLOCK] = {"step_clock", {CLOCK_KEYS, COUNT_OF(CLOCK_KEYS)}, 1},
    [MECHANIC_PLATES] = {"plate", {PLATE_KEYS, COUNT_OF(PLATE_KEYS)}, PLATES_MOST},
    [MECHANIC_CONVEYORS] = {"conveyor", {BELT_KEYS, COUNT_OF(BELT_KEYS)}, CONVEYORS_MOST},
    [MECHANIC_RING] = {"ring", {RING_KEYS, COUNT_OF(RING_KEYS)}, 1},
};

mechanic_id mechanic_of_section(const char *name) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const size_t length = strlen(MECHANIC_SECTIONS[id].name);
        if (strncmp(name, MECHANIC_SECTIONS[id].name, length) == 0 &&
            strspn(name + length, " _.0123456789") == strlen(name + length)) {
            return id;
        }
    }
    return MECHANIC_COUNT;
}

bool mechanic_has_section(const char *name) {
    return mechanic_of_section(name) != MECHANIC_COUNT;
}

// The INI reader left these as rows, so each goes through it again as a file of one line.
static ini_section keys_among_rows(const ini_file *file, ini_section *rows, arena *memory,
                                   diag_list *problems) {
    ini_entry *entries = ARENA_NEW(memory, ini_entry, rows->count + 1);
    ini_section keys = {.line = rows->line, .entries = entries};
    if (!entries) {
        DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
    }
    for (; entries && rows->count > 0 && maze_map_row_is_key(rows->entries); rows->entries++, rows->count--) {
        const ini_entry *row = rows->entries;
        diag_list unheard = {.phrases = problems->phrases};
        ini_file line;
        if (ini_parse(&(ini_desc){file->path, {(const uint8_t *)row->raw, strlen(row->raw)}}, memory, &line,
                      &unheard) &&
            line.count == 1) {
            entries[keys.count] = line.sections[0].entries[0];
            entries[keys.count++].line = row->line;
        } else {
            DIAG_FAIL(problems, ini_place(file, row->line), "ini.bad_line");
        }
        diag_free(&unheard);
    }
    return keys;
}

bool mechanic_draft_read(const ini_file *file, const ini_section *section, mechanic_draft *draft,
                         ini_section *rows, diag_list *problems) {
    const int errors_before = problems->errors;
    const mechanic_section *kind = &MECHANIC_SECTIONS[mechanic_of_section(section->name)];
    arena scratch = {0};
    *rows = *section;
    ini_section keys = kind->has_rows ? keys_among_rows(file, rows, &scratch, problems) : *section;
    keys.name = kind->name;
    *draft = (mechanic_draft){0};
    key_table_preset(&kind->keys, draft);
    const key_binding binding = {&kind->keys, draft, draft->origins};
    key_table_read(&(key_schema){&binding, 1}, &(ini_file){file->path, &keys, 1}, problems);
    arena_free(&scratch);
    return problems->errors == errors_before;
}
