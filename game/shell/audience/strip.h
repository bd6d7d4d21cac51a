// The strip along the foot of the game, which shows a vote or lists chat's commands. A vote is drawn from the
// session alone, so a replay and its video have it too.
#pragma once

#include "game/shell/audience/audience.h"

// Ready to use when zeroed.
typedef struct {
    float presence;
    bool shows_commands; // otherwise a vote

    // These are kept while it slides away.
    vote_board board;
    int count;
    phrase question, options[VOTE_MOST_OPTIONS];
    uint32_t emoji[VOTE_MOST_OPTIONS];

    float shares[VOTE_MOST_OPTIONS], time_share; // they follow the board
    float decided;                               // from 0 to 1
} audience_strip;

void strip_advance(audience_strip *strip, const audience *chat, const game_session *shown, float seconds);

// Takes its room from the foot of the interface's area, and returns that.
rect strip_place(const audience_strip *strip, ui_context *ui);
void strip_draw(const audience_strip *strip, const audience *chat, rect room);

// While chat is not connected, says why in a corner of the area.
void strip_draw_trouble(const audience *chat);
