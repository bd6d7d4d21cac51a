#include "engine/os/files/folders.h"

// In storage_web.js, which keeps that folder in the browser's storage.
void storage_folder(char *out, size_t capacity);

os_path folders_data(const char *program) {
    (void)program;
    return path_of("/data");
}

os_path folders_user(const char *program) {
    (void)program;
    os_path folder;
    storage_folder(folder.text, sizeof folder.text);
    return folder;
}
