// A copy of parts of the window, whose own pixels are lost at each swap. A software rasteriser copies rows
// several times as fast as it draws them. Internal to gfx.
#pragma once

#include "engine/gfx/target.h"

// False when the driver refuses the size.
bool window_copy_fit(target *copy, rect screen);

// `area` is in whole pixels.
void window_copy_save(const target *copy, rect area);
void window_copy_restore(const target *copy, rect area);
