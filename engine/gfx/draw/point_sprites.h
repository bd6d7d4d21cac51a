// Draws many small square sprites as GL points. They land on whole pixels, texel for texel, and a software
// rasteriser sets them up far sooner than instanced quads. Internal to gfx.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "engine/gfx/draw/instances.h"
#include "engine/gfx/target.h"

bool point_sprites_can_draw(const canvas *frame, const batch *sprites);

// `in_use` is PROGRAM_DOT, on `surface`.
void point_sprites_draw(const instance_list *list, const batch *sprites, const target *surface,
                        const program *in_use);
