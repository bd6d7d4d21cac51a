// Which server the player has chosen, and who they are on each that they have used: online.ini.
// A token is kept with its server's address, and is sent to no other.
#pragma once

#include "engine/os/store/store.h"
#include "game/online/address.h"

enum { NAME_BYTES = 160, TOKEN_BYTES = 64 };

typedef struct {
    char address[ADDRESS_BYTES]; // a base URL
    char name[NAME_BYTES];
    char token[TOKEN_BYTES]; // empty until the server has given one; it is also the recovery code
    int revision;            // of the cloud save, as this machine last wrote or took it
} account;

// Ready to use when zeroed.
typedef struct {
    store_file file;
    account current;        // with no address, the game is offline
    buffer others;          // of `account`
    account stored;         // the current one, as the file last had it
    bool changed_elsewhere; // a merge has changed the server or the player; whoever acts on that clears it
} account_book;

// A merge keeps every recovery code, and takes the current account from whichever side has changed it.
extern const store_file_kind ACCOUNTS_FILE;

void accounts_free(account_book *book);

// Makes `next` the current one, and keeps the one that it replaces if that has a token.
void accounts_switch(account_book *book, const account *next);

// The latest account on that server, or a new one.
account accounts_for(const account_book *book, const char *address);

// Letters, digits and dashes, so that it can stand in a header. Blanks are dropped.
bool token_read(const char *typed, char out[TOKEN_BYTES]);
