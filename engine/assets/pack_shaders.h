// The shaders that one pack's files name. However many name one, it is read once.
#pragma once

#include "engine/assets/pack.h"
#include "engine/base/shader_text.h"

enum { PACK_MAX_SHADER_BYTES = 64 << 10 };

typedef struct pack_shader pack_shader;

// Ready to use once the first two are set.
typedef struct {
    const asset_pack *pack;
    arena *memory;       // for the shaders, which outlive the pack
    pack_shader *loaded; // a list of all so far
} pack_shaders;

// Finds the file as pack_find does, and reads it. Returns NULL, with an error, if it is too big or not text.
const shader_text *pack_shaders_load(pack_shaders *shaders, const char *reference, diag_place place,
                                     diag_list *problems);
