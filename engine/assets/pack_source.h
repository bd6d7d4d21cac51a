// A pack's source is the list of its files, whether they come from a folder or a zip, so that looking one up,
// ordering the levels and the limits work alike for both.
//
// - Clutter is what is never part of a pack: hidden files, and what Windows and macOS leave about.
// - The surroundings of a lone level are the folder in which the images that it names are looked for.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/os/files/path.h"

enum { PACK_MAX_BYTES = 64 << 20, PACK_MAX_FILES = 10000, PACK_MAX_DEPTH = 8 };
enum { PACK_MAX_FILE_BYTES = 1 << 20 }; // for a level or a pack.ini; image_file.h has the limits of images

#define PACK_MANIFEST "pack.ini"

typedef struct {
    const char *name; // inside the pack, with / between folders
    const char *path; // as messages name it
    uint64_t size;
    const uint8_t *unpacked; // for a zip's file
    const char *link_error;  // for a zip's link that cannot be followed, the phrase that says why
} pack_file;

typedef struct {
    pack_file *files; // without clutter
    int count;
    const char *clutter; // only for a folder: the names that were passed over, one a line
    // Only for a lone file: the folder in which what it names is looked for. That may be someone's whole
    // home, so it is not listed.
    const char *surroundings;
} pack_source;

// Each refuses a pack that is past a limit, or that has a path leading out of it.
bool pack_source_folder(const char *path, arena *memory, pack_source *out, diag_list *problems);
bool pack_source_zip(const char *path, arena *memory, pack_source *out, diag_list *problems);

// The surroundings are the pack that the file is part of, or else its own folder.
bool pack_source_lone_file(const char *path, arena *memory, pack_source *out, diag_list *problems);
os_path pack_surroundings(const char *lone_file);
os_path pack_manifest_path(const char *folder); // where its pack.ini is, or would be

// NULL when nothing has that name, in any case, or when a problem was reported.
const pack_file *pack_source_nearby(const pack_source *source, const char *name, arena *memory,
                                    diag_list *problems);

// Replaces what `out` holds. Refuses a file past `most_bytes`.
bool pack_file_read(const pack_file *file, size_t most_bytes, buffer *out, diag_list *problems);

// Hidden files, and what Windows and macOS leave about. True if any part of `name` is.
bool pack_name_is_clutter(const char *name);
bool pack_name_is_zip(const char *name);
bool pack_name_is_tiled_map(const char *name);
bool pack_name_is_sheet(const char *name);
bool pack_name_is_manifest(const char *name); // in any folder

// Returns true, with an error that names the format, if the file's ending or first bytes are those of an
// archive other than a zip, such as RAR. `start` may be empty.
bool pack_report_foreign_archive(const char *path, byte_span start, diag_list *problems);

// Spells as sources do a `reference`, with / or \, that starts from the folder of the file named `beside`
// ("" for the top). False for one that is absolute or climbs out of the pack.
bool pack_name_resolve(const char *beside, const char *reference, os_path *out);
