#include "game/maze/level/sections/level_items.h"

#include "game/maze/level/level_assets.h"

#include <string.h>

enum { ID, NAME, DESCRIPTION, IMAGE, PRICE, STOCK, ITEM_KEY_COUNT };

#define AT(field) offsetof(item_draft, field)

static const key_desc KEYS[ITEM_KEY_COUNT] = {
    [ID] = {"item", "id", KEY_TEXT, AT(id), "item_key.id"},
    [NAME] = {"item", "name", KEY_LOCAL_TEXT, AT(look.name), "item_key.name", .most = "30"},
    [DESCRIPTION] = {"item", "description", KEY_LOCAL_TEXT, AT(look.description), "item_key.description",
                     .most = "120"},
    [IMAGE] = {"item", "image", KEY_FIGURE, AT(image), "item_key.image"},
    [PRICE] = {"item", "price", KEY_INTEGER, AT(price), "item_key.price", "5", "0", "9999",
               .may_be_off = true},
    [STOCK] = {"item", "stock", KEY_INTEGER, AT(stock), "item_key.stock", "1", "1", "99"},
};

const key_table ITEM_KEYS = {KEYS, COUNT_OF(KEYS)};

// NULL if it is missing or refused.
static const char *read_id(const ini_file *file, const ini_section *section, diag_list *problems) {
    const ini_entry *entry = section_require_entry(file, section, &KEYS[ID], problems);
    if (!entry) {
        return NULL;
    }
    if (!custom_item_id_is_allowed(entry->value)) {
        DIAG_FAIL(problems, ini_place(file, entry->line), "item_error.bad_id", entry->value,
                  NUMERAL(ITEM_ID_SIZE - 1));
        return NULL;
    }
    return entry->value;
}

// The pack's item with this id, or else a new one. NULL after an error.
static item_draft *draft_for(item_drafts *drafts, const char *id, diag_place header, diag_list *problems) {
    item_draft *item = drafts->items;
    while (item < drafts->items + drafts->count && strcmp(item->id, id) != 0) {
        item++;
    }
    if (item == drafts->items + CUSTOM_ITEMS_MOST) {
        DIAG_FAIL(problems, header, "item_error.too_many", NUMERAL(CUSTOM_ITEMS_MOST));
        return NULL;
    }
    if (item == drafts->items + drafts->count) {
        drafts->count++;
        *item = (item_draft){id};
        key_table_preset(&ITEM_KEYS, item);
    } else if (strcmp(item->header.file, header.file) == 0) {
        DIAG_FAIL(problems, header, "item_error.repeated_id", id, NUMERAL(item->header.line));
        return NULL;
    }
    item->header = header;
    return item;
}

static void read_item(item_draft *item, const ini_file *file, const ini_section *section, pack_images *images,
                      diag_list *problems) {
    const int errors_before = problems->errors;
    key_origin origins[ITEM_KEY_COUNT] = {0};
    section_read_keys(&(key_binding){&ITEM_KEYS, item, origins}, file, section, problems);
    if (origins[IMAGE].place.line > 0) {
        item->look.figure = maze_figure_load(&item->image, &origins[IMAGE], images, problems);
    }
    item->refused |= problems->errors > errors_before || origins[IMAGE].refused;
}

void item_drafts_read(item_drafts *drafts, const ini_file *file, pack_images *images, diag_list *problems) {
    for (int i = 0; i < file->count; i++) {
        const ini_section *section = &file->sections[i];
        const char *id = section_is_item(section->name) ? read_id(file, section, problems) : NULL;
        item_draft *item = id ? draft_for(drafts, id, ini_place(file, section->line), problems) : NULL;
        if (item) {
            read_item(item, file, section, images, problems);
        }
    }
}

bool item_drafts_apply(const item_drafts *drafts, maze_level *level, maze_scenery *scenery) {
    bool refused = false;
    for (const item_draft *item = drafts->items; item < drafts->items + drafts->count; item++) {
        refused |= item->refused;
        if (!item->refused && item->price != KEY_OFF) {
            custom_item *sold = &level->custom.items[level->custom.count++];
            *sold = (custom_item){.price = item->price, .stock = item->stock};
            memcpy(sold->id, item->id, strlen(item->id));
            scenery->items[scenery->item_count++] = item->look;
        }
    }
    return !refused;
}

static bool was_told(const diag_list *problems, const char *key, diag_place place) {
    bool found = false;
    for (const diag *told = problems->items; told && told < problems->items + problems->count; told++) {
        found |= strcmp(told->key, key) == 0 && told->place.line == place.line &&
                 strcmp(told->place.file, place.file) == 0;
    }
    return found;
}

// An item of pack.ini is named once, not for each level.
void item_drafts_warn_if_idle(const item_drafts *drafts, const maze_level *level, diag_list *problems) {
    static const char KEY[] = "item_error.no_script";
    if (level->custom.count == 0 || level_scripts_have_hook(level->program, HOOK_ON_ITEM)) {
        return;
    }
    for (const item_draft *item = drafts->items; item < drafts->items + drafts->count; item++) {
        if (item->price != KEY_OFF && !was_told(problems, KEY, item->header)) {
            DIAG_WARN(problems, item->header, KEY, item->id);
        }
    }
}
