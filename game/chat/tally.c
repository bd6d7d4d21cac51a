#include "game/chat/tally.h"

#include <string.h>

void tally_clear(chat_tally *tally) {
    memset(tally->counts, 0, sizeof tally->counts);
    memset(tally->slots, 0, sizeof tally->slots);
    tally->voter_count = 0;
}

static int option_in(const char *text, int options) {
    text += *text == '!' || *text == '#';
    const bool is_vote = text[0] >= '1' && text[0] < '1' + options && (text[1] == 0 || text[1] == ' ');
    return is_vote ? text[0] - '1' : NO_OPTION;
}

static void choose(chat_tally *tally, tally_voter *voter, int option) {
    for (int i = 0; i < TALLY_OPTIONS; i++) {
        tally->counts[i] += (i == option) - (i == voter->option);
    }
    voter->option = option;
}

// NULL if they are new and there is no room.
static tally_voter *find_or_add(chat_tally *tally, const chat_message *message) {
    size_t slot = (message->viewer ^ message->viewer >> 32) % TALLY_SLOTS;
    while (tally->slots[slot] && tally->voters[tally->slots[slot] - 1].viewer != message->viewer) {
        slot = (slot + 1) % TALLY_SLOTS;
    }
    if (!tally->slots[slot] && tally->voter_count < TALLY_MOST_VOTERS) {
        tally->voters[tally->voter_count++] = (tally_voter){message->viewer, message->login, 0, NO_OPTION};
        tally->slots[slot] = (uint16_t)tally->voter_count;
    }
    return tally->slots[slot] ? &tally->voters[tally->slots[slot] - 1] : NULL;
}

void tally_add(chat_tally *tally, const chat_message *message, int options) {
    const int option = option_in(message->text, options);
    tally_voter *voter = option == NO_OPTION ? NULL : find_or_add(tally, message);
    if (voter && message->sent_at >= voter->sent_at) {
        voter->sent_at = message->sent_at;
        choose(tally, voter, option);
    }
}

void tally_remove(chat_tally *tally, viewer_id login) {
    for (tally_voter *voter = tally->voters; voter < tally->voters + tally->voter_count; voter++) {
        if (voter->login == login) {
            choose(tally, voter, NO_OPTION);
        }
    }
}

int tally_winner(const chat_tally *tally, uint32_t chance) {
    int leaders[TALLY_OPTIONS], count = 0, most = 1;
    for (int i = 0; i < TALLY_OPTIONS; i++) {
        count = tally->counts[i] > most ? 0 : count;
        most = max_int(most, tally->counts[i]);
        if (tally->counts[i] == most) {
            leaders[count++] = i;
        }
    }
    return count > 0 ? leaders[chance % (uint32_t)count] : NO_OPTION;
}
