// A document is a level file being edited. Its bytes are the one source of truth: the parsed file, the level
// and its problems are read from them again after each change, and undo restores bytes.
//
// A pack.ini is a document too. Its theme and its tiles are read as a level's would be, and its problems are
// those of the whole pack as it would load with these bytes.
#pragma once

#include "engine/base/history.h"
#include "game/maze/editor/tile_set.h"
#include "game/maze/level/level_home.h"

typedef struct {
    os_path path;
    bool is_pack;   // it is a pack.ini
    buffer bytes;   // UTF-8, whatever the file was saved as
    buffer settled; // as they were before the change that is under way
    buffer saved;   // as they were opened or last saved
    bool on_disk;
    uint64_t disk_hash; // of the file's own bytes at that time
    history past;
    level_home home;

    int revision; // grows whenever the rest is read again
    arena memory;
    ini_file file;  // with the mechanics' headers under their plain names, and the keys among rows as keys
    tile_set tiles; // follows `file`
    actor_roster actors; // likewise, with the pack's
    diag_list problems;
    bool valid;
    int levels_in_pack;   // of a valid pack.ini
    maze_level level;     // as far as it could be read
    maze_scenery scenery; // its name is never NULL
} document;

// A file that does not exist begins as a small level. One with errors opens; one that is no level
// does not. Close it even after a failure.
bool document_open(document *doc, const char *path, diag_list *problems);
void document_close(document *doc);

// Makes it a new document with the same bytes, to be saved at `path`.
void document_move(document *doc, const char *path);

// A change is made to `bytes`, with document_parse wherever it needs the new lines, and is then committed as
// one step of the history. If memory ran out, or the file grew past its limit, the change is taken back.
void document_parse(document *doc);
bool document_commit(document *doc, diag_list *problems);

// For a change that follows the pointer. Parsing ends the life of the level's texts, so a preview or a commit
// must come before anything is drawn.
void document_preview(document *doc); // reads the level as it is now, without making a step of it
void document_revert(document *doc);  // takes the change back, and parses

bool document_undo(document *doc);
bool document_redo(document *doc);

bool document_has_changes(const document *doc);
bool document_save(document *doc, diag_list *problems);

// Whether someone else has written other bytes to the file since it was opened or saved.
bool document_is_stale(const document *doc);

// These take other bytes, or those on disk, as a step that can be undone.
bool document_replace(document *doc, byte_span bytes, diag_list *problems);
bool document_reload(document *doc, diag_list *problems);

// Reads the pack's defaults and the images again.
void document_refresh(document *doc);
