#include "engine/os/folders.h"

// In folders_web.js. Makes the folder, fills it from the browser's storage, and keeps the two in step.
void storage_mount(const char *folder, const char *program);

os_path folders_data(const char *program) {
    (void)program;
    return path_of("/data");
}

os_path folders_user(const char *program) {
    static const char FOLDER[] = "/saves";
    storage_mount(FOLDER, program);
    return path_of(FOLDER);
}
