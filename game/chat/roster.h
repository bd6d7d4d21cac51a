// The viewers who have lately spoken, and the figures that wear their names. It has a fixed size, and is
// ready to use when zeroed. Times are in seconds, on any clock that does not run backward.
#pragma once

#include "game/chat/client.h"

enum { ROSTER_SIZE = 128, ROSTER_BANS = 64 };

typedef struct {
    viewer_id viewer, login; // both 0 for a free entry
    viewer_name name;
    uint64_t spoke;  // the later, the higher
    uint32_t figure; // that last wore the name; 0 for none
    double worn_until;
    int catches; // of the player, in this run
} roster_entry;

typedef struct {
    roster_entry entries[ROSTER_SIZE];
    uint64_t messages;

    struct {
        viewer_id login;
        double until;
    } bans[ROSTER_BANS]; // the latest

    unsigned ban_count;
} chat_roster;

// A newcomer takes the place of whoever has been silent for longest, and is neither worn nor has a catch.
void roster_add(chat_roster *roster, const chat_message *message, double now);

// Removes that viewer, or for 0 everyone. What they had said before may still arrive, so for some seconds
// roster_is_banned holds.
void roster_ban(chat_roster *roster, viewer_id login, double now);
bool roster_is_banned(const chat_roster *roster, viewer_id login, double now);

// No two figures wear one name, and those who have waited longest come first. NULL if all are worn.
const char *roster_name_of(chat_roster *roster, uint32_t figure, double now);
bool roster_is_worn(const roster_entry *entry, double now);

void roster_begin_run(chat_roster *roster); // forgets the figures and the catches
void roster_note_catch(chat_roster *roster, uint32_t figure);
const roster_entry *roster_deadliest(const chat_roster *roster); // NULL if nobody has a catch
