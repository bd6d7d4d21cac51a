#include "game/core/session/game.h"

#include "engine/base/text.h"

void session_post_request(game_session *session, game_request request) {
    session->requests |= 1U << request;
}

game_request session_take_request(game_session *session) {
    for (unsigned request = GAME_REQUEST_NOTHING + 1; session->requests >> request; request++) {
        if (session->requests >> request & 1U) {
            session->requests &= ~(1U << request);
            return (game_request)request;
        }
    }
    return GAME_REQUEST_NOTHING;
}

run_desc session_retry(const game_session *session) {
    if (!session->style.unlocks_levels) {
        return session->began;
    }
    return session_summary(session).outcome == RUN_WON ? run_desc_at(session->began, 0, 0)
                                                       : session->checkpoint;
}

int session_current_level(const game_session *session) {
    return session->style.single_level ? session->began.first_level : session_summary(session).level;
}

int run_stage(play_style style, run_summary result) {
    // `level` lags while a level's last card is up, and `cleared` if the run began past the first level.
    const int cleared = style.record == RECORD_SCORE ? result.score : max_int(result.level, result.cleared);
    return min_int(cleared, INT32_MAX - 1) + 1;
}

int sim_read_wait(const char *amount, diag_list *problems) {
    uint32_t ticks = 0;
    if (!text_read_number(amount, SIM_LONGEST_WAIT, &ticks)) {
        DIAG_FAIL(problems, NOWHERE, "sim.bad_wait", amount, NUMERAL(SIM_LONGEST_WAIT));
        return 0;
    }
    return (int)ticks;
}

void session_begin(game_session *session, run_desc desc) {
    session->vote = (vote_board){0};
    session->catches = 0;
    desc.rules = generation_resolve(session->kind->rules->generations, session->needs, desc.rules);
    session->began = session->checkpoint = desc;
}

void session_take_current_rules(game_session *session) {
    session->began.rules = session->checkpoint.rules =
        generation_resolve(session->kind->rules->generations, session->needs, (run_rules){0});
}

seed_code session_seed_code(const game_session *session) {
    return seed_code_of(session->began.seed, max_int(GENERATION_A, session->began.rules.generation));
}

bool session_has_current_rules(const game_session *session) {
    const ruleset *rules = session->kind->rules;
    return !rules || session->began.rules.version >=
                         pack_rules_version(session->needs, generation_current_version(rules->generations));
}

bool session_accepts_code(const game_session *session, run_desc run, diag_list *problems) {
    const ruleset *rules = session->kind->rules;
    const int generation = run.rules.generation;
    const char *cause =
        rules && generation ? generation_refusal(rules->generations, session->needs, generation) : NULL;
    return !cause ||
           DIAG_FAIL(problems, NOWHERE, cause, seed_code_of(run.seed, generation).text, session->title);
}

medal session_medal_for(const game_session *session, int ticks) {
    const int *limits = session->medal_ticks;
    const bool has_medals = session->day || limits[MEDAL_GOLD] > 0 || limits[MEDAL_SILVER] > 0;
    if (!has_medals || session->style.record != RECORD_TIME || session->began.first_level > 0) {
        return MEDAL_NONE;
    }
    medal best = MEDAL_GOLD;
    while (best > MEDAL_BRONZE && (limits[best] == 0 || ticks > limits[best])) {
        best--;
    }
    return best;
}
