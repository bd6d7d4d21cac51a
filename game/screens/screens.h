// The program's screens, as the shell is given them. Every other screen is opened by one of these, or by a
// screen that they lead to.
//
//     shell *host = shell_open(program, &SCREENS, &(shell_desc){frame});
#pragma once

#include "game/shell/shell.h"

extern const shell_screens SCREENS;
