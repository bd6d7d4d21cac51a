// What becomes of a file that is dropped on the window: a backup is imported, a replay is shown, and a pack
// is opened. A zip is someone's finished pack, so it is installed first. A folder or a level is being worked
// on, so it stays where it is.
#pragma once

#include "game/shell/screen.h"

request drop_take(const screen_context *context, const char *path);
