// Settings as the rows of a card. A row's id is its key's place in settings_keys().
#pragma once

#include "game/shell/screen.h"

void setting_rows_add(const screen_context *context, ui_card *card, const char *section);
request setting_rows_change(const screen_context *context, ui_choice choice);
