#include "game/storage/storage.h"

#include "engine/os/files/file.h"
#include "engine/os/files/folders.h"

#include <string.h>

storage storage_at_usual_places(const lang_set *languages, diag_list *problems) {
    return (storage){languages, problems, folders_data("labirent"), folders_user("labirent")};
}

os_path storage_data_path(const storage *disk, const char *name) {
    const os_path path = path_join(disk->data.text, name);
    const os_path resolved = path_resolved(path.text);
    return resolved.text[0] ? resolved : path;
}

os_path storage_user_path(const storage *disk, const char *name) {
    return disk->user.text[0] ? path_join(disk->user.text, name) : disk->user;
}

store *storage_open_store(storage *disk) {
    store_open(&disk->store, disk->user.text, disk->read_only, disk->problems);
    return &disk->store;
}

bool storage_can_keep(storage *disk, const char *path) {
    if (!store_is_writable(&disk->store)) {
        DIAG_WARN(disk->problems, IN_FILE(path_name(path).text), "store.no_folder");
    }
    return store_is_writable(&disk->store);
}

os_path storage_shipped_pack(const storage *disk, const char *name) {
    return path_join(storage_data_path(disk, "levels").text, name);
}

os_path storage_named_pack(const storage *disk, const char *named) {
    const os_path shipped = storage_shipped_pack(disk, named);
    const bool is_name = named[0] && !strpbrk(named, "/\\") && file_is_absent(named) &&
                         file_inspect(shipped.text).kind == FILE_FOLDER;
    return is_name ? shipped : path_of(named);
}
