#include "game/tower/level/roster.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "game/tower/level/tower_keys.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const ini_file *file;
    arena *memory;
    tower_roster *roster;
    diag_list *problems;
    int age_line, boss_line; // of the age being read; 0 for none
    bool skipping;           // the enemies of an age that there was no room for
} roster_reader;

static const char *kept(const roster_reader *reader, const char *text) {
    const char *copy = arena_copy_text(reader->memory, text);
    if (!copy) {
        DIAG_FAIL(reader->problems, IN_FILE(reader->file->path), "diag.no_memory");
    }
    return copy ? copy : "";
}

static uint32_t emoji_of(const roster_reader *reader, const tower_entry_draft *draft) {
    uint32_t emoji = 0;
    tower_read_emoji(draft->emoji, &emoji, 1, draft->origins[TOWER_KEY_EMOJI].place, reader->problems);
    return emoji;
}

// In lower case, with ? for whatever is not ASCII even then.
static numeral folded(const char *text) {
    numeral lower = {""};
    for (size_t i = 0; *text && i + 1 < sizeof lower.text; i++) {
        const uint32_t letter = text_fold(utf8_next(&text));
        lower.text[i] = (char)(letter < 0x80 ? letter : '?');
    }
    return lower;
}

static const char *id_of(const roster_reader *reader, const tower_entry_draft *draft, diag_place header) {
    const tower_roster *roster = reader->roster;
    const diag_place place = draft->look.id ? draft->origins[TOWER_KEY_KIND].place : header;
    numeral usual;
    snprintf(usual.text, sizeof usual.text, "tower%d", roster->kind_count + 1);
    const char *id = kept(reader, draft->look.id ? folded(draft->look.id).text : usual.text);
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_")]) {
        DIAG_FAIL(reader->problems, place, "tower_error.bad_kind", draft->look.id);
    }
    for (int i = 0; i < roster->kind_count; i++) {
        if (strcmp(roster->kind_looks[i].id, id) == 0) {
            DIAG_FAIL(reader->problems, place, "tower_error.same_kind", id);
            break;
        }
    }
    return id;
}

static void add_tower(const roster_reader *reader, const tower_entry_draft *draft, diag_place header) {
    tower_roster *roster = reader->roster;
    if (roster->kind_count == TOWER_MAX_KINDS) {
        DIAG_FAIL(reader->problems, header, "tower_error.too_many", "tower", NUMERAL(TOWER_MAX_KINDS));
        return;
    }
    tower_kind_look look = draft->look;
    look.id = id_of(reader, draft, header);
    look.name = draft->name ? draft->name : look.id;
    look.emoji = emoji_of(reader, draft);
    look.colour = draft->colour;
    roster->kind_looks[roster->kind_count] = look;
    roster->kinds[roster->kind_count++] = draft->kind;
}

static void close_age(const roster_reader *reader) {
    if (reader->age_line == 0 || reader->skipping) {
        return;
    }
    const diag_place header = ini_place(reader->file, reader->age_line);
    if (reader->roster->ages[reader->roster->age_count - 1].breed_count == 0) {
        DIAG_FAIL(reader->problems, header, "tower_error.age_lacks", "enemy");
    }
    if (reader->boss_line == 0) {
        DIAG_FAIL(reader->problems, header, "tower_error.age_lacks", "boss");
    }
}

static void add_age(roster_reader *reader, const tower_entry_draft *draft, diag_place header) {
    tower_roster *roster = reader->roster;
    close_age(reader);
    reader->age_line = header.line;
    reader->boss_line = 0;
    reader->skipping = roster->age_count == TOWER_MAX_AGES;
    if (reader->skipping) {
        DIAG_FAIL(reader->problems, header, "tower_error.too_many", "age", NUMERAL(TOWER_MAX_AGES));
        return;
    }
    const char *name = draft->name ? draft->name : kept(reader, NUMERAL(roster->age_count + 1));
    roster->age_looks[roster->age_count++] = (tower_age_look){name, draft->colour};
}

static void add_breed(roster_reader *reader, const tower_entry_draft *draft, bool boss, diag_place header) {
    if (reader->age_line == 0) {
        DIAG_FAIL(reader->problems, header, "tower_error.no_age", boss ? "boss" : "enemy");
        return;
    }
    const int last = reader->roster->age_count - 1;
    tower_age *age = &reader->roster->ages[last];
    if (boss && reader->boss_line > 0) {
        DIAG_FAIL(reader->problems, header, "tower_error.second_boss", NUMERAL(reader->boss_line));
    } else if (!boss && age->breed_count == TOWER_MAX_BREEDS) {
        DIAG_FAIL(reader->problems, header, "tower_error.too_many_enemies", NUMERAL(TOWER_MAX_BREEDS));
    } else {
        const int index = boss ? TOWER_BOSS : age->breed_count++;
        reader->boss_line = boss ? header.line : reader->boss_line;
        age->breeds[index] = draft->breed;
        reader->roster->age_looks[last].breeds[index] =
            (tower_breed_look){draft->name ? draft->name : draft->emoji, emoji_of(reader, draft)};
    }
}

static void read_entry(roster_reader *reader, const ini_section *section, tower_entry entry) {
    tower_entry_draft draft = {0};
    const key_binding binding = {&TOWER_ENTRY_KEYS[entry], &draft, draft.origins};
    key_table_preset(binding.table, &draft);
    key_table_read(&(key_schema){&binding, 1}, &(ini_file){reader->file->path, section, 1}, reader->problems);
    const diag_place header = ini_place(reader->file, section->line);
    if (entry == ENTRY_TOWER) {
        add_tower(reader, &draft, header);
    } else if (entry == ENTRY_AGE) {
        add_age(reader, &draft, header);
    } else if (!reader->skipping) {
        add_breed(reader, &draft, entry == ENTRY_BOSS, header);
    }
}

bool tower_roster_read(const ini_file *file, arena *memory, tower_roster *out, diag_list *problems) {
    const int errors_before = problems->errors;
    memset(out, 0, sizeof *out);
    roster_reader reader = {file, memory, out, problems};
    for (int i = 0; i < file->count && problems->errors - errors_before < DIAG_CAPACITY; i++) {
        const tower_entry entry = tower_entry_of(file->sections[i].name);
        if (entry != ENTRY_COUNT) {
            read_entry(&reader, &file->sections[i], entry);
        }
    }
    close_age(&reader);
    return problems->errors == errors_before;
}

void tower_roster_fill_in(const tower_roster *roster, tower_course *course, tower_scenery *scenery) {
    if (course->kind_count == 0) {
        course->kind_count = roster->kind_count;
        memcpy(course->kinds, roster->kinds, sizeof course->kinds);
        memcpy(scenery->kinds, roster->kind_looks, sizeof scenery->kinds);
    }
    if (course->age_count == 0) {
        course->age_count = roster->age_count;
        memcpy(course->ages, roster->ages, sizeof course->ages);
        memcpy(scenery->ages, roster->age_looks, sizeof scenery->ages);
    }
}
