#include "game/core/session/game.h"

run_desc session_retry(const game_session *session) {
    if (session->mode != MODE_CAMPAIGN) {
        return session->began;
    }
    return session->kind->summarise(session).outcome == RUN_WON ? (run_desc){session->began.seed}
                                                                : session->checkpoint;
}
