// Merges all the files of another user's folder into the player's own.
//
// That folder gave out its own progress names (see progress_name.h), so one name can mean different packs in
// the two. Its stars and saved runs are therefore filed again, under the names that its packs have here.
// Its drafts likewise follow their levels.
#pragma once

#include "engine/assets/zip_write.h"
#include "game/storage/runs.h"

// Each file is named by its path inside that folder. Returns false if one could not be kept.
bool import_user_folder(run_tracker *runs, const zip_item *files, int count, diag_list *problems);
