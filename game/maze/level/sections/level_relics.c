#include "game/maze/level/sections/level_relics.h"

#include "game/maze/level/level_assets.h"
#include "game/maze/level/sections/mechanic_section.h"

#include <string.h>

typedef struct {
    const char *id;
    key_figure image;
    relic_look look;
} relic_draft;

enum { ID, NAME, DESCRIPTION, IMAGE, COLOUR, RELIC_KEY_COUNT };

#define AT(field) offsetof(relic_draft, field)

static const key_desc KEYS[RELIC_KEY_COUNT] = {
    [ID] = {"relic", "id", KEY_TEXT, AT(id), "relic_key.id"},
    [NAME] = {"relic", "name", KEY_LOCAL_TEXT, AT(look.name), "relic_key.name", .most = "30"},
    [DESCRIPTION] = {"relic", "description", KEY_LOCAL_TEXT, AT(look.description), "relic_key.description",
                     .most = "140"},
    [IMAGE] = {"relic", "image", KEY_FIGURE, AT(image), "relic_key.image"},
    [COLOUR] = {"relic", "colour", KEY_COLOUR, AT(look.colour), "relic_key.colour", "#ffbb2e"},
};

const key_table RELIC_KEYS = {KEYS, COUNT_OF(KEYS)};

// NULL after an error.
static const char *read_id(const relic_params *relics, const ini_file *file, const ini_section *section,
                           diag_list *problems) {
    const diag_place header = ini_place(file, section->line);
    if (!pack_name_is_manifest(file->path)) {
        DIAG_FAIL(problems, header, "relic_error.in_level");
        return NULL;
    }
    const ini_entry *entry = section_require_entry(file, section, &KEYS[ID], problems);
    if (!entry) {
        return NULL;
    }
    const diag_place place = ini_place(file, entry->line);
    const bool is_good =
        (relic_id_is_allowed(entry->value) ||
         DIAG_FAIL(problems, place, "relic_error.bad_id", entry->value, NUMERAL(RELIC_ID_SIZE - 1))) &&
        (relic_find(relics, entry->value) == NO_RELIC ||
         DIAG_FAIL(problems, place, "relic_error.repeated_id", entry->value)) &&
        (relics->count < RELICS_MOST ||
         DIAG_FAIL(problems, header, "relic_error.too_many", NUMERAL(RELICS_MOST)));
    return is_good ? entry->value : NULL;
}

static relic_look read_look(const ini_file *file, const ini_section *section, pack_images *images,
                            diag_list *problems) {
    relic_draft draft = {0};
    key_table_preset(&RELIC_KEYS, &draft);
    key_origin origins[RELIC_KEY_COUNT] = {0};
    section_read_keys(&(key_binding){&RELIC_KEYS, &draft, origins}, file, section, problems);
    relic_look look = draft.look;
    look.figure = maze_figure_load(&draft.image, &origins[IMAGE], images, problems);
    look.name = arena_copy_text(images->memory, look.name && look.name[0] ? look.name : draft.id);
    look.description = arena_copy_text(images->memory, look.description ? look.description : "");
    if (!look.name || !look.description) {
        DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
    }
    return look;
}

void level_relics_read(relic_params *relics, const relic_looks **looks, const ini_file *file,
                       pack_images *images, diag_list *problems) {
    relic_looks *made = NULL;
    for (const ini_section *section = file->sections; section && section < file->sections + file->count;
         section++) {
        const char *id = section_is_relic(section->name) ? read_id(relics, file, section, problems) : NULL;
        if (!id) {
            continue;
        }
        made = made ? made : ARENA_NEW(images->memory, relic_looks, 1);
        if (!made) {
            DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
            return;
        }
        memcpy(relics->ids[relics->count++], id, strlen(id));
        made->items[made->count++] = read_look(file, section, images, problems);
        *looks = made;
    }
}
