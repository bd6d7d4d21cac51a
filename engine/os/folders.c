#include "engine/os/folders.h"

#include "engine/os/file.h"
#include "engine/os/process.h"

#include <stdlib.h>

os_path folders_data(const char *program) {
    const char *chosen = getenv("LABIRENT_DATA");
    if (chosen && chosen[0]) {
        return path_of(chosen);
    }
    const os_path beside = path_folder(process_own_path().text);
    const os_path built = path_join(beside.text, "data");
    if (file_inspect(built.text).kind == FILE_FOLDER) {
        return built;
    }
    return path_join(path_join(path_folder(beside.text).text, "share").text, program);
}

os_path folders_user(const char *program) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') { // the standard says to ignore a relative one
        return path_join(data_home, program);
    }
    const char *home = getenv("HOME");
    return path_join(path_join(home ? home : "", ".local/share").text, program);
}
