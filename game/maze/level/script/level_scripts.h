// Reads the Lua files that `script =` names, and writes out what scripts can do.
#pragma once

#include "engine/assets/pack.h"
#include "game/maze/level/level_keys.h"

// The scripts of one pack that have been named so far, so that levels share them.
typedef struct {
    const asset_pack *pack;
    arena *memory;
    struct known_file *files;
    struct known_program *programs;
} pack_scripts;

// Adds the files that the draft's `script` key names to its level's program, and checks that they load. The
// key has just been read, from pack.ini or from the level.
void level_scripts_load(pack_scripts *scripts, maze_draft *draft, diag_list *problems);

// Warns of likely mistakes. Call it once all the levels have been read without an error.
void level_scripts_review(const pack_scripts *scripts, diag_list *problems);

bool level_scripts_have_hook(const script_program *program, script_hook hook); // `program` may be NULL

#define SCRIPT_ANNOTATIONS_FILE "labirent-api.lua"

// All four come from the lists in mechanics/script.
void script_api_write_hooks(buffer *out, const phrasebook *phrases); // as Markdown
void script_api_write_functions(buffer *out, const phrasebook *phrases);
void script_api_write_annotations(buffer *out, const phrasebook *phrases); // for the Lua language server
void script_api_write_luacheck(buffer *out);                               // defines the std "labirent"
