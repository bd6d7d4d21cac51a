// The parts of the pack that `labirent new --tiled` writes. Each appends the text or bytes of one file.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/phrase.h"

#define STARTER_MAP "room.tmx"
#define STARTER_TILESET "tiles.tsx"
#define STARTER_PICTURE "tiles.png"

void tiled_starter_map(buffer *out, const phrasebook *phrases);
void tiled_starter_tileset(buffer *out, const phrasebook *phrases);
void tiled_starter_picture(buffer *out, const phrasebook *phrases);
void tiled_starter_sections(buffer *out, const phrasebook *phrases); // a [tile] for each mark of the tileset
