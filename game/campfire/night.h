// The night around the camp: its light and fog, the moon, stars and clouds, and fireflies.
#pragma once

#include "game/campfire/context.h"

// The scene's camera must have been set.
void night_draw(const camp_draw_context *ctx, scene3d *scene);
