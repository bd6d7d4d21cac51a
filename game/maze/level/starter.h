// The pack that a modder starts from.
#pragma once

#include "engine/base/diag.h"

// Writes it into an existing folder, named `title` and commented in the language of `problems`.
bool maze_starter_write(const char *folder, const char *title, diag_list *problems);
