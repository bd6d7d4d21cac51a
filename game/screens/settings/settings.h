// The settings, the controls and backups.
#pragma once

#include "game/shell/screen.h"

extern const screen SETTINGS_SCREEN, PAD_SETUP_SCREEN;

request controls_open(input_device device);         // the keyboard or the pad
request backup_open(const screen_context *context); // offers to download a backup or to import one

extern const screen CHAT_SCREEN;
