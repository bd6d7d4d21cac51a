#include "engine/assets/pack_shaders.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"

#include <string.h>

struct pack_shader {
    shader_text source;
    pack_shader *next;
};

static const shader_text *keep(pack_shaders *shaders, const pack_file *file, const buffer *text,
                               diag_place place, diag_list *problems) {
    pack_shader *kept = ARENA_NEW(shaders->memory, pack_shader, 1);
    const shader_text source = {arena_copy_text(shaders->memory, file->path),
                                arena_copy_text(shaders->memory, buffer_text(text)),
                                hash_bytes(HASH_START, buffer_span(text))};
    if (!kept || !source.path || !source.text || text->failed) {
        DIAG_FAIL(problems, place, "diag.no_memory");
        return NULL;
    }
    *kept = (pack_shader){source, shaders->loaded};
    shaders->loaded = kept;
    return &kept->source;
}

const shader_text *pack_shaders_load(pack_shaders *shaders, const char *reference, diag_place place,
                                     diag_list *problems) {
    const pack_file *file = pack_find(shaders->pack, reference, place, problems);
    if (!file) {
        return NULL;
    }
    for (const pack_shader *known = shaders->loaded; known; known = known->next) {
        if (strcmp(known->source.path, file->path) == 0) {
            return &known->source;
        }
    }
    if (file->size > PACK_MAX_SHADER_BYTES) {
        DIAG_FAIL(problems, place, "shader_file.too_big", file->name, NUMERAL(PACK_MAX_SHADER_BYTES >> 10));
        return NULL;
    }
    buffer bytes = {0};
    buffer text = {0};
    const bool read = pack_file_read(file, PACK_MAX_SHADER_BYTES, &bytes, problems) &&
                      (text_decode(buffer_span(&bytes), &text) ||
                       DIAG_FAIL(problems, place, "shader_file.not_text", file->name));
    const shader_text *source = read ? keep(shaders, file, &text, place, problems) : NULL;
    buffer_free(&bytes);
    buffer_free(&text);
    return source;
}
