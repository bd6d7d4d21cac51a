// All that a vote does to a run, and all that is shown of it, goes through the run's inputs. So a replay has
// the same vote.
#include "game/shell/audience/audience.h"

enum { STEPS_A_COUNT = TICKS_PER_SECOND / 4 }; // keeps a busy vote small in the replay

_Static_assert((int)TALLY_OPTIONS == (int)VOTE_MOST_OPTIONS, "every option is counted");

static void perform(game_session *played, vote_input input) {
    played->kind->simulation->perform(played, vote_input_encode(input));
}

static void begin(audience_vote *vote, game_session *played, const game_ballot *ballot) {
    vote->is_open = true;
    vote->ballot_id = ballot->id;
    vote->options = ballot->count;
    vote->steps_left = VOTE_SECONDS * TICKS_PER_SECOND;
    tally_clear(&vote->tally);
    perform(played, (vote_input){VOTE_OPENS, .number = VOTE_SECONDS});
}

static void count_down(audience *chat, game_session *played) {
    audience_vote *vote = &chat->vote;
    vote->steps_left--;
    for (int i = 0; i < vote->options && vote->steps_left % STEPS_A_COUNT == 0; i++) {
        if (vote->tally.counts[i] != played->vote.counts[i]) {
            perform(played, (vote_input){VOTE_COUNT, i, vote->tally.counts[i]});
        }
    }
    if (vote->steps_left == 0) {
        const int winner = tally_winner(&vote->tally, rng_next(&chat->random));
        vote->is_open = false; // with no winner, it opens again on the next step
        if (winner != NO_OPTION) {
            perform(played, (vote_input){VOTE_DECIDED, winner});
        }
    } else if (vote->steps_left % TICKS_PER_SECOND == 0) {
        perform(played, (vote_input){VOTE_CLOCK, .number = vote->steps_left / TICKS_PER_SECOND});
    }
}

// A vote that has begun outlasts a lost connection.
bool voting_step(audience *chat, game_session *played) {
    audience_vote *vote = &chat->vote;
    const game_audience *game = &played->kind->audience;
    if (!game->ballot || played->log.ticks == 0 || session_summary(played).outcome != RUN_UNFINISHED) {
        vote->is_open = false;
        return false;
    }
    game_ballot ballot;
    const bool has_ballot = game->ballot(played, app_phrases(chat->program), &ballot) && chat->has_source &&
                            chat->program->settings.viewer_votes;
    const bool is_same = has_ballot && ballot.id == vote->ballot_id;
    if (is_same && ballot.is_open && vote->is_open) {
        count_down(chat, played);
    } else if (has_ballot && ballot.is_open && audience_is_connected(chat)) {
        begin(vote, played, &ballot);
    } else if (played->vote.stage == VOTE_IS_OPEN || (played->vote.stage == VOTE_IS_DECIDED && !is_same)) {
        vote->is_open = false;
        perform(played, (vote_input){VOTE_WITHDRAWN});
    } else {
        return false;
    }
    return true;
}
