// A workspace is a hidden temporary folder in which a large file, such as a video, is made before it takes
// its real name. There is one at a time. A signal that asks the program to end removes it at once, and then
// does what it would have done.
#pragma once

#include "engine/base/diag.h"
#include "engine/os/files/path.h"

// Closed when zeroed. Only these two files may be made in it.
typedef struct {
    os_path folder;
    os_path partial; // what becomes the result
    os_path helper;  // anything else that is needed, such as a GIF's palette
} workspace;

// Fails now if `result` could not be written later.
bool workspace_open(workspace *space, const char *result, diag_list *problems);

// Puts the partial file on the disk for good, and then in the place of whatever is at `result`.
bool workspace_deliver(const workspace *space, const char *result, diag_list *problems);

void workspace_close(workspace *space);
