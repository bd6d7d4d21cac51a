#include "engine/assets/pack_references.h"

#include "engine/assets/maps/tiled_map.h"
#include "engine/base/text.h"

#include <string.h>

const char *const PACK_FILE_ENDINGS[] = {".ini", ".png", ".jpg", ".jpeg", ".glsl",   ".frag", ".ogg",
                                         ".tmx", ".tsx", ".csv", ".tsv",  ".replay", ".lua",  NULL};

bool pack_key_names_file(const char *key) {
    const char *last_word = strrchr(key, '_');
    return text_is_one_of(last_word ? last_word + 1 : key,
                          (const char *const[]){"image", "shader", "music", "proof", "file", "script", NULL});
}

bool pack_next_reference(const char **list, os_path *out) {
    const char *start = *list + strspn(*list, ", \t");
    const size_t length = strcspn(start, ",");
    *list = start + length;
    *out = path_of(start);
    out->text[text_trimmed_length(out->text, length < sizeof out->text ? length : 0)] = '\0';
    return length > 0;
}

static void add_once(const pack_file *file, buffer *out) {
    const pack_file *listed = (const void *)out->data;
    for (size_t i = 0; i < out->size / sizeof *file; i++) {
        if (strcmp(listed[i].path, file->path) == 0) {
            return;
        }
    }
    buffer_append(out, file, sizeof *file);
}

static void add_named(const asset_pack *pack, const char *reference, const ini_file *text, buffer *out,
                      diag_list *ignored) {
    const pack_file *file = pack_find(pack, reference, IN_FILE(text->path), ignored);
    const size_t size_before = out->size;
    if (file) {
        add_once(file, out);
    }
    if (file && out->size > size_before && pack_name_is_tiled_map(file->name)) {
        tiled_map_visit_files(pack, file, add_once, out);
    }
}

static void add_named_in(const asset_pack *pack, const ini_file *text, buffer *out, diag_list *ignored) {
    for (int i = 0; i < text->count; i++) {
        for (int j = 0; j < text->sections[i].count; j++) {
            const ini_entry *entry = &text->sections[i].entries[j];
            os_path reference;
            if (entry->key && text_same(entry->key, "script")) {
                for (const char *rest = entry->value; pack_next_reference(&rest, &reference);) {
                    add_named(pack, reference.text, text, out, ignored);
                }
            } else if (entry->key && pack_key_names_file(entry->key)) {
                add_named(pack, entry->value, text, out, ignored);
            }
        }
    }
}

void pack_list_named_files(const asset_pack *pack, buffer *out) {
    diag_list ignored = {0};
    add_named_in(pack, &pack->manifest, out, &ignored);
    for (int i = 0; i < pack->level_count; i++) {
        arena scratch = {0};
        ini_file level;
        pack_read_ini(pack, &pack->levels[i], &scratch, &level, &ignored);
        add_named_in(pack, &level, out, &ignored);
        arena_free(&scratch);
    }
    diag_free(&ignored);
}
