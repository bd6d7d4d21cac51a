// Where the program's files are.
#pragma once

#include "engine/os/files/path.h"

// The folder of what ships with `program`: $LABIRENT_DATA if set, else data/ beside a built
// executable, else ../share/PROGRAM/ beside an installed one. It may not exist.
os_path folders_data(const char *program);

// The folder for this user's own files, by the XDG rules or under AppData; empty when the user has no home.
os_path folders_user(const char *program);
