// Lists the images that a pack's text files name, without knowing any game's keys.
#pragma once

#include "engine/assets/pack.h"

// Whether the value of a key with this name may be a file. Every such key is "image" or ends in "_image".
bool pack_key_names_file(const char *key);

// Appends to `out` a pack_file for each image that pack.ini or a played level names, once each. Values that
// name no file are passed over. Memory that runs out shows in `out->failed`.
void pack_list_images(const asset_pack *pack, buffer *out);
