#include "engine/os/files/folders.h"

#include "engine/os/process/process.h"
#include "engine/os/system.h"

os_path folders_data(const char *program) {
    const os_path chosen = system_variable("LABIRENT_DATA");
    if (chosen.text[0]) {
        return chosen;
    }
    const os_path beside = path_folder(process_own_path().text);
    const os_path built = path_join(beside.text, "data");
    if (file_inspect(built.text).kind == FILE_FOLDER) {
        return built;
    }
    return path_join(path_join(path_folder(beside.text).text, "share").text, program);
}
