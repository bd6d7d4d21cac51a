// The name under which a pack's progress is filed.
#pragma once

#include "game/app/app.h"

// The folder of a pack.ini; any other path as it is.
os_path progress_pack_root(const char *path);

// A pack that does not ship is kept apart from one of the same name that does.
os_path progress_pack_name(const app *program, const char *root);
