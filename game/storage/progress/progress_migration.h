// The first release filed progress under a pack's file name alone, and kept no packs.ini. The player's
// records and replays show which pack of that name earned it. Each `root` is a folder, a zip or a lone level.
#pragma once

#include "game/storage/runs.h"

// "+" and the file's name less ".zip".
os_path progress_plain_name(const char *root);

// Gives the installed packs the progress that they earned. Does nothing once packs.ini has an entry.
void progress_migrate(run_tracker *runs);

// For a pack that turns up later: whether it earned the progress under its plain name.
bool progress_was_earned_by(const run_tracker *runs, const char *root);

// For the second of two packs that shared a plain name: copies the stars that it earned itself to `name`.
void progress_copy_earned(run_tracker *runs, const char *root, const char *name);
