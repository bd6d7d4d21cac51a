#include "game/chat/roster.h"

static const double WORN_FOR = 0.5, BANNED_FOR = 10; // seconds

bool roster_is_worn(const roster_entry *entry, double now) {
    return entry->figure != 0 && now < entry->worn_until;
}

void roster_add(chat_roster *roster, const chat_message *message, double now) {
    roster_entry *place = NULL;
    for (roster_entry *entry = roster->entries; entry < roster->entries + ROSTER_SIZE; entry++) {
        if (entry->viewer == message->viewer) {
            place = entry;
            break;
        }
        if (!roster_is_worn(entry, now) && entry->catches == 0 && (!place || entry->spoke < place->spoke)) {
            place = entry;
        }
    }
    if (!place || !message->name.text[0]) {
        return;
    }
    if (place->viewer != message->viewer) {
        *place = (roster_entry){message->viewer};
    }
    place->login = message->login;
    place->name = message->name;
    place->spoke = ++roster->messages;
}

void roster_ban(chat_roster *roster, viewer_id login, double now) {
    for (roster_entry *entry = roster->entries; entry < roster->entries + ROSTER_SIZE; entry++) {
        if (login == 0 || entry->login == login) {
            *entry = (roster_entry){0};
        }
    }
    const unsigned place = roster->ban_count++ % ROSTER_BANS;
    roster->bans[place].login = login;
    roster->bans[place].until = now + BANNED_FOR;
}

bool roster_is_banned(const chat_roster *roster, viewer_id login, double now) {
    bool banned = false;
    for (int i = 0; i < ROSTER_BANS; i++) {
        banned |= roster->bans[i].login == login && now < roster->bans[i].until;
    }
    return banned;
}

const char *roster_name_of(chat_roster *roster, uint32_t figure, double now) {
    roster_entry *wearer = NULL;
    for (roster_entry *entry = roster->entries; entry < roster->entries + ROSTER_SIZE; entry++) {
        if (entry->figure == figure) {
            wearer = entry;
            break;
        }
        if (entry->viewer && !roster_is_worn(entry, now) &&
            (!wearer || entry->worn_until < wearer->worn_until)) {
            wearer = entry;
        }
    }
    if (!wearer) {
        return NULL;
    }
    wearer->figure = figure;
    wearer->worn_until = now + WORN_FOR;
    return wearer->name.text;
}

void roster_begin_run(chat_roster *roster) {
    for (roster_entry *entry = roster->entries; entry < roster->entries + ROSTER_SIZE; entry++) {
        entry->figure = 0;
        entry->catches = 0;
    }
}

void roster_note_catch(chat_roster *roster, uint32_t figure) {
    for (roster_entry *entry = roster->entries; entry < roster->entries + ROSTER_SIZE; entry++) {
        entry->catches += entry->figure == figure;
    }
}

const roster_entry *roster_deadliest(const chat_roster *roster) {
    const roster_entry *best = roster->entries;
    for (const roster_entry *entry = best; entry < roster->entries + ROSTER_SIZE; entry++) {
        best = entry->catches > best->catches ? entry : best;
    }
    return best->catches > 0 ? best : NULL;
}
