// A program is the Lua files of one level: those of its pack.ini, and then its own. It is plain data that
// lives in the arena of a pack or a replay, and levels with the same files share one. Making or reading a
// program runs none of it.
#pragma once

#include "engine/base/wire.h"
#include "engine/script/script.h"

typedef struct {
    const char *name; // inside the pack
    const char *path; // as messages name it
    byte_span text;   // UTF-8 with \n, however the file was saved
    uint64_t hash;    // of the text
} program_file;

typedef struct {
    const program_file *files[SCRIPT_FILES_MOST];
    int count;
    uint64_t hash;   // of the files' texts
    unsigned serial; // no other program of this process has it
} script_program;

// Both return NULL when memory runs out. A file copies what it is given, and a program does not.
const program_file *program_file_make(const char *name, const char *path, byte_span text, arena *memory);
const script_program *program_make(const program_file *const *files, int count, arena *memory);

bool program_has_files(const script_program *program, const program_file *const *files, int count);
bool program_mentions(const script_program *program, const char *words); // false for a NULL program

// `before` is the program of the level before, or NULL. A file that it has too is not written again.
void program_write(buffer *out, const script_program *program, const script_program *before);
const script_program *program_read(wire_reader *in, const script_program *before, arena *memory); // or NULL

// The fault, with its file's name replaced by the path.
bool program_report(const script_program *program, const script_fault *fault, diag_severity severity,
                    diag_list *problems);

// A loaded program takes much address space, so only the few that were last used stay loaded. Borrowing loads
// it if need be, and returns NULL after a fault. The borrower has it alone until giving it back.
script *program_borrow(const script_program *program, const script_host *host, script_fault *fault);
void program_give_back(const script_program *program, script *loaded);
