// Lists the images, maps, music and other files that a pack's text files name, without knowing any game's
// keys.
#pragma once

#include "engine/assets/pack.h"

// The endings of the files that a pack can use, for watching it. The first is ".ini", and the last is NULL.
extern const char *const PACK_FILE_ENDINGS[];

// Whether the value of a key with this name may be a file. The last word of every such key is "image",
// "shader", "music", "proof", "file" or "script".
bool pack_key_names_file(const char *key);

// The value of "script" is a list between commas. Takes the next name from one; false at its end.
bool pack_next_reference(const char **list, os_path *out);

// Appends to `out` a pack_file for each file that pack.ini or a played level names, once each, and for
// what a Tiled map among them names in turn. Values that name no file are passed over. Memory that runs out
// shows in `out->failed`.
void pack_list_named_files(const asset_pack *pack, buffer *out);
