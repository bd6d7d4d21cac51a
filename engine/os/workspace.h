// A hidden folder in which a file is made before it takes its name. There is one at a time.
// A signal that asks the program to end removes it at once, and then does what it would have done.
#pragma once

#include "engine/base/diag.h"
#include "engine/os/path.h"

// Closed when zeroed. Only these two files may be made in it.
typedef struct {
    os_path folder;
    os_path draft; // what becomes the result
    os_path notes; // anything that making it needs
} workspace;

// Fails now if `result` could not be written later.
bool workspace_open(workspace *space, const char *result, diag_list *problems);

// Puts the draft on the disk for good, and then in the place of whatever is at `result`.
bool workspace_deliver(const workspace *space, const char *result, diag_list *problems);

void workspace_close(workspace *space);
