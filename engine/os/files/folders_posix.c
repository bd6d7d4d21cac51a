#include "engine/os/files/folders.h"

#include "engine/os/system.h"

#include <stdlib.h>

os_path system_variable(const char *name) {
    const char *value = getenv(name);
    return path_of(value ? value : "");
}

os_path folders_user(const char *program) {
    const os_path data_home = system_variable("XDG_DATA_HOME");
    if (data_home.text[0] == '/') { // the standard says to ignore a relative one
        return path_join(data_home.text, program);
    }
    return path_join(path_join(system_variable("HOME").text, ".local/share").text, program);
}
