// The name under which a pack's progress is filed. A name is never changed, and never given to another pack.
//
// A pack that ships has its folder's name. Any other has "+" and its file's name less ".zip", or "+HASH-NAME"
// if that is taken. packs.ini remembers which. Each `root` is a pack's folder, zip or lone level.
#pragma once

#include "game/storage/runs.h"

typedef struct {
    os_path pack;
    // The pack's top folder when it got its name. Its levels stay filed under that, so a later version may
    // rename it.
    os_path folder;
} progress_name;

// Points `runs->progress` at the pack. `path` is where it lies, or empty for levels that came from a replay.
void progress_select_pack(run_tracker *runs, const char *path, const game_session *pack);

// For a pack that does not ship. Gives it a name if it has none yet.
progress_name progress_name_of(run_tracker *runs, const char *root);

// Hands an installed pack's name on to its new version.
void progress_assign_name(run_tracker *runs, const char *root, const progress_name *name);

// For a pack that only another user's folder knows. Gives it a new name, which it finds if it turns up here.
progress_name progress_reserve_name(run_tracker *runs, const pack_entry *elsewhere);

// Call when an installed pack has been taken away, so that the next file of that name is not taken for it.
void progress_note_removed(run_tracker *runs, const char *root);
