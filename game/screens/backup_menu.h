// The player's side of backups and of a browser's storage.
#pragma once

#include "game/shell/screen.h"

// Offers to download a backup or to import one.
void backup_open_dialog(shell *host);

// Imports a file that was dropped or picked, if it is a backup. Returns whether it was one.
bool backup_take_drop(shell *host, const char *path);

// Call each frame. Merges what another tab's saves have displaced. Returns whether the text below has
// changed.
bool browser_storage_poll(shell *host);

// Names the files that the browser refuses to store. Empty when there are none.
phrase browser_storage_unsaved_text(const shell *host);
