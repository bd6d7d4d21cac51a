#include "game/maze/editor/companions.h"

#include "engine/os/files/file.h"
#include "game/maze/editor/values.h"
#include "game/maze/level/check/proof.h"

#include <string.h>

static bool write_and_name(document *doc, const field *key, const char *path, const buffer *bytes,
                           diag_list *problems) {
    if (!folder_make(path_folder(path).text, problems) ||
        !file_write(path, buffer_span(bytes), FILE_DURABLE, problems)) {
        return false;
    }
    field_write(doc, key, path_name(path).text);
    return true;
}

// A proof under another name than the level's may be one that other levels share.
bool companion_save_proof(document *doc, uint32_t seed, const input_log *log, diag_list *problems) {
    const field key = field_of(MAZE_KEY_PROOF);
    const ini_entry *named = field_entry(doc, &key);
    const os_path stem = path_with_suffix(path_without_ending(doc->path.text).text, "-proof");
    os_path path = path_with_suffix(stem.text, ".replay");
    for (int number = 2;
         !file_is_absent(path.text) && !(named && strcmp(named->value, path_name(path.text).text) == 0);
         number++) {
        path = path_numbered(stem.text, number, ".replay");
    }
    buffer bytes = {0};
    const bool saved = (proof_encode(&doc->level, &doc->scenery, seed, log, &bytes) ||
                        DIAG_FAIL(problems, NOWHERE, "editor.no_proof")) &&
                       write_and_name(doc, &key, path.text, &bytes, problems);
    buffer_free(&bytes);
    return saved;
}
