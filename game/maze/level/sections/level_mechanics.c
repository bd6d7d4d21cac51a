#include "game/maze/level/sections/level_mechanics.h"

#include "game/maze/level/sections/section_job.h"

#include <limits.h>

static int count_of(const level_mechanics *found) {
    return (int)(found->sections.size / sizeof(section_draft));
}

static const section_draft *section_at(const level_mechanics *found, int index) {
    return (const section_draft *)(const void *)found->sections.data + index;
}

static const section_draft *first_of(const level_mechanics *found, mechanic_id id) {
    for (int i = 0; i < count_of(found); i++) {
        if (section_at(found, i)->id == id) {
            return section_at(found, i);
        }
    }
    return NULL;
}

static section_job job_for(const level_mechanics *found, const section_draft *section) {
    return (section_job){section,     section->values, found->level,   found->shortest_timed_shift,
                         found->file, found->draft,    found->problems};
}

static void keep_section(level_mechanics *found, const section_draft *section) {
    const mechanic_section *kind = MECHANIC_SECTIONS[section->id];
    const int ticks = kind->shift_ticks ? kind->shift_ticks(section->values) : 0;
    if (ticks > 0) {
        found->shortest_timed_shift = min_int(found->shortest_timed_shift, ticks);
    }
    buffer_append(&found->sections, section, sizeof *section);
}

void level_mechanics_read(level_mechanics *found) {
    const ini_file *file = found->file;
    int counts[MECHANIC_COUNT] = {0};
    int first_lines[MECHANIC_COUNT] = {0};
    found->shortest_timed_shift = INT_MAX;
    for (int i = 0; i < file->count; i++) {
        const ini_section *section = &file->sections[i];
        const mechanic_id id = mechanic_of_section(section->name);
        if (id == MECHANIC_COUNT) {
            continue;
        }
        const int most = mechanic_most_sections(id);
        first_lines[id] = counts[id] == 0 ? section->line : first_lines[id];
        if (++counts[id] <= most) {
            section_draft draft;
            section_draft_read(&draft, id, file, section, NULL, found->problems);
            keep_section(found, &draft);
        } else if (counts[id] == most + 1) {
            DIAG_FAIL(found->problems, ini_place(file, section->line),
                      most == 1 ? "mechanic.repeated" : "mechanic.too_many", MECHANIC_SECTIONS[id]->name,
                      NUMERAL(most), NUMERAL(first_lines[id]));
        }
    }
    if (found->sections.failed) {
        DIAG_FAIL(found->problems, IN_FILE(file->path), "diag.no_memory");
    }
}

bool level_mechanics_set_times(const level_mechanics *found) {
    bool set = false;
    for (int i = 0; i < count_of(found); i++) {
        const section_job job = job_for(found, section_at(found, i));
        if (MECHANIC_SECTIONS[job.section->id]->set_times) {
            MECHANIC_SECTIONS[job.section->id]->set_times(&job);
            set = true;
        }
    }
    return set;
}

int level_mechanics_shortest_shift(const level_mechanics *found) {
    return min_int(found->level->shift_ticks, found->shortest_timed_shift);
}

static bool add_section(const level_mechanics *found, const section_draft *section) {
    const mechanic_section *kind = MECHANIC_SECTIONS[section->id];
    const section_job job = job_for(found, section);
    return !section->refused && (kind->add ? kind->add(&job) : section_add_record(&job, section->values));
}

static bool add_tiles(const level_mechanics *found, mechanic_id id) {
    const maze_tiles *tiles = &found->level->tiles;
    bool added = true;
    for (int tile = 0; tile < tiles->count; tile++) {
        if (tiles->defs[tile].kind == id) {
            const tile_draft *draft = tile_palette_find(&found->draft->tiles, tiles->defs[tile].mark);
            added &= tile_check_use(draft, tiles, tile, found->map_file, found->problems) &&
                     add_section(found, &draft->section);
        }
    }
    return added;
}

static bool add_mechanic(const level_mechanics *found, mechanic_id id) {
    bool added = add_tiles(found, id);
    for (int i = 0; i < count_of(found); i++) {
        added &= section_at(found, i)->id != id || add_section(found, section_at(found, i));
    }
    return added;
}

static bool add_actors(const level_mechanics *found) {
    const actor_roster *roster = &found->draft->actors;
    bool added = true;
    for (const actor_draft *draft = roster->items; draft < roster->items + roster->count; draft++) {
        added &= actor_draft_add(draft, found->level, found->file, found->problems) &&
                 add_section(found, &draft->section);
    }
    return added;
}

bool level_mechanics_add(const level_mechanics *found) {
    if (found->level->program) {
        tile_palette_add_unused(&found->draft->tiles, &found->level->tiles);
    }
    tile_palette_define(&found->draft->tiles, &found->level->tiles);
    bool added = true;
    for (int stage = ADD_CLOCK; stage <= ADD_ON_FLOOR; stage++) {
        for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
            added &= MECHANIC_SECTIONS[id]->stage != stage || add_mechanic(found, id);
        }
    }
    return add_actors(found) && added;
}

void level_mechanics_warn(const level_mechanics *found) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const section_draft *section = first_of(found, id);
        if (section && MECHANIC_SECTIONS[id]->warn_if_idle) {
            const section_job job = job_for(found, section);
            MECHANIC_SECTIONS[id]->warn_if_idle(&job);
        }
    }
}
