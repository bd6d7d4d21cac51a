#include "game/storage/progress/best_score.h"

// Generations that play alike share a record. The generation that the pack needs is left out, since
// progress outlasts an edit.
static int filed_under(const game_session *session, int generation) {
    const pack_needs needs = {.dealing = session->needs.dealing, .rules = session->needs.rules};
    return generation_oldest_alike(session->kind->rules->generations, needs, generation);
}

progress_entry best_score_of_run(const progress_book *book, const game_session *session,
                                 const char *level_file) {
    return progress_in_generation(book, level_file, filed_under(session, session->began.rules.generation));
}

best_scores best_scores_of(const progress_book *book, const game_session *session, const char *level_file) {
    const int current = filed_under(session, GENERATION_LATEST);
    best_scores best = {progress_in_generation(book, level_file, current)};
    for (int generation = current - 1; generation >= GENERATION_A && best.earlier.depth == 0; generation--) {
        best.earlier = progress_in_generation(book, level_file, generation);
    }
    return best;
}
