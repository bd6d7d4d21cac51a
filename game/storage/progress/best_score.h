// The best score on a level, or the best depth in an endless pack. Each generation of the rules has its own,
// so a record that was set under earlier rules stays visible without standing in the way of a new one.
#pragma once

#include "game/storage/progress/progress.h"

// In both, `level_file` is NULL for the whole pack, and an entry with no `depth` means that there is no
// record.

// Under the rules of the session's run. To offer a new record, set its `depth` and merge it.
progress_entry best_score_of_run(const progress_book *book, const game_session *session,
                                 const char *level_file);

typedef struct {
    progress_entry current;
    progress_entry earlier; // under the latest of the earlier rules that has one
} best_scores;

best_scores best_scores_of(const progress_book *book, const game_session *session, const char *level_file);
