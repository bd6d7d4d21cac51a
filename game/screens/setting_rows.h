// Settings as the rows of a card. A row's id is its key's place in settings_keys().
#pragma once

#include "game/shell/screen.h"

void setting_rows_add(const shell *host, ui_card *card, const char *section);
void setting_rows_change(shell *host, ui_choice choice);
