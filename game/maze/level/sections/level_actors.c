#include "game/maze/level/sections/level_actors.h"

#include "engine/base/utf8.h"
#include "game/maze/level/level_assets.h"
#include "game/maze/rules/actors/kind.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/script/program.h"

#include <string.h>

typedef struct {
    const char *kind, *name;
    key_figure image;
    value_pair at;
    int steps_percent;
    uint32_t colour;
    int glow_percent;
} actor_values;

enum { KIND, CELL, NAME, STEPS, IMAGE, COLOUR, GLOW, ACTOR_KEY_COUNT };

#define AT(field) offsetof(actor_values, field)

static const key_desc KEYS[ACTOR_KEY_COUNT] = {
    [KIND] = {"actor", "kind", KEY_TEXT, AT(kind), "actor_key.kind"},
    [CELL] = {"actor", "cell", KEY_CELL, AT(at), "actor_key.cell"},
    [NAME] = {"actor", "name", KEY_TEXT, AT(name), "actor_key.name"},
    [STEPS] = {"actor", "steps_per_second", KEY_RATIO, AT(steps_percent), "actor_key.steps_per_second", NULL,
               "0.1", "20"},
    [IMAGE] = {"actor", "image", KEY_FIGURE, AT(image), "actor_key.image"},
    [COLOUR] = {"actor", "colour", KEY_COLOUR, AT(colour), "actor_key.colour"},
    [GLOW] = {"actor", "glow", KEY_RATIO, AT(glow_percent), "actor_key.glow", "1.0", "0", "3"},
};

const key_table ACTOR_KEYS = {KEYS, COUNT_OF(KEYS)};

const value_path *actor_draft_path(const actor_draft *draft) {
    const key_table *table =
        draft->section.id < MECHANIC_COUNT ? &MECHANIC_SECTIONS[draft->section.id]->keys : NULL;
    for (int i = 0; table && i < table->count; i++) {
        if (table->keys[i].type == KEY_PATH) {
            return (const value_path *)(const void *)((const char *)draft->section.values +
                                                      table->keys[i].offset);
        }
    }
    return NULL;
}

// With neither a cell nor a name, it begins where its path does.
static bool read_cell(actor_draft *draft, const actor_values *values, const key_origin *origin,
                      diag_list *problems) {
    const value_path *path = actor_draft_path(draft);
    const bool on_path = origin->place.line == 0 && !values->name && path && path->count > 0;
    const value_pair at = on_path ? path->points[0] : values->at;
    draft->def.placed = key_is_given(origin) || on_path;
    draft->def.at = (cell){at.x, at.y};
    draft->cell_place = key_is_given(origin) ? origin->place : draft->section.header;
    return draft->def.placed || values->name || draft->section.refused ||
           DIAG_FAIL(problems, draft->section.header, "actor_error.no_cell");
}

static bool read_name(actor_def *def, const char *name, diag_place place, diag_list *problems) {
    if (name && strlen(name) >= sizeof def->name) {
        return DIAG_FAIL(problems, place, "actor_error.long_name", name, NUMERAL(ACTOR_NAME_SIZE - 1));
    }
    utf8_copy(def->name, sizeof def->name, name ? name : "");
    return true;
}

static actor_draft read_actor(const ini_file *file, const ini_section *section, pack_images *images,
                              diag_list *problems) {
    const mechanic_id kind = section_read_kind(file, section, &KEYS[KIND], mechanic_is_actor,
                                               "actor_error.unknown_kind", problems);
    actor_draft draft = {{kind, .refused = true, .header = ini_place(file, section->line)}, {kind}};
    if (kind == MECHANIC_COUNT) {
        return draft;
    }
    actor_values values = {0};
    key_origin origins[ACTOR_KEY_COUNT] = {0};
    key_table_preset(&ACTOR_KEYS, &values);
    section_draft_read(&draft.section, kind, file, section, &(key_binding){&ACTOR_KEYS, &values, origins},
                       problems);
    const int rate = values.steps_percent;
    draft.def.step_ticks =
        rate > 0 ? (100 * TICKS_PER_SECOND + rate / 2) / rate : MECHANICS[kind]->actor->usual_step_ticks;
    draft.look = (tile_look){maze_figure_load(&values.image, &origins[IMAGE], images, problems),
                             key_is_given(&origins[COLOUR]), values.colour, values.glow_percent};
    const bool has_cell = read_cell(&draft, &values, &origins[CELL], problems);
    const bool has_name = read_name(&draft.def, values.name, origins[NAME].place, problems);
    draft.section.refused |= !has_cell || !has_name || origins[IMAGE].refused;
    return draft;
}

// The first with the draft's name, or else the roster's count.
static int find_namesake(const actor_roster *roster, const actor_draft *draft) {
    int index = 0;
    while (index < roster->count &&
           (!draft->def.name[0] || strcmp(roster->items[index].def.name, draft->def.name) != 0)) {
        index++;
    }
    return index;
}

// A level's actor takes the place of all that pack.ini has by its name.
static void replace_namesakes(actor_roster *roster, const actor_draft *draft, int first) {
    roster->items[first] = *draft;
    int kept = first + 1;
    for (int i = kept; i < roster->count; i++) {
        if (strcmp(roster->items[i].def.name, draft->def.name) != 0) {
            roster->items[kept++] = roster->items[i];
        }
    }
    roster->count = kept;
}

// Returns false once the roster is full.
static bool enrol(actor_roster *roster, const actor_draft *draft, diag_list *problems) {
    const diag_place place = draft->section.header;
    const int first = find_namesake(roster, draft);
    if (first < roster->count && strcmp(roster->items[first].section.header.file, place.file) != 0) {
        replace_namesakes(roster, draft, first);
    } else if (first < roster->count && !draft->def.placed) { // game.spawn would never reach it
        DIAG_FAIL(problems, place, "actor_error.repeated_name", draft->def.name,
                  NUMERAL(roster->items[first].section.header.line));
    } else if (roster->count == ACTORS_MOST) {
        return DIAG_FAIL(problems, place, "actor_error.too_many", NUMERAL(ACTORS_MOST));
    } else {
        roster->items[roster->count++] = *draft;
    }
    return true;
}

void actor_roster_read(actor_roster *roster, const ini_file *file, pack_images *images, diag_list *problems) {
    bool has_room = true;
    for (int i = 0; i < file->count && has_room; i++) {
        if (section_is_actor(file->sections[i].name)) {
            const actor_draft draft = read_actor(file, &file->sections[i], images, problems);
            has_room = enrol(roster, &draft, problems);
        }
    }
}

static bool refuse_cell(const actor_draft *draft, const char *fault, const ini_file *file,
                        diag_list *problems) {
    return DIAG_FAIL(problems, draft->cell_place, fault, NUMERAL(draft->def.at.x), NUMERAL(draft->def.at.y),
                     file->path);
}

bool actor_draft_add(const actor_draft *draft, maze_level *level, const ini_file *file, diag_list *problems) {
    const cell at = draft->def.at;
    if (draft->section.refused) {
        return false;
    }
    if (draft->def.placed) {
        if (!grid_inside(&level->fixed_walls, at) || grid_has(&level->fixed_walls, at)) {
            return refuse_cell(draft, "actor_error.off_floor", file, problems);
        }
        if (cell_equal(at, level->start) || cell_equal(at, level->door)) {
            return refuse_cell(draft, "actor_error.cell_taken", file, problems);
        }
        grid_put(&level->shifting, at, false); // or it might begin inside a wall
    }
    level->actors.items[level->actors.count++] = draft->def;
    return true;
}

void actor_roster_apply(const actor_roster *roster, maze_theme *theme) {
    theme->actor_count = roster->count;
    for (int i = 0; i < roster->count; i++) {
        theme->actors[i] = roster->items[i].look;
    }
}

static bool is_solid_at_first(const maze_level *level, cell at) {
    maze_state first = {.course = {level, 1}, .motion = motion_begin(level)};
    cells_begin(&first.cells, level);
    const int tile = tiles_at(&level->tiles, at);
    const mechanic *kind = MECHANICS[level->tiles.defs[tile].kind];
    return kind->is_solid && kind->is_solid(&first, tiles_record_of(&level->tiles, tile));
}

bool actor_roster_check_tiles(const actor_roster *roster, const maze_level *level, const ini_file *file,
                              diag_list *problems) {
    bool clear = true;
    for (const actor_draft *draft = roster->items; draft < roster->items + roster->count; draft++) {
        const cell at = draft->def.at;
        if (draft->def.placed && tiles_at(&level->tiles, at) != NO_TILE && is_solid_at_first(level, at)) {
            clear = refuse_cell(draft, "actor_error.on_solid", file, problems);
        }
    }
    return clear;
}

// Those of pack.ini may be meant for other levels.
void actor_roster_warn_if_absent(const actor_roster *roster, const maze_level *level, const ini_file *file,
                                 diag_list *problems) {
    for (const actor_draft *draft = roster->items; draft < roster->items + roster->count; draft++) {
        if (!draft->def.placed && strcmp(draft->section.header.file, file->path) == 0 &&
            !program_mentions(level->program, "spawn")) {
            DIAG_WARN(problems, draft->section.header, "actor_error.never_spawned", draft->def.name);
        }
    }
}
