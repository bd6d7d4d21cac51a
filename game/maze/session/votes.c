// What the maze puts to a stream's audience: the free relic of a rest, and whatever a script asks.
#include "game/maze/session/session.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "game/maze/view/hud/relics.h"

enum { BALLOTS_A_LEVEL = 1 << 16, FIRST_EMOJI = 0x2190, EMOJI_STYLE = 0xfe0f };

static void offer_relics(const maze_session *maze, const phrasebook *phrases, game_ballot *out) {
    const maze_state *state = &maze->state;
    *out = (game_ballot){-1 - state->rest.redraws, state->rest.taken == 0, phrase_text(phrases, "rest.vote")};
    for (; out->count < REST_OFFERS && state->rest.offers[out->count] != NO_RELIC; out->count++) {
        const relic_look look =
            relics_look_of(state, &maze->pack.scenery[state->level_index], state->rest.offers[out->count]);
        out->options[out->count].text = look.name;
        out->options[out->count].emoji = look.figure.emoji;
    }
}

// Steps past an emoji that stands as a word of its own. Returns 0 if there is none.
static uint32_t take_emoji(const char **text) {
    const char *rest = *text;
    const uint32_t first = utf8_next(&rest);
    uint32_t next = first ? utf8_next(&rest) : 0;
    next = next == EMOJI_STYLE ? utf8_next(&rest) : next;
    if (first < FIRST_EMOJI || next != ' ') {
        return 0;
    }
    *text = text_skip_blanks(rest);
    return first;
}

static void offer_options(const maze_state *state, const phrasebook *phrases, game_ballot *out) {
    const script_vote *vote = &state->script_notes.vote;
    *out = (game_ballot){vote->number % BALLOTS_A_LEVEL, state->script.vote_options > 0,
                         script_label_text(&vote->question, phrases), vote->count};
    for (int i = 0; i < vote->count; i++) {
        out->options[i].text = script_label_text(&vote->options[i], phrases);
        out->options[i].emoji = take_emoji(&out->options[i].text);
    }
}

bool maze_ballot(const game_session *session, const phrasebook *phrases, game_ballot *out) {
    const maze_session *maze = maze_session_of_const(session);
    const maze_state *state = &maze->state;
    *out = (game_ballot){0};
    if (state->rest.is_open) {
        offer_relics(maze, phrases, out);
    } else if (maze_is_undecided(state)) {
        offer_options(state, phrases, out);
    }
    out->id += state->level_index * 2 * BALLOTS_A_LEVEL;
    return !maze->attracting && out->count >= 2;
}

void maze_session_vote(maze_session *maze, vote_input input) {
    input_log_add_action(&maze->base.log, vote_input_encode(input));
    vote_board_apply(&maze->base.vote, input);
    if (input.kind == VOTE_DECIDED) {
        maze_session_act(maze, (maze_action)(MAZE_VOTE + input.option));
    }
}

void maze_run_sim_vote(maze_session *maze, const char *number, diag_list *problems) {
    game_ballot ballot;
    uint32_t option = 0;
    if (!maze_ballot(&maze->base, problems->phrases, &ballot) || !ballot.is_open) {
        DIAG_FAIL(problems, NOWHERE, "maze_sim.no_vote");
    } else if (!text_read_number(number, (uint32_t)ballot.count, &option) || option == 0) {
        DIAG_FAIL(problems, NOWHERE, "maze_sim.bad_option", number, NUMERAL(ballot.count));
    } else {
        maze_session_vote(maze, (vote_input){VOTE_DECIDED, (int)option - 1});
    }
}
